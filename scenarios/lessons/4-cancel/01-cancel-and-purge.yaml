title: What cancel does to the heap
goal: Follow a task after it is cancelled.
about: >-
  A, B and C are due at 2s, 4s and 6s. The pool has one
  worker and its default settings.
script:
  - schedule: A
    delay: 2s
    setup: true
  - schedule: B
    delay: 4s
    setup: true
  - schedule: C
    delay: 6s
    setup: true
  - cancel: A
  - ask: >-
      A is cancelled. Which tasks are in the heap
      afterwards?
    expect: {heap: [A, B, C]}
  - say: >-
      All three, with A crossed out. cancel only marked its
      future, the object that reports the outcome of a task.
      w1 still has a timer for A.
  - sleep: 2s
  - expect: {heap: [B, C], ran: []}
  - say: >-
      At 2s, w1 woke and took A, only to find it cancelled.
      Next we cancel C and call purge, which sweeps out
      cancelled tasks.
  - cancel: C
  - purge
  - expect: {heap: [B]}
  - say: >-
      purge took C out long before it was due. Only B is
      left.
takeaway: >-
  By default a cancelled task stays in the heap until it is
  due, although it will never run. purge removes such tasks
  early.
