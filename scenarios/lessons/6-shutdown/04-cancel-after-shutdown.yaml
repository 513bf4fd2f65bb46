title: Cancelling the last task after shutdown
goal: See what a pool waits for before it ends.
about: >-
  The pool has been shut down. One task is left, report,
  due in an hour, and w1 has a timer for it.
focus: timeline
try: {remove_on_cancel: true}
script:
  - {schedule: report, delay: 1h, setup: true}
  - shutdown:
    setup: true
  - cancel: report
  - await_termination: 10s
  - ask: >-
      report is cancelled, so nothing is left to run.
      Does the pool end within the 10s that main waits?
    choices:
      - wrong: Yes, at once
        why: cancel() does not touch the queue.
      - right: "No"
        why: >-
          The cancelled report is still in the heap, and
          the pool ends only when the heap is empty.
          That would take an hour.
    expect: {result: false}
  - purge
  - expect: {pool: terminated}
takeaway: >-
  A task cancelled after shutdown() holds up termination
  until it is due. Cancel first, call purge(), or call
  setRemoveOnCancelPolicy(true).
