# Predictions, comparisons and the scenarios that come from no file.

heading:
  goal: Goal
  question: Question
  answer: Answer
  takeaway: Takeaway
  predict: Predict
  right: Right
  wrong: Not quite
  broken: Invariant broken
  difference: First difference

question:
  lands: At which index will {key} land?
  way: "{key} fills the hole at index {k}. Will it climb, stay or sink?"
  child: Which child moves up into the hole, if either does?
  wakes_after_offer: "{task} has been queued. Who wakes?"
  wakes_after_take: "{me} is leaving the queue. Who wakes?"
  fixed_rate: "{task} has a fixed rate of {period}. This run was due at {was_due} and ends now. When does the next start?"
  fixed_delay: "{task} has a fixed delay of {period}. This run was due at {was_due} and ends now. When does the next start?"

choice:
  index: index {index}
  entry: "{entry}"
  neither: neither
  climbs: climbs
  stays: stays
  sinks: sinks

# {rival} is the entry that decides the matter.
answer:
  lands: "{key} lands at index {index}. It passes each ancestor that it comes before, and stops under {rival}."
  lands_stays: "{key} stays at index {index}, because it does not come before its parent, {rival}."
  lands_root: "{key} lands at index 0, because it comes before every ancestor, even the head, {rival}."
  sinks: "{key} sinks, because the child {rival} comes before it."
  climbs: "{key} climbs. It came from another branch, and it comes before its new parent, {rival}."
  stays: "{key} stays. No child comes before it, and it does not come before its parent, {rival}."
  child: "{rival} moves up. It is the {better} of the two children, and it comes before the key, {key}."
  neither: Neither moves. Even the {better} of the two children, {rival}, does not come before the key, {key}.
  older: older
  new_head: "{target} wakes. {task} is the new head, so {me} signals, and a signal goes to the longest waiter, leader or not."
  head_unchanged: Nobody wakes. {task} is not the head, so no signal is sent.
  signal_successor: "{target} wakes. Tasks are left and nobody leads, so {me} signals, and {target} has waited longest."
  fixed_rate: "A fixed rate counts from the last due time: {was_due} + {period} = {due}."
  fixed_delay: "A fixed delay counts from the end of the run: {now} + {period} = {due}."
  overdue: That has passed, so it starts at once, at {start}.
  no_worker: No worker gets to it until {start}.

compare:
  setting: "{name} {value}"
  fixed_rate: fixed rate
  fixed_delay: fixed delay
  as_written: as written
  swapped: rates and delays swapped
  row: "{before}  →  {after}"
  none: A heap scenario has no pool, so there is nothing to change.
  same: That change makes no difference to this scenario.
  same_so_far: The two runs are the same as far as they have been played.
  refused: "this pool refuses {setting}, which Compare sets on the right; undo the edit, or go back to one run"
  stop: Back to one run
  about: Play this scenario twice on one clock, with one thing changed on the right.
  no_effect: No change on offer makes a difference to this scenario.
  workers: corePoolSize
  max_workers: maximumPoolSize
  keep_alive: keepAliveTime
  idle_timeout: allowCoreThreadTimeOut
  remove_on_cancel: removeOnCancelPolicy
  run_delayed_after_shutdown: executeExistingDelayedTasks…
  run_periodic_after_shutdown: continueExistingPeriodicTasks…
  on_reject: handler
  abort: AbortPolicy
  discard: DiscardPolicy
  discard_oldest: DiscardOldestPolicy
  caller_runs: CallerRunsPolicy

fresh:
  pool_title: Sandbox
  pool_about: An empty pool. Press W, or choose What if under Try, to add a task.
  heap_title: Heap sandbox
  heap_about: An empty heap. Press W, or choose What if under Try, to add a key.
  practice_title: Practice, deal {seed}
  practice_about: Press → to go on. Before each decision you are asked to predict it; answer by clicking the picture.

term:
  choice: Click a choice, or press its letter. To skip it, take a step.

# A lesson's own questions. {answer} is the right choice, {why} its reason, and {why_not} that of the choice given.
verdict:
  right: "{why}"
  wrong: "{why_not} The answer is “{answer}”. {why}"
  unanswered: "“{answer}”. {why}"
  said: "you said: {answer}"

# What the end of a run offers.
offer:
  next: Next lesson
  course: The course
  compare: Try {change}
  restore: Put the line back
  strike: Watch it break
  practise: Practise
  what_if: What if…
