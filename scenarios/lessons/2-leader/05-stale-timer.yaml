title: A new head, with two workers asleep
goal: >-
  Follow the leader and its timer when a sooner task
  arrives.
about: >-
  The task named late is due at 10s. w1 leads, with a timer
  for it. w2 follows, and has waited longer than w1.
pool: {workers: 2}
script:
  - prestart:
    setup: true
  - schedule: late
    delay: 10s
    setup: true
  - schedule: soon
    delay: 2s
    takes: 1s
  - ask: >-
      soon is scheduled for 2s, which sends one signal.
      Which workers have a timer afterwards, and for when?
    expect: {timers: {w1: 10s, w2: 2s}}
  - say: >-
      Both do. The signal woke w2, which now leads with a
      timer for 2s. w1 is no longer the leader, but nobody
      woke it, so its timer for 10s runs on.
  - expect: {workers: {w1: follower, w2: leader}}
  - sleep: 2s
  - expect: {workers: {w1: leader, w2: running}}
  - say: >-
      w2 took soon and signalled w1, which dropped its old
      timer, looked at the head and became the leader again.
takeaway: >-
  There can be more than one timed waiter. A deposed leader
  sleeps on with its old timer, which does no harm because
  it looks at the head again on waking.
