# What `heapbeat run` prints.

transcript:
  cut: "… the transcript stops at its limit of {mebibytes} MiB; the run goes on."

table:
  headings: task|run|worker|due|start|late|end|outcome
  no_runs: No task ran.
  empty_file: "{file} is empty, so there is nothing to play."
  empty_script: "{file} has no steps under script, so there is nothing to play."
  until_default: The file has no `until`, so the run stopped with more to come. Add a later one to see more.
  more_runs: "… and {count} more runs; --json has them all."
  heap: "heap: {heap}"
  end: "end: {reason} at {at}; pool: {pool}"
  end_keys: "end: {reason}"
  limit: The run outgrew the limit of {limit}.
  held: "{where}: held"
  unreached: "{where}: unreached"
  not_checked: "{where}: not checked {why}"
  failed: "{where}: FAILED {failure}"
  checks: "checks: {held} held, {failed} failed, {unreached} unreached"
  checks_skipped: "checks: {count} not checked {why}"
  why_live: on real threads
  why_departed: away from the default schedule
  why_struck: with that rule struck out
  broken: "BROKEN invariant {name}: {rule}."
  unapplied: "{where}: this departure no longer applies, and was left out"
