title: Shutdown with both policies reversed
goal: See what the two shutdown policies control.
about: >-
  This pool drops delayed tasks at shutdown and keeps
  periodic ones. The task named once is due at 5s. beat is
  due at 2s and repeats every 2s.
pool:
  run_delayed_after_shutdown: false
  run_periodic_after_shutdown: true
script:
  - schedule: once
    delay: 5s
    setup: true
  - schedule: beat
    delay: 2s
    fixed_rate: 2s
    setup: true
  - shutdown
  - expect: {heap: [beat], tasks: {once: cancelled}}
  - say: >-
      main called shutdown. This time once was cancelled,
      and beat stays.
  - await_termination: 5s
  - ask: >-
      main waits up to 5s for the pool to end. Does
      awaitTermination return true or false?
    expect: {result: false}
  - say: >-
      False. beat is queued again after every run, so the
      pool never runs out of work. Now we turn the periodic
      policy off.
  - set: {run_periodic_after_shutdown: false}
  - expect: {pool: terminated, tasks: {beat: cancelled}}
  - say: >-
      That cancelled beat. With the heap empty, w1 left and
      the pool terminated.
takeaway: >-
  A pool that keeps periodic tasks after shutdown does not
  end until they do. Changing a policy after shutdown takes
  effect at once.
