title: Why schedule looks twice
goal: >-
  See what stops a task from slipping past a shutdown.
about: >-
  It is 1s. main is about to schedule a periodic task,
  and a second thread, closer, is about to shut the pool
  down.
focus: threads
script:
  - {sleep: 1s, setup: true}
  - {schedule: tick, delay: 1s, fixed_rate: 1s}
  - ask: >-
      main gets in first, and closer then shuts down.
      What becomes of tick?
    choices:
      - right: It is cancelled
        why: >-
          shutdown() found tick in the queue, and
          cancels periodic tasks.
      - wrong: It runs
        why: >-
          By default no periodic task runs after
          shutdown().
    expect: {tasks: {tick: cancelled}, pool: terminated}
  - ask: >-
      The second look is struck out. closer shuts down
      just after main has checked the state. What
      becomes of tick?
    choices:
      - wrong: It is rejected
        why: >-
          main checked the state before closer changed
          it.
      - wrong: It is cancelled
        why: >-
          tick was not in the queue yet when shutdown()
          looked.
      - right: It stays pending for ever
        why: >-
          main saw a running pool. closer then saw an
          empty queue and ended the pool. main queued
          tick on its stale reading.
    expect: {tasks: {tick: pending}, heap: [tick], pool: terminated}
    when: broken
takeaway: >-
  A check is stale as soon as it is made. schedule looks
  again after its offer, and takes back a task that a
  shutdown has missed.
threads:
  closer:
    - sleep: 1s
    - shutdown
broken:
  without: recheck_after_offer
  departures:
    - {thread: main, at: offer.lock, run: closer}
  takeaway: >-
    A check is stale as soon as it is made. Without a
    second look, tick is left in a terminated pool.
