# The sentence for each step. In all files of this folder, a section's name and a key, joined by a dot, name a text in
# the source, and {braces} are filled with the run's real values.

# The heap's steps. {task}, {key}, {entry} and {second} are a label with its due time, or a bare key; {k} is the
# hole's index, and {other} the index that it is compared with.
step:
  start: Step (→) takes one step, and Play (Space) plays on.
  passing: The run goes on…
  live_setup: Real threads are playing the set-up, in real time. The picture will stop where it ends.
  grow: The array is full at {k} entries, so it grows by half, to {other}.
  open_hole: The heap gains a slot at index {k}. That slot is the hole, and {key} is held beside it.
  open_hole_first: The heap is empty, so the hole is at index 0, and {key} has nothing to be compared with.
  climbs: "{key} is {sooner} than its parent {entry}, so the parent will move down into the hole at index {k}."
  stops_climbing: "{key} is not {sooner} than its parent {entry}, so it stops climbing at index {k}."
  climbs_tie: "{key} ties with its parent {entry} but came first, so the parent will move down to index {k}."
  stops_climbing_tie: "{key} ties with its parent {entry}, which came first, so it stops climbing at index {k}."
  unbroken_tie: "{key} ties with {entry}, and nothing breaks the tie, so the key stops at index {k}."
  unbroken_tie_of_children: "{entry} ties with its sibling {second}, and nothing breaks the tie, so the left one is chosen."
  overflow: "The difference of their due times overflows 64 bits, so {first} is wrongly put before {second}."
  beyond_clock: "{first} and {second} are both due later than the clock can show; the subtraction puts {first} first."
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
  lift_again: "{key} did not sink. A replacement may come from another branch, so it is lifted again to see if it must climb."
  clear: The heap is emptied at once, from size {k} to 0; the array keeps its capacity.
  open_hole_stale: "{me} offers {key}, because it saw a running pool. That is stale: the pool has been shut down since."

