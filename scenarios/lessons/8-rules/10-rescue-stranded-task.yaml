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
      So the intact executor looks at the queue once more as
      it terminates, and cancels what it finds. JDK 8 to 25
      do not.
  - say: >-
      This order of threads survives even without
      rescue_stranded_task. With that rule struck out in
      Break it (Ctrl+B), choose "Find a failing run".
  - ask: >-
      This time closer shuts the pool down while main is in
      the middle of schedule. Without the rule, what becomes
      of A?
    expect: {tasks: {A: pending}, heap: [A], pool: terminated}
    when: broken
  - say: >-
      closer saw an empty queue. main then queued A, and its
      re-check saw a pool that was only shut down, where A
      may still run. Then closer terminated the pool, so no
      worker could start.
    when: broken
threads:
  closer:
    - sleep: 1s
    - shutdown
takeaway: >-
  Seeing an empty queue and terminating are two steps. A
  task queued between them would stay pending for ever
  unless somebody looked again.
broken:
  without: rescue_stranded_task
  departures:
    - {thread: main, at: offer.lock, run: closer}
    - {thread: closer, at: try_terminate.atomic, occurrence: 2, run: main}
    - {thread: main, at: enqueue.atomic, occurrence: 2, run: closer}
  takeaway: >-
    A is stranded, and its future stays pending for ever.
    The JDK has this race.
