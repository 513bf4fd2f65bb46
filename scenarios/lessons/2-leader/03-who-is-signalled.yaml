title: Which new tasks wake a worker?
goal: Learn when scheduling a task sends a signal.
about: >-
  A is due at 4s. w1 leads, with a timer for it, and w2
  follows, with none.
pool: {workers: 2}
until: 1s
script:
  - prestart:
    setup: true
  - schedule: A
    delay: 4s
    setup: true
  - schedule: B
    delay: 6s
  - ask: >-
      B is scheduled for 6s, and w2 is idle. Does w2 wake
      and set a timer for B?
    expect: {timers: {w1: 4s, w2: null}}
  - say: >-
      No, nobody woke. A is still the head, so the timer for
      4s is still the right one.
  - schedule: C
    delay: 2s
  - ask: >-
      C is scheduled for 2s, into a heap that already holds
      two tasks. Does w2 wake this time?
    expect: {timers: {w2: 2s}}
  - say: >-
      Yes. C climbed to index 0, so main signalled, and w2
      now leads with a timer for 2s. w1 is marked deposed,
      which means that it has lost the lead.
takeaway: >-
  Only a task that becomes the head sends a signal. Landing
  at index 0 means that it is the soonest, whether or not
  the queue was empty.