# The executor's steps, each under the name of its point and perhaps a variant. {me} acts.
executor:
  new_head: "{task} is the new head, so somebody must look at it; there is no leader to depose."
  new_head_deposes: "{task} is the new head, so the timer of the leader {target} is out of date: {target} is deposed."
  signal_new_head: "{task} is the new head, so {me} signals. {target} wakes, because it has waited longest."
  signal_new_head_other: "{task} is the new head, so {me} signals. {target} wakes, though another has waited longer."
  signal_new_head_nobody: "{task} is the new head, so {me} signals. It does no harm that nobody is waiting: a worker looks before it waits."
  head_unchanged: "{task} is not the head, so nobody is signalled."
  head_is_due: The head, {task}, is due now, so {me} takes it.
  head_is_due_late: The head, {task}, was due {time} ago, so {me} takes it.
  nothing_due: There is no head that is due, and poll does not wait, so {me} gets nothing.
  wait_for_task: The heap is empty, so {me} awaits a signal, with no timer. Unlike a sleep, an await lets go of the lock.
  wait_as_follower: "{leader} already leads, so {me} follows: it lets go of the lock and awaits a signal, with no timer."
  wait_as_leader: The head, {task}, is due in {time} and nobody leads, so {me} becomes leader and awaits with a timer for {until}.
  wait_for_timeout_empty: The heap is empty, so {me} awaits a signal, for at most the {time} that it may still wait.
  wait_for_timeout_led: "{leader} already leads, so {me} awaits a signal, for at most the {time} that it may still wait."
  wait_for_timeout_short: "{me} may wait only {time} more, less than the head's delay, so it sets that timer and does not lead."
  wait_ended: "{me} gets the lock back, and will look at the head again."
  wait_ended_timeout: The timer of {me} has fired; it gets the lock back, and will look at the head again.
  wait_ended_interrupt: "{me} gets the lock back, and gives up its wait because it was interrupted."
  wait_ended_spurious: "{me} has woken for no reason, and gets the lock back. That is why it waits in a loop."
  wait_with_own_timer: The head, {task}, is due in {time}, so {me} sets a timer for {until}, whoever else has one.
  step_down: "{me} is awake, so it stops being the leader: to lead is only to hold the timer."
  signal_successor: "{me} is leaving the queue and nobody leads, so it signals, and {target} wakes to watch the head."
  signal_successor_other: "{me} is leaving the queue and nobody leads, so it signals, and {target} wakes out of turn."
  signal_successor_nobody: "{me} is leaving the queue and nobody leads, so it signals, but nobody is waiting."
  give_up: "{me} has waited its {time} and found no head that is due, so it gives up."
  not_queued: "{task} has no index, so it is not in the heap and nothing is removed."

  create: "{me} calls schedule, and {task} is due at {due}."
  create_fixed_rate: "{me} calls scheduleAtFixedRate: {task} is due at {due}, and then every {period}, counted from each due time."
  create_fixed_delay: "{me} calls scheduleWithFixedDelay: {task} is due at {due}, and then {period} after the end of each run."
  begin_run: "{me} starts to run {task}, on time."
  begin_run_late: "{me} starts to run {task}, {time} late: it was due at {due}."
  skip_cancelled: "{task} was cancelled while it waited, so {me} drops it without running it."
  finish: "{task} returns, so its future is done."
  finish_failed: "{task} throws. Its future keeps the exception, nothing is logged, and {me} lives on."
  finish_failed_periodic: "{task} throws, so it never runs again. Its future keeps the exception, and nothing is logged."
  rearm_fixed_rate: "{task} returns. Its rate is fixed, so it is next due {period} after it was last due, at {due}."
  rearm_fixed_delay: "{task} returns. Its delay is fixed, so it is next due {period} from now, at {due}."
  end_cancelled: The run of {task} ends, and its outcome is dropped, because it was cancelled meanwhile.
  cancel: "{me} cancels {task}. That marks its future; the mark alone does not take it out of the heap."
  cancel_unqueued: "{me} cancels {task}, which is not in the heap."
  cancel_running: "{me} cancels {task}. Its future is cancelled at once, but the run goes on."
  cancel_unrun: "{task} will not be run, so {me} cancels it."
  cancel_too_late: "{me} tries to cancel {task}, but it has already ended, so nothing changes."
  cancel_too_late_again: "{me} tries to cancel {task}, but it is already cancelled, so nothing changes."
  interrupt_runner: "{me} interrupts {target}, which is running {task}: a request to stop, and no more."
  wait_for_result: "{task} has not ended, so {me} blocks in get()."
  wait_for_result_timed: "{task} has not ended, so {me} blocks in get(), for at most {time}."
  release_getter: "{task} has ended, so {target}, which was blocked in get(), is released."

  reject: The pool is shut down, so {task} goes to the RejectedExecutionHandler and is never queued.
  fail_recheck: "{me} checks again: the pool was shut down meanwhile, so {task} must come out of the heap."
  fail_recheck_unqueued: "{me} checks again: the pool was shut down meanwhile, and {task} has already left the heap."
  forbid_run: The pool is shut down, and its policy does not let {task} run.
  requeue: "{task} is periodic, so {me} offers the same task to the queue again, due at {due}."
  drop_at_shutdown: The pool is shut down, and its policy does not keep {task}, so it is removed.
  drop_at_shutdown_cancelled: "{task} is cancelled, so the shut-down pool removes it."
  drop_at_shutdown_unqueued: "{me} saw {task} in the queue and goes to remove it, but it has already left the heap."
  purge: "{task} is cancelled, so purge() removes it."
  purge_unqueued: "{task} is cancelled, but it has already left the heap."
  remove_on_cancel_unqueued: removeOnCancelPolicy is on, so {me} looks for {task} in the heap, by its stored index.
  remove_on_cancel: removeOnCancelPolicy is on, so {me} removes {task} at once, by its stored index.

  add_worker: "{me} found fewer workers than the corePoolSize of {other}, so it starts {started}."
  add_worker_needed: "{me} found no worker to serve the queue, so it starts {started}, whatever the corePoolSize."
  add_worker_replacement: "{me} is leaving, and found too few workers left, so it starts {started}."
  retire_at_shutdown: The pool is shut down and its queue is empty, so {me} leaves.
  retire_at_shutdown_stale: "{me} leaves, because it saw a shut-down pool with an empty queue. A task has been queued since."
  retire_at_shutdown_now: The pool is stopping, so {me} leaves.
  retire_idle: "{me} has been idle for its whole keepAliveTime and can be spared, so it leaves."
  retire_idle_surplus: "{me} found more workers than the maximumPoolSize, so it leaves."
  stay_last: "{me} has timed out, but it found no other worker and a task in the queue, so it stays."
  interrupt_idle: "{me} interrupts the idle {target}, so that it looks at the pool's state and settings again."
  interrupt_idle_next: "{me} found no task left to start, so it interrupts the idle {target}, to make it leave."
  interrupt_worker: "{me} interrupts {target}, busy or not: a request to stop, and no more."
  change_state_shutdown: After shutdown() the pool takes no new task, and its policies say which queued ones still run.
  change_state_stop: After shutdownNow() the pool takes no new task, and starts no queued one.
  change_state_terminated: Nothing is queued and every worker has retired, so the pool has terminated.
  change_state_terminated_stale: "{me} ends the pool, because it saw an empty queue. That is stale: a task is still queued."
  rescue_stranded: A task was queued just as the pool terminated, so {me} cancels it, lest its future wait for ever.
  wait_for_termination: The pool has not terminated, so {me} blocks in awaitTermination(), for at most {time}.
  release_awaiter: The pool has terminated, so {target}, which awaited that, is released.
  see_running: "{me} reads the state, and sees a running pool. So it goes on to offer {task}."
  see_state_again: "{me} reads the state again, and sees a running pool. So {task} may stay."
  see_state_again_shutdown: "{me} reads the state again, and sees a pool that is shut down but has not ended. Its policy decides about {task}."
  see_state_again_over: "{me} reads the state again, and sees a pool that runs nothing more."
  see_no_work: "{me} looks, and sees an empty queue and no worker. So it goes on to end the pool."
  see_no_work_workers: "{me} looks, and sees nothing left to start, but a worker that has not left yet."
  see_no_work_stopping: "{me} looks, and sees a stopping pool with no worker. So it goes on to end the pool."
  see_no_need: "{me} would start a worker, but it sees a pool that has no more work for one."

