title: Why schedule looks twice
goal: See what stops a task from slipping past a shutdown.
about: >-
  It is 1s. main is about to schedule a periodic task, and a
  second thread, closer, is about to shut the pool down.
script:
  - sleep: 1s
    setup: true
  - schedule: tick
    delay: 1s
    fixed_rate: 1s
  - ask: >-
      main gets in first, and closer then shuts down. What
      becomes of tick?
    expect: {tasks: {tick: cancelled}, pool: terminated}
  - say: >-
      shutdown found tick in the queue and cancelled it. But
      schedule checks the state before it offers, and a
      shutdown could fall between the two.
  - say: >-
      This order of threads survives even without
      recheck_after_offer. With that rule struck out in
      Break it (Ctrl+B), choose "Find a failing run".
  - ask: >-
      main finds the pool running, but closer shuts it down
      before main has queued tick. Without the rule, what
      becomes of tick?
    expect: {tasks: {tick: pending}, heap: [tick], pool: terminated}
    when: broken
  - say: >-
      shutdown found the queue empty, and the pool
      terminated. main then queued tick, and never looked at
      the state again.
    when: broken
threads:
  closer:
    - sleep: 1s
    - shutdown
takeaway: >-
  A check is stale as soon as it is made. schedule looks
  again after its offer, and takes back a task that the
  shutdown missed.
broken:
  without: recheck_after_offer
  departures:
    - {thread: main, at: offer.lock, run: closer}
  takeaway: >-
    Without the second look, tick is left in a terminated
    pool, and its future stays pending for ever.
