title: Core size 1, maximum 10
goal: Find out which setting lets more tasks run at once.
about: >-
  The core size is 1 and the maximum is 10. A, B and C are
  all due at 1s, and each works for 3s.
pool: {workers: 1, max_workers: 10}
script:
  - schedule: A
    delay: 1s
    takes: 3s
    setup: true
  - schedule: B
    delay: 1s
    takes: 3s
    setup: true
  - schedule: C
    delay: 1s
    takes: 3s
    setup: true
  - sleep: 2s
  - ask: >-
      Three tasks are due at 1s, and up to 10 workers are
      allowed. Which tasks have started by 2s?
    expect: {ran: [A]}
  - say: >-
      Only A. A pool goes past its core size only when its
      queue is full, and this queue never is. Now we raise
      the core size to 3.
  - set: {workers: 3}
  - expect: {ran: [A, B, C]}
  - say: >-
      Two workers started at once and took B and C, each 1s
      late.
takeaway: >-
  The queue has no bound, so a higher maximum never adds a
  worker. Size a scheduled pool by its core size.
