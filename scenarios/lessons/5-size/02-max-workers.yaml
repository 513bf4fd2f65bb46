title: Core size 1, maximum 10
goal: >-
  Find out which setting lets more tasks run at once.
about: >-
  The corePoolSize is 1 and the maximumPoolSize is 10.
  backup, mail and sync are all due at 1s, and each
  works for 3s.
pool: {workers: 1, max_workers: 10}
try: {workers: 3}
script:
  - {schedule: backup, delay: 1s, takes: 3s, setup: true}
  - {schedule: mail, delay: 1s, takes: 3s, setup: true}
  - {schedule: sync, delay: 1s, takes: 3s, setup: true}
  - sleep: 2s
  - ask: >-
      Three tasks are due at 1s, and up to 10 workers
      are allowed. Which of them start at 1s?
    choices:
      - right: Only backup
        why: >-
          A pool goes past its corePoolSize only when
          its queue is full, and this queue just grows.
          So mail and sync wait for w1.
      - wrong: All three
        why: >-
          The maximum only counts once the queue is
          full.
    expect: {ran: [backup]}
  - set: {workers: 3}
  - expect: {ran: [backup, mail, sync]}
  - say: >-
      With a corePoolSize of 3, two workers started at
      once and took mail and sync, each 1s late.
takeaway: >-
  The queue has no bound, so a higher maximumPoolSize
  never adds a worker. Size a scheduled pool by its
  corePoolSize.
