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
      Press B (Break it), or click its line in the code
      pane, to strike out recheck_after_offer. This order of
      threads survives, so choose "Find a failing run".
threads:
  closer:
    - sleep: 1s
    - shutdown
takeaway: >-
  A check is stale as soon as it is made. schedule looks
  again after its offer, and takes back a task that the
  shutdown missed.
