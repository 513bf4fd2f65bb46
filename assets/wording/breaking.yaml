# Rules that are struck out, the invariants that then break, and the search for a run that breaks one.

rule:
  sift_up_on_remove: after a removal, a replacement that did not sink may climb
  sequence_tie_break: of two tasks due together, the older goes first
  signal_on_new_head: a new head signals a waiter
  depose_leader: a new head deposes the leader
  signal_after_take: a thread that leaves the queue signals if nobody leads
  single_leader: only one waiter sets a timer
  recheck_after_offer: schedule looks at the pool's state again after its offer
  delay_cap: delays are capped; without that, overflowFree stands in
  rescue_stranded_task: a pool that terminates cancels what is still queued

# The caption of a step at which a struck-out line would have acted.
struck:
  sift_up_on_remove: "Struck out: the replacement did not sink, and nobody looks whether it should climb."
  sequence_tie_break: "Struck out: the two are due together, and their sequence numbers are not looked at."
  signal_on_new_head: "Struck out: there is a new head, but {me} signals nobody."
  depose_leader: "Struck out: there is a new head, but {leader} stays the leader."
  depose_leader_nobody: "Struck out: a new head would depose the leader here, but nobody leads anyway."
  signal_after_take: "Struck out: {me} leaves the queue while nobody leads, and signals nobody."
  single_leader: "Struck out: {me} does not defer to the leader."
  recheck_after_offer: "Struck out: {me} does not read the state again, so it never learns of the shutdown."
  delay_cap: "Struck out: the huge delay is not capped. Only overflowFree guards it, by shortening it if the head is overdue."
  rescue_stranded_task: "Struck out: {me} does not look at the queue again, so it never learns of the new task."

invariant:
  heap_order: no child is due before its parent
  stored_index: each task stores the index that it is at
  least_first: the task that is taken is the least by due time and sequence number
  never_early: no task starts before it is due
  no_overlap: the runs of a task do not overlap
  once_per_due_time: a task runs once for each due time
  head_is_watched: no worker sleeps past the time when a task is due
  queue_has_worker: a queue that holds a task has a worker
  shutdown_policy: a shut-down pool holds no task that its policies forbid
  terminates: a shut-down pool with nothing left to do terminates
  expect: the scenario's expects hold

breach:
  heap_order: "{task} comes before its parent, {other}, so the heap is out of order."
  stored_index: "{task} stores an index that it is not at."
  least_first: "{task} is taken, though {other} ties with it and came first."
  never_early: "{task} starts before it is due."
  no_overlap: "{task} starts while its last run goes on."
  once_per_due_time: "{task} runs a second time for one due time."
  head_is_watched: "{task} is due before any timer fires, yet {other} waits on the queue."
  queue_has_worker: "{task} is queued, but the pool has no worker, so nobody will run it."
  shutdown_policy: "{task} is still queued, though the shut-down pool's policies forbid it."
  terminates: The pool is shut down and has nothing left to do, yet it has not terminated.

depart:
  preempts: "Another order of threads: {me} is paused in {method}, and {what}."
  plain: "Another order of threads: {what}."
  run: "{target} runs"
  time_out: the timer of {target}, which is due, fires first
  wake: "{target} wakes for no reason, as a waiter may"
  signal: the signal will go to {target}, which has not waited longest

place:
  lock: "{me} is about to take a lock in {method}"
  atomic: "{me} is about to use shared state in {method}"
  signal: "{me} signals in {method}"
  leaves: "{me} has had its turn"
  moves: the clock has just been set
  executor: the executor

move:
  run: "{target} runs"
  goes_on: "{target} goes on"
  time_out: "{target} times out"
  wake: "{target} wakes by itself"
  signal: "{target} gets it"
  clock: the clock moves

search:
  in_full: "{schedules} schedules in {seconds} s; trying all with {bound} departures"
  at_random: "{schedules} schedules in {seconds} s; none with up to 3 departures fails, so now at random"
  failed: "failed: a run breaks the invariant {name} ({invariant})."
  complete: "complete: no run fails, and every schedule with up to {bound} departures was tried."
  budget_spent: "budget_spent: no run failed in the time. Departures that were tried in full: {bound}."
  budget_spent_at_once: "budget_spent: the time ran out before one run had ended."
  by_default: The default schedule does so.
  by_departing: "It departs from the default schedule where:"
  departure: "{place}, and {move}"
  effort: "Schedules tried: {schedules}, in {seconds} s."
  saved: Saved as {file}; open it, or replay it with `heapbeat run --narrate`.
  not_saved: To watch it, save it with -o FILE.

breaking:
  about: Strike out a line of the executor, here or by clicking its dashed line in the outline, and see what breaks.
  struck: "Struck out: {what}"
  forget: Back to the default schedule
  watch: Watch it
  stop: Stop
  who_moves: "{place}. Who moves next?"
  unapplied: Some of the saved departures no longer apply, and were left out.
  without: without {rule}
  with: with {rule}
  tip_strike: "{rule}: {what}. Click to strike this line out."
  tip_restore: "{rule}: {what}. Click to put this line back."
  header: "without {rules}"
  header_short: struck out
