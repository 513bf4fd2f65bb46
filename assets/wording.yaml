# Every caption and label. A section's name and a key, joined by a dot, name a text in the source.
# {braces} are filled with the run's real values.

# The heap's steps. {task}, {key}, {entry} and {second} are a label with its due time, or a bare key; {k} is the
# hole's index, and {other} the index that it is compared with.
step:
  start: Press → to take a step, or Space to play.
  grow: The array is full at {k} entries, so it grows by half, to {other}.
  open_hole: The heap gains a slot at index {k}. That slot is the hole, and {key} is held beside it.
  open_hole_first: The heap is empty, so the hole is at index 0, and {key} has nothing to be compared with.
  climbs: "{key} is {sooner} than its parent {entry}, so the parent will move down into the hole at index {k}."
  stops_climbing: "{key} is not {sooner} than its parent {entry}, so it stops climbing at index {k}."
  climbs_tie: "{key} ties with its parent {entry} but came first, so the parent will move down to index {k}."
  stops_climbing_tie: "{key} ties with its parent {entry}, which came first, so it stops climbing at index {k}."
  move_parent_down: "{entry} moves down to index {k}, and the hole moves up to index {other}."
  vacate: "{task} leaves the heap, and leaves a hole at index {k}."
  vacate_last: "{task} leaves from index {k}. It was the last entry, so nothing has to move."
  lift_last: The last entry, {key}, is lifted from index {other} to fill the hole at index {k}.
  compare_children: "{entry} is {sooner} than its sibling {second}, so only it could move up to index {k}."
  compare_children_tie: "{entry} ties with its sibling {second} but came first, so only it could move up to index {k}."
  sinks: The child {entry} is {sooner} than {key}, so it will move up into the hole at index {k}.
  stops_sinking: The child {entry} is not {sooner} than {key}, so the key stops sinking at index {k}.
  sinks_tie: The child {entry} ties with {key} but came first, so it will move up to index {k}.
  stops_sinking_tie: The child {entry} ties with {key}, which came first, so the key stops sinking at index {k}.
  move_child_up: "{entry} moves up to index {k}, and the hole moves down to index {other}."
  settle: "{entry} is written into the hole at index {k}."
  settle_root: "{entry} is written into index 0, at the head, where it has no parent to pass."
  settle_leaf: Index {k} has no children, so {entry} is written into the hole there.
  lift_again: "{key} did not sink. It came from elsewhere in the tree, so it is lifted again to see if it must climb."
  clear: The heap is emptied at once, from size {k} to 0; the array keeps its capacity.