# The steps of the clock and the scripts.
script:
  throw_rejection: The handler is an AbortPolicy, so the call throws RejectedExecutionException in {me}.
  clock: Nobody can run, so the clock moves on to {now}.
  time_out: The timer of {target} fires. It leaves the condition's queue, and needs the lock to go on.
  time_out_deposed: The old timer of the deposed {target} fires. It leaves the condition's queue, and needs the lock.
  time_out_sleep: Thread.sleep ends, and {target} can go on.
  time_out_wait: "{target} has waited as long as it may."
  sleep: "{me} calls Thread.sleep for {time}, until {until}."
  work: "{task} works for {time}, until {until}; {me} can take nothing else meanwhile."
  idle_stretch: "{me} wakes, finds nothing due and waits again {count} more times, until {now}."
  idle_once: "{me} wakes, finds nothing due and stays once more, at {now}."
  idle_spin: "{me} goes round the same loop {count} more times, and never waits."
  check_held: "As expected: {checks}."
  check_answers: "{checks}."
  choice_point: More than one thread could move next.
  broken: An invariant breaks. {breach}
  end_setup: The set-up is done.
  check_failed: The check on line {line} fails. {failures}.

# What a script or a task is about to do.
call:
  remove: "{me} calls remove() on {task}. The task stores its own index, so there is no search."
  remove_keys: Remove {task}. It stores its own index, so there is no search.
  extract_keys: "Extract the head, which is the key at index 0."
  purge: "{me} calls purge(), which looks through the whole array for cancelled tasks."
  poll: "{me} polls the queue, for a task that is due now."
  poll_for: "{me} polls the queue, and will wait up to {timeout} for a task to be due."
  clear: "{me} clears the queue. The futures are not told."
  clear_keys: Clear the heap.
  prestart: "{me} calls prestartAllCoreThreads(), which starts the core workers before any task needs them."
  set: "{me} calls {settings}."
  shutdown: "{me} calls shutdown()."
  shutdown_now: "{me} calls shutdownNow(), which interrupts every worker and hands back the queued tasks."
  await_termination: "{me} calls awaitTermination(), with a timeout of {timeout}."

