title: Why termination looks twice
goal: See a race that gets past both checks in schedule.
about: >-
  It is 1s, and the pool has no worker yet. main is about to
  schedule A, and a second thread, closer, is about to shut
  the pool down.
script:
  - sleep: 1s
    setup: true
  - schedule: A
  - ask: >-
      main gets in first, and closer then shuts down. What
      becomes of A?
    expect: {tasks: {A: done}, pool: terminated}
  - say: >-
      A ran. But closer could see an empty queue just before
      the offer, and end the pool just after the re-check.
      No worker could start then.
  - say: >-
      So this executor looks at the queue once more as it
      terminates, and cancels what it finds. JDK 8 to 25 do
      not.
  - say: >-
      Press B (Break it), or click its line in the code
      pane, to strike out rescue_stranded_task. This order
      of threads survives, so choose "Find a failing run".
threads:
  closer:
    - sleep: 1s
    - shutdown
takeaway: >-
  Seeing an empty queue and terminating are two steps. A
  task queued between them would stay pending for ever
  unless somebody looked again.