# The executor's steps, each under the name of its point and perhaps a variant. {me} acts.
executor:
  new_head: "{task} is the new head, so somebody must look at it; there is no leader to depose."
  new_head_deposes: "{task} is the new head, so the timer of the leader {target} is out of date: {target} is deposed."
  signal_new_head: "{me} signals, and {target} wakes, because it has waited longest."
  signal_new_head_nobody: "{me} signals, but nobody is waiting, so the signal is lost."
  head_unchanged: "{task} is not the head, so no timer is out of date and nobody is signalled."
  head_is_due: The head, {task}, is due now, so {me} takes it.
  head_is_due_late: The head, {task}, was due {time} ago, so {me} takes it.
  nothing_due: No task is due, and poll does not wait, so {me} gets nothing.
  wait_for_task: The heap is empty, so {me} lets go of the lock and sleeps, with no timer, until it is signalled.
  wait_as_follower: "{leader} already leads, so {me} follows: it sleeps with no timer until it is signalled."
  wait_as_leader: The head, {task}, is due in {time} and nobody leads, so {me} becomes leader and sets a timer for {until}.
  wait_for_timeout_empty: The heap is empty, so {me} sleeps until it is signalled, or for the {time} that it may still wait.
  wait_for_timeout_led: "{leader} already leads, so {me} sleeps until it is signalled, or for the {time} that it may still wait."
  wait_for_timeout_short: "{me} may wait only {time} more, less than the head's delay, so it sets that timer and does not lead."
  wait_ended: "{me} gets the lock back, and will look at the head again."
  wait_ended_timeout: The timer of {me} has fired; it gets the lock back, and will look at the head again.
  wait_ended_interrupt: "{me} gets the lock back, and gives up its wait because it was interrupted."
  step_down: "{me} is awake, so it stops being the leader: to lead is only to hold the timer."
  signal_successor: "{me} is leaving the queue and nobody leads, so it signals, and {target} wakes to watch the head."
  signal_successor_nobody: "{me} is leaving the queue and nobody leads, so it signals, but nobody is waiting."
  give_up: "{me} has waited its {time} and no task is due, so it gives up."
  not_queued: "{task} has no index, so it is not in the heap and nothing is removed."

  create: "{me} schedules {task}, due at {due}."
  create_fixed_rate: "{me} schedules {task}, first due at {due} and then every {period}, counted from each due time."
  create_fixed_delay: "{me} schedules {task}, first due at {due} and then {period} after the end of each run."
  begin_run: "{me} starts to run {task}, on time."
  begin_run_late: "{me} starts to run {task}, {time} late: it was due at {due}."
  skip_cancelled: "{task} was cancelled while it waited, so {me} drops it without running it."
  finish: "{task} returns, so its future is done."
  finish_failed: "{task} throws. Its future keeps the exception, nothing is logged, and {me} lives on."
  finish_failed_periodic: "{task} throws, so it never runs again. Its future keeps the exception, and nothing is logged."
  rearm_fixed_rate: "{task} returns. Its rate is fixed, so it is next due {period} after it was last due, at {due}."
  rearm_fixed_delay: "{task} returns. Its delay is fixed, so it is next due {period} from now, at {due}."
  end_cancelled: The run of {task} ends, and its outcome is dropped, because it was cancelled meanwhile.
  cancel: "{me} cancels {task}. That marks the task and does no more."
  cancel_running: "{me} cancels {task}. Its future is cancelled at once, but the run goes on."
  cancel_unrun: "{task} will not be run, so {me} cancels it."
  cancel_too_late: "{me} tries to cancel {task}, but it has already ended, so nothing changes."
  interrupt_runner: "{me} interrupts {target}, which is running {task}: a request to stop, and no more."
  wait_for_result: "{task} has not ended, so {me} blocks in get."
  wait_for_result_timed: "{task} has not ended, so {me} blocks in get, for at most {time}."
  release_getter: "{task} has ended, so {target}, which was blocked in get, is released."

  reject: The pool is shut down, so {task} goes to the rejection policy and is never queued.
  fail_recheck: "{me} checks again: the pool was shut down meanwhile, so {task} must come out of the heap."
  forbid_run: The pool is shut down, and its policy does not let {task} run.
  requeue: "{task} is periodic, so {me} offers the same task to the queue again, due at {due}."
  drop_at_shutdown: The pool is shut down, and its policy does not keep {task}, so it is removed.
  drop_at_shutdown_cancelled: "{task} is cancelled, so the shut-down pool removes it."
  purge: "{task} is cancelled, so purge removes it."
  remove_on_cancel: remove_on_cancel is on, so {me} removes {task} at once, by its stored index.

  add_worker: The pool has fewer workers than its core size of {other}, so {me} starts {started}.
  add_worker_needed: No worker is left to serve the queue, so {me} starts {started}, whatever the core size.
  retire_at_shutdown: The pool is shut down and its queue is empty, so {me} leaves.
  retire_at_shutdown_now: The pool is stopping, so {me} leaves.
  retire_idle: "{me} has been idle for its whole keep-alive and can be spared, so it leaves."
  retire_idle_surplus: The pool has more workers than its maximum, so {me} leaves.
  stay_last: "{me} has timed out, but it is the last worker and the queue is not empty, so it stays."
  interrupt_idle: "{me} interrupts the idle {target}, so that it looks at the pool's state and settings again."
  interrupt_idle_next: No work is left, so {me} interrupts the idle {target}, which will leave and wake the next.
  interrupt_worker: "{me} interrupts {target}, busy or not: a request to stop, and no more."
  change_state_shutdown: The pool is now shut down. It takes no new task, and its policies say which queued ones still run.
  change_state_stop: The pool is now stopping. It takes no new task, and starts no queued one.
  change_state_terminated: No worker and no work is left, so the pool has terminated.
  rescue_stranded: A task was queued just as the pool terminated, so {me} cancels it, lest its future wait for ever.
  wait_for_termination: The pool has not terminated, so {me} waits, for at most {time}.
  release_awaiter: The pool has terminated, so {target}, which awaited that, is released.

