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

term:
  call_path: The functions that the thread is in, outermost first. The source below is the one that really runs.
  java: The frames of a stack trace at the same place in Java's ScheduledThreadPoolExecutor.
  variables: The values at the highlighted line.
  pinned: The pane stays with this thread, whichever thread acts.
