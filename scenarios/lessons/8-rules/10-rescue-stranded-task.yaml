title: Why termination looks twice
goal: See a race that gets past both checks in schedule.
about: >-
  It is 1s, and the pool has no worker yet. main is
  about to schedule mail, and a second thread, closer,
  is about to shut the pool down.
focus: threads
script:
  - {sleep: 1s, setup: true}
  - schedule: mail
  - ask: >-
      main gets in first, and closer then shuts down.
      What becomes of mail?
    choices:
      - right: It runs
        why: >-
          mail was queued, and a worker started, before
          the shutdown.
      - wrong: It is cancelled
        why: >-
          By default, delayed tasks still run after
          shutdown().
    expect: {tasks: {mail: done}, pool: terminated}
  - ask: >-
      The last look is struck out; JDK 8 to 25 do not
      have it. closer shuts down while main is inside
      schedule. What can become of mail?
    choices:
      - wrong: It must run or be rejected
        why: >-
          Each thread can act on a reading that the
          other has made stale.
      - right: It can stay pending for ever
        why: >-
          closer saw an empty queue. main then queued
          mail, and saw a pool that could still run it.
          closer ended the pool, so no worker could
          start.
    expect: {tasks: {mail: pending}, heap: [mail], pool: terminated}
    when: broken
takeaway: >-
  Seeing an empty queue and terminating are two steps.
  This pool looks once more as it terminates, and
  cancels what it finds.
threads:
  closer:
    - sleep: 1s
    - shutdown
broken:
  without: rescue_stranded_task
  departures:
    - {thread: main, at: offer.lock, run: closer}
    - {thread: closer, at: try_terminate.atomic, occurrence: 2, run: main}
    - {thread: main, at: enqueue.atomic, occurrence: 2, run: closer}
  takeaway: >-
    mail is stranded, and its future stays pending for
    ever. The JDK has this race.