# The steps of the clock and the scripts.
script:
  throw_rejection: The policy is abort, so schedule throws in {me}.
  clock: Nobody can run, so the clock moves on to {now}.
  time_out: The timer of {target} fires. It leaves the condition's queue, and needs the lock to go on.
  time_out_deposed: The old timer of the deposed {target} fires. It leaves the condition's queue, and needs the lock.
  time_out_sleep: "{target} has slept its time, and can go on."
  time_out_wait: "{target} has waited as long as it may."
  sleep: "{me} sleeps for {time}, until {until}."
  work: "{task} works for {time}, until {until}; {me} can take nothing else meanwhile."
  idle_stretch: "{me} wakes, finds nothing due and goes back to sleep {count} more times, until {now}."
  idle_once: "{me} wakes, finds nothing due and stays once more, at {now}."
  idle_spin: "{me} goes round the same loop {count} more times, and never sleeps."
  check_held: "As expected: {checks}."
  check_failed: The check on line {line} fails. {failures}.
  check_not_checked: The check on line {line} is not made, because real threads may take another schedule.

# What a script or a task is about to do.
call:
  remove: "{me} removes {task}. The task stores its own index, so there is no search."
  remove_keys: Remove {task}. It stores its own index, so there is no search.
  extract_keys: "Extract the head: the least key is always at index 0."
  purge: "{me} calls purge, which looks through the whole array for cancelled tasks."
  poll: "{me} polls the queue, for a task that is due now."
  poll_for: "{me} polls the queue, and will wait up to {timeout} for a task to be due."
  clear: "{me} clears the queue. The futures are not told."
  clear_keys: Clear the heap.
  prestart: "{me} calls prestart, which starts the core workers before any task needs them."
  set: "{me} sets {settings}."
  shutdown: "{me} calls shutdown."
  shutdown_now: "{me} calls shutdown_now, which interrupts every worker and hands back the queued tasks."
  await_termination: "{me} calls await_termination, with a timeout of {timeout}."

# What that gave.
result:
  not_scheduled: "{name} is not scheduled, so {verb} does nothing."
  not_scheduled_keys: "{name} has not been inserted, so nothing is removed."
  invalid: The pool refuses that setting, and keeps its old one.
  done: "{task} is done, so get returns in {me}."
  failed: "{task} failed, so get throws its exception in {me}."
  cancelled: "{task} was cancelled, so get throws in {me}."
  timeout: "{task} has not ended in time, so get gives up in {me}."
  interrupted: "{me} was interrupted, so its {verb} ends by throwing."
  "null": poll gives {me} no task.
  null_keys: The heap is empty, so there is nothing to extract.
  task: poll gives {task} to {me}. No worker will run it, so its future stays pending.
  task_keys: extract gives {task}.
  "yes": await_termination gives true, because the pool has terminated.
  "no": await_termination gives false, because the pool has not terminated.
  count: "prestart returns how many workers it started: {count}."
  tasks: "shutdown_now hands back the queued tasks, {count} in all. Their futures stay pending."

ending:
  finished: "The run is over: nothing more can happen."
  stuck: "The run is stuck: {blocked} can never go on, because nothing is left that could end the wait."
  until: The run stops at its time limit, {now}, with more still to come.
  spinning: "The run stops here: a worker spins without ever sleeping, and burns a processor."
  limit: The run stops here, because it has outgrown the player's limits.
  abandoned: The run was stopped.