# What that gave, under the verb and the kind of result. A result that any verb can give has no verb.
result:
  not_scheduled: "{name} is not scheduled, so this step does nothing."
  not_scheduled_keys: "{name} has not been inserted, so nothing is removed."
  set_invalid: "{call} throws IllegalArgumentException, and the pool keeps its old value."
  get_done: "{task} is done, so get() returns in {me}."
  get_failed: "{task} failed, so get() throws ExecutionException in {me}, with its exception as the cause."
  get_cancelled: "{task} was cancelled, so get() throws CancellationException in {me}."
  get_timeout: "{task} did not end in time, so get() throws TimeoutException in {me}."
  interrupted: "{me} was interrupted, so its call throws InterruptedException."
  poll_null: poll gives {me} no task.
  extract_null_keys: The heap is empty, so there is nothing to extract.
  poll_task: poll gives {task} to {me}. No worker will run it, so its future stays pending.
  poll_task_cancelled: poll gives {task}, which is cancelled, to {me}.
  extract_task_keys: extract gives {task}.
  await_termination_yes: awaitTermination() returns true, because the pool has terminated.
  await_termination_no: awaitTermination() returns false, because the pool did not terminate in time.
  prestart_count: "prestartAllCoreThreads() returns how many workers it started: {count}."
  shutdown_now_tasks: shutdownNow() hands back the queued tasks, {count} in all. It cancels none, so a pending future stays pending.

# What an `expect` has found, by its field.
check:
  at: the time is {value}
  pool: the pool's state is {value}
  heap: the array holds {value}
  heap_none: the heap is empty
  capacity: the capacity is {value}
  waiting: the waiters, longest first, are {value}
  waiting_none: nobody waits on the queue
  ran: the runs so far are {value}
  ran_none: nothing has run
  result: the call gives {value}
  result_none: the call gives nothing
  workers: "{name} is {value}"
  workers_none: there is no {name}
  workers_empty: there is no worker
  timers: "{name} has a timer for {value}"
  timers_none: "{name} has no timer"
  timers_empty: nobody has a timer
  tasks: "{name} is {value}"
  tasks_none: there is no {name}
  tasks_empty: there is no task
  starts: "{name} has started at {value}"
  starts_none: "{name} has not run"
  starts_empty: nothing has run
  got: "{name} has got the result of {value}"
  got_none: "{name} has got no result"
  got_empty: no task has got a result
  peak: the heap's largest size is {value}
  climbs: the number of removals that climbed is {value}
  stale_timers: the number of stale timers is {value}
  reason: the run ends as {value}

ending:
  finished: "The run is over: nothing more can happen."
  stuck: "The run is stuck: {blocked} can never go on, because nothing is left that could end the wait."
  until: The run stops at its time limit, {now}, with more still to come.
  until_default: "The run stops at {now}, with more still to come. To see more, give the scenario a later `until`."
  far_timer: "The run stops here: the next timer is more than 100 years from the start."
  spinning: "The run stops here: a worker spins without ever waiting, and burns a processor."
  limit: The run stops here, because it has outgrown the player's limits.
  abandoned: The run was stopped.

word:
  sooner: sooner
  smaller: smaller
  entry: "{label} ({key})"
  nothing: nothing
  failure: "{field}: expected {wanted}, actual {actual}"
  and_more: "{items} and {count} more"
  nobody: nobody
