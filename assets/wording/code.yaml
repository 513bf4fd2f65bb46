# The code pane.

code:
  thread: "{thread}: "
  calls: " › "
  left_out: …
  java: "Java: "
  variable: "{name} = {value}"
  pinned: pinned
  outside: "{thread} is not in the executor's code now."
  idle: No line is being run now.

# Where OpenJDK's ScheduledThreadPoolExecutor does the work of each method. Some are only a part of a method there.
java:
  push: offer
  remove_at: finishPoll/remove
  remove_all: clear
  sift_up: siftUp
  sift_down: siftDown
  offer: offer
  poll: poll
  poll_for: poll(timeout)
  take: take
  lead: awaitNanos
  sleep_on_queue: await
  hand_over: finally block
  remove: remove
  remove_head: poll
  drain: drainTo
  clear: clear
  run: FutureTask.run
  cancel: FutureTask.cancel
  cancel_future: cancel
  wait: awaitDone
  release_getters: finishCompletion
  schedule: schedule
  due_after: triggerTime
  enqueue: delayedExecute
  run_task: ScheduledFutureTask.run
  requeue: reExecutePeriodic
  on_cancel: cancel
  purge: purge
  shutdown: shutdown
  shutdown_now: shutdownNow
  drop_forbidden: onShutdown
  add_worker: addWorker
  work: runWorker
  next_task: getTask
  advance_to: advanceRunState
  try_terminate: tryTerminate
  await_termination: awaitTermination
  interrupt_idle: interruptIdleWorkers
  interrupt_all: interruptWorkers

term:
  call_path: The functions that the thread is in, outermost first. The source below is the one that really runs.
  java: Where Java's ScheduledThreadPoolExecutor does the same work.
  variables: The values at the highlighted line.
  pinned: The pane stays with this thread, whichever thread acts.
