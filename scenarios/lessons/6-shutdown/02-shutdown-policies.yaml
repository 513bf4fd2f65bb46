title: Shutdown with both policies reversed
goal: See what the two shutdown policies control.
about: >-
  This pool drops delayed tasks at shutdown and keeps
  periodic ones. report is due at 5s. ping is due at 2s
  and repeats every 2s.
pool:
  run_delayed_after_shutdown: false
  run_periodic_after_shutdown: true
script:
  - {schedule: report, delay: 5s, setup: true}
  - {schedule: ping, delay: 2s, fixed_rate: 2s, setup: true}
  - shutdown
  - expect: {heap: [ping], tasks: {report: cancelled}}
  - await_termination: 5s
  - ask: >-
      report is cancelled and ping stays. main waits up
      to 5s for the pool to end. What does
      awaitTermination() return?
    choices:
      - wrong: "true"
        why: The pool ends only when its heap is empty.
      - right: "false"
        why: >-
          ping is queued again after every run, even
          though the pool is shut down, so the pool
          never runs out of work.
    expect: {result: false}
  - set: {run_periodic_after_shutdown: false}
  - expect: {pool: terminated, tasks: {ping: cancelled}}
takeaway: >-
  A pool that keeps periodic tasks after shutdown() does
  not end until they do. Changing a policy after
  shutdown() takes effect at once.
