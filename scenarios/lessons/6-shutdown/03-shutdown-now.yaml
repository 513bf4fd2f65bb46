title: The tasks that shutdownNow hands back
goal: Follow the futures through an abrupt stop.
about: >-
  It is 1s. The only worker runs job, which works until 10s.
  A and B wait in the heap, due at 3s and 5s.
script:
  - schedule: job
    takes: 10s
    setup: true
  - schedule: A
    delay: 3s
    setup: true
  - schedule: B
    delay: 5s
    setup: true
  - sleep: 1s
    setup: true
  - shutdown_now
  - ask: >-
      shutdownNow interrupts job and returns A and B. Are
      the futures of A and B then done, cancelled or
      pending?
    expect: {tasks: {A: pending, B: pending}}
  - say: >-
      Both are pending, although the pool has ended and
      nothing will ever run them. job failed because it was
      interrupted. Now main calls get on A.
  - get: A
    timeout: 5s
  - expect: {result: timeout, pool: terminated}
  - say: >-
      Only its timeout of 5s set main free. Now we cancel
      both tasks ourselves.
  - cancel: A
  - cancel: B
  - expect: {tasks: {A: cancelled, B: cancelled}}
takeaway: >-
  shutdownNow empties the queue without cancelling the tasks
  in it. Cancel each one that it returns, or a thread that
  waits on one waits for ever.
