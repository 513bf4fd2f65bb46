title: Why a worker signals as it leaves
goal: See who watches the head once the leader has gone.
about: >-
  A is due at 1s and works for 5s. B is due at 2s. w1 leads,
  and w2 follows with no timer.
pool: {workers: 2}
script:
  - schedule: A
    delay: 1s
    takes: 5s
    setup: true
  - schedule: B
    delay: 2s
    setup: true
  - sleep: 2s
  - ask: >-
      w1 is busy with A from 1s to 6s, and w2 went to sleep
      with no timer. When does B start?
    expect: {starts: {B: [2s]}}
  - say: >-
      At 2s. w1 signalled as it left with A, so w2 woke and
      set a timer for B.
  - say: >-
      Press Ctrl+B (Break it), or click its line in the code
      pane, to strike out signal_after_take. Then watch
      again: how long does B wait?
  - ask: >-
      Without the rule, w1 leaves with A and signals nobody.
      Has B started by 2s?
    expect: {starts: {B: null}, workers: {w1: running, w2: follower}}
    when: broken
  - say: >-
      No. w2 is free, but it has no timer and nobody has
      woken it.
    when: broken
takeaway: >-
  Followers have no timers, so a worker that leaves must
  wake one. Otherwise a due task waits beside an idle
  worker.
broken:
  without: signal_after_take
  takeaway: >-
    B waited 4s for the busy worker, while the other one
    slept.
