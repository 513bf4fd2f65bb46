title: The tasks that shutdownNow hands back
goal: Follow the futures through an abrupt stop.
about: >-
  It is 1s. The only worker runs backup, which works
  until 10s. mail waits in the heap, due at 3s.
focus: timeline
script:
  - {schedule: backup, takes: 10s, setup: true}
  - {schedule: mail, delay: 3s, setup: true}
  - {sleep: 1s, setup: true}
  - shutdown_now
  - ask: >-
      shutdownNow() interrupts backup, and returns mail
      in a list. What is the future of mail then?
    choices:
      - wrong: Cancelled
        why: >-
          shutdownNow() empties the queue, but cancels
          nothing.
      - wrong: Done
        why: mail never ran.
      - right: Still pending
        why: >-
          mail was taken out of the heap, and its future
          was told nothing. The pool has ended, so
          nothing will ever run it.
    expect: {tasks: {mail: pending}}
  - {get: mail, timeout: 5s}
  - expect: {result: timeout, pool: terminated}
  - cancel: mail
  - expect: {tasks: {mail: cancelled}}
takeaway: >-
  shutdownNow() empties the queue without cancelling the
  tasks in it. Cancel each one that it returns, or a
  thread that waits on one waits for ever.
