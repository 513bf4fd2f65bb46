# The Program panel, and the panel that shows the executor as an outline or as its C++.

program:
  title: Program
  takes: takes {times}
  spins: spins for {times}
  then: ", then "
  throws: throws
  run_throws: run {run} throws
  position: lines {first} to {last} of {count}
  pool_queue: the pool's own heap

# The state of a future, beside the line that made it.
future:
  due: due {due}
  due_second: 1 run, due {due}
  due_again: "{runs} runs, due {due}"
  pending: pending
  running: running
  done: done
  cancelled: cancelled
  failed: failed
  threw: "failed: IllegalStateException"
  interrupted: "failed: InterruptedException"
  rejected: RejectedExecutionException
  stranded: pending for ever

# The same, for a line that has made several.
futures:
  pending: "{count} pending"
  done: "{count} done"
  failed: "{count} failed"
  cancelled: "{count} cancelled"
  rejected: "{count} rejected"

# What any other line has returned or thrown.
returned:
  invalid: IllegalArgumentException
  not_scheduled: no such task
  done: returned
  failed: ExecutionException
  cancelled: CancellationException
  timeout: TimeoutException
  interrupted: InterruptedException
  "null": "null"
  "yes": "true"
  "no": "false"
  task: gave {value}
  tasks: a list of {value}

code:
  thread: "{thread}: "
  in_operation: "{thread} in {operation}"
  outline: Outline
  source: C++
  calls: " › "
  left_out: …
  java: "Java: "
  variable: "{name} = {value}"
  pinned: pinned
  outside: "{thread} is not in the executor's code now."
  idle: No line is being run now.

term:
  program: The scenario as Java. Export it as a .java file to run it on your own JDK.
  future: What has come of this line. A future that is pending for ever ends only if somebody cancels it.
  outline: What the pool does inside, as pseudocode with Java's field names.
  source: Switch between the outline and the C++ that really runs here.
  call_path: The functions that the thread is in, outermost first. The source below is the one that really runs.
  java: The frames of a stack trace at the same place in Java's ScheduledThreadPoolExecutor.
  variables: The values at the highlighted line.
  pinned: The pane stays with this thread, whichever thread acts.