word:
  sooner: sooner
  smaller: smaller
  entry: "{label} ({key})"
  check: "{field} is {wanted}"
  setting: "{key} to {value}"
  nothing: nothing
  failure: "{field}: expected {wanted}, actual {actual}"
  and_more: "{items} and {count} more"
  nobody: nobody

role:
  leader: leader
  deposed: deposed
  follower: follower
  woken: woken
  starting: starting
  active: active
  running: running
  blocked: blocked
  client: client

# Why a thread has its role.
reason:
  leader: sleeps until {until}, when {awaited} is due
  leader_plain: sleeps until {until}
  leader_stale: sleeps until {until}, though {awaited} has left
  deposed: sleeps on its old timer, until {until}
  follower: sleeps until signalled
  follower_timed: sleeps until signalled, or {until}
  signalled: signalled by {by}, needs the lock
  timed_out: timer fired, needs the lock
  interrupted_on_queue: interrupted by {by}, needs the lock
  interrupted: interrupted by {by}
  released: released by {by}
  wait_over: its wait is over
  starting: started, has not run yet
  holds_lock: in {call}, holds the lock
  in_call: in {call}
  working: "{task}, {left} left"
  in_run: "{task}"
  in_run_doing: "{task}: {doing}"
  in_get: waits in get({awaited})
  in_get_timed: waits in get({awaited}), until {until}
  awaiting_termination: awaits termination, until {until}
  awaiting_for_ever: awaits termination
  sleeping: sleeps until {until}
  standing_by: between steps
  in_step: takes a step

heap:
  title: Heap
  size: size {size}, capacity {capacity}
  empty: The heap is empty.
  hole: hole
  key: key
  leaves: leaves
  head_due_in: "head: due in {time}"
  head_due: "head: due now"
  head_overdue: "head: {time} overdue"
  head_least: "head: the least key"
  parent: parent = ({k}−1)/2 = {other}
  children: 2·{k}+1 = {left}, 2·{k}+2 = {right}
  child: child = {other}
  only_child: child = 2·{k}+1 = {other}
  less: "{first} < {second}"
  tie: "{first} = {second}, {earlier} came first"
  folded: +{count}
  path: "path:"
  grows: "{k} → {other}"

legend:
  periodic: periodic
  cancelled: cancelled

# The lines of an entry's tooltip.
tip:
  index: index {index}, sequence number {sequence}
  parent: "parent: ({index}−1)/2 = {parent}"
  children: "children: 2·{index}+1 = {left} and 2·{index}+2 = {right}"
  child: "child: 2·{index}+1 = {left}"
  fixed_rate: fixed rate, every {period}
  fixed_delay: fixed delay of {period}
  cancelled: cancelled, but still in the heap
  folded: "{count} more entries lie below index {index}. Click or scroll to zoom in, and drag to pan."

# What a word in the picture means.
term:
  heap: "A binary min-heap: no entry is due before its parent. The tree and the array are two views of the same slots."
  capacity: Size is how many slots are in use, and capacity how many the array has. A full array grows by half.
  head: The entry at index 0. It is the least, so it is the only one that a worker ever looks at.
  hole: The slot that is empty during a sift. Entries move into it; nothing is swapped.
  key: The entry that is held aside while others move. It is written into the array once, at the end.
  path: The ancestors of the part that is shown, from the head down.
  periodic: After each run, the same task is offered to the queue again with a new due time.
  cancelled: The task is marked and will not run, but keeps its slot until it is due, removed or purged.
  lock: One lock guards the heap and the leader field. A thread lets go of it while it sleeps.
  waiting: The threads asleep on the queue's condition, longest waiter first. A signal wakes the first.
  clock: The time since the run began. In a simulation it moves only when no thread can run.
  pool: A pool goes from running through shut down or stopping to terminated, and never back.
  leader: The one waiting thread with a timer for the head. Leading gives it no claim to that task.
  deposed: It led until a sooner task became the head. Nobody told it, so it sleeps on with its old timer.
  follower: It waits on the queue with no timer for the head, until a signal wakes it.
  woken: Its wait is over, but it has not run yet. On the queue it must first get the lock back.
  starting: The thread has been started, and has not had a turn yet.
  active: The worker is in the executor's own code, between a wait and a task.
  running: The worker runs a task, and does not watch the queue meanwhile.
  blocked: The thread waits for a future or for termination. A worker that does so can run nothing else.
  client: A thread of the scenario's script. It calls the executor and is no part of the pool.

