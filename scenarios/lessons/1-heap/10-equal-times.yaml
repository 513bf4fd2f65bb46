title: When the keys are times
goal: See how the executor orders tasks in its heap.
about: >-
  It is 2s. At 0s the thread main scheduled the tasks A, B
  and C, in that order, each with a delay of 5s. The worker
  thread w1 waits to run them.
script:
  - schedule: A
    delay: 5s
    setup: true
  - schedule: B
    delay: 5s
    setup: true
  - schedule: C
    delay: 5s
    setup: true
  - sleep: 2s
    setup: true
  - schedule: D
    delay: 3s
  - say: >-
      main has added D, with a delay of only 3s, but 2s
      later than the others. Its key is the time at which it
      is due: 5s, like theirs.
  - sleep: 3s
  - ask: >-
      All four tasks are due at 5s, and D had the shortest
      delay. In which order do they run?
    expect: {ran: [A, B, C, D]}
  - say: >-
      A, B, C, D: the order in which they were scheduled.
      Each task got a sequence number on arrival, and the
      lower number wins a tie.
takeaway: >-
  Tasks are ordered by due time and then by sequence number.
  The delay is used only to work out the due time.
