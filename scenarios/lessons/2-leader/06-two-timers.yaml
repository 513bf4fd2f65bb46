title: Two timers for one task
goal: Find out what being the leader entitles a worker to.
about: >-
  It is 9s, and the task named late is due at 10s. w3 leads.
  w1 was deposed by a sooner task, now done, and still has
  its old timer for 10s.
pool: {workers: 3}
script:
  - prestart:
    setup: true
  - schedule: late
    delay: 10s
    takes: 1s
    setup: true
  - schedule: soon
    delay: 2s
    takes: 1s
    setup: true
  - sleep: 9s
    setup: true
  - expect:
      workers: {w1: follower, w3: leader}
      timers: {w1: 10s, w3: 10s}
  - sleep: 1s
  - ask: >-
      Both timers fire at 10s, and w1 happens to get the
      lock first. Who takes it: w1, or the leader w3?
    expect: {workers: {w1: running, w3: follower}}
  - say: >-
      w1 does. It found the head due and took it, without
      asking who leads. w3 found the heap empty and went
      back to sleep.
takeaway: >-
  To lead is only to hold a timer. Whichever worker finds
  the head due takes it, so on real threads either of the
  two may win.
