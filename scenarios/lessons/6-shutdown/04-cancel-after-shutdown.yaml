title: Cancelling the last task after shutdown
goal: See what a pool waits for before it ends.
about: >-
  The pool has been shut down. One task is left, report, due
  in an hour, and w1 has a timer for it.
script:
  - schedule: report
    delay: 1h
    setup: true
  - shutdown:
    setup: true
  - cancel: report
  - await_termination: 10s
  - ask: >-
      report is cancelled, so nothing is left to run. Does
      the pool end within the 10s that main waits?
    expect: {result: false}
  - say: >-
      No. The cancelled task is still in the heap, and the
      pool ends only when the heap is empty. That would take
      an hour, so we call purge.
  - purge
  - expect: {pool: terminated}
  - say: >-
      purge emptied the heap, so w1 left and the pool
      terminated at once.
takeaway: >-
  A task cancelled after shutdown holds up termination until
  it is due. Cancel before shutdown, call purge, or turn on
  remove_on_cancel.