header:
  clock: t = {now}
  pool: "pool: {state}"

threads:
  title: Threads
  lock: "lock: {owner}"
  lock_free: "lock: free"
  waiting: "waiting, longest first:"
  waiting_none: "waiting: nobody"
  more: "{count} more: {roles}"
  role_count: "{count} {role}"
  none: No thread is left.
  not_started: No thread has started yet.

pool:
  running: running
  shutdown: shut down
  stop: stopping
  tidying: tidying
  terminated: terminated

chapter:
  heap: The heap
  leader: Leader and followers
  periodic: Periodic tasks
  cancel: Cancelling
  size: Pool size
  shutdown: Shutdown
  faults: Faults from production

table:
  headings: task|run|worker|due|start|late|end|outcome
  no_runs: No task ran.
  more_runs: "… and {count} more runs; --json has them all."
  heap: "heap: {heap}"
  end: "end: {reason} at {at}; pool: {pool}"
  end_keys: "end: {reason}"
  limit: The run outgrew the limit of {limit}.
  held: "{where}: held"
  unreached: "{where}: unreached"
  not_checked: "{where}: not checked on real threads"
  failed: "{where}: FAILED {failure}"
  checks: "checks: {held} held, {failed} failed, {unreached} unreached"
  checks_live: "checks: {count} not checked on real threads"

# The window's controls. Each has a tooltip of the same key under `hint`.
control:
  lessons: Lessons
  open: Open…
  simulated: Simulated
  real_threads: Real threads
  restart: Restart
  back: Back
  play: Play
  pause: Pause
  step: Step
  by_line: Line
  by_operation: Operation
  by_script: Script
  slower: "−"
  faster: +

hint:
  lessons: Choose a lesson
  open: Open a scenario file
  simulated: "Play on a virtual clock: the same run every time"
  real_threads: Play on the operating system's threads and the real clock
  restart: Start the run again
  start: Go to the start
  end: Go to the end, or on real threads to the present
  back: Take one step back
  play: Play or pause
  pause: Play or pause
  step: Take one step
  by_line: Step one comparison, move or signal at a time
  by_operation: Step one queue operation at a time
  by_script: Step one step of the script at a time
  slower: Play more slowly
  faster: Play faster
  zoom_in: Zoom into a large tree
  zoom_out: Zoom out of a large tree
  pan_left: Pan a large tree to the left
  pan_right: Pan a large tree to the right
  quit: Quit

# Keys that print no character, by GLFW's code.
key:
  ctrl: Ctrl+
  shift: Shift+
  32: Space
  256: Esc
  257: Enter
  262: Right
  263: Left
  264: Down
  265: Up
  266: Page Up
  267: Page Down
  268: Home
  269: End
  290: F1
  300: F11

window:
  title: "{title} – heapbeat"
  step_by: step by
  speed: "{speed}×"
  position: step {step} of {steps}
  position_open: step {step} of {steps} so far
  dropped: The oldest part of the run was dropped, to stay within the memory cap.
  run_failed: The run could not go on
  hint_with_keys: "{hint} ({keys})"
  ok: OK
  close: Close
  lessons: Lessons
  open: Open a scenario
  open_button: Open
  cannot_open: That file cannot be opened
  still_open: The current run is unchanged.
  no_display: >-
    cannot open a window: {cause}. These commands need no display:
    `heapbeat lessons`, `heapbeat run SCENARIO` and `heapbeat run SCENARIO --narrate`.
