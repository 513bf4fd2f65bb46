title: A new head, with two workers waiting
goal: >-
  Follow the leader and its timer when a sooner task
  arrives.
about: >-
  report is due at 10s. w1 leads, with a timer for it.
  w2 follows, and has waited longer than w1.
pool: {workers: 2}
until: 2s
try: depose_leader
script:
  - prestart:
    setup: true
  - {schedule: report, delay: 10s, setup: true}
  - {schedule: ping, delay: 2s, takes: 1s}
  - ask: >-
      Which workers have a timer once ping is scheduled
      for 2s?
    choices:
      - wrong: w1 only
        why: >-
          The one signal goes to the longest waiter,
          which is w2.
        click: w1
      - wrong: w2 only
        why: Clearing the leader field does not wake w1.
        click: w2
      - right: Both
        why: >-
          offer() set leader to null and signalled w2,
          which now leads with a timer for 2s. Nobody
          woke w1, so its timer for 10s runs on.
    expect: {timers: {w1: 10s, w2: 2s}}
  - expect: {workers: {w1: follower, w2: leader}}
  - sleep: 2s
  - expect: {workers: {w1: leader, w2: running}}
  - say: >-
      w2 took ping and signalled w1, which dropped its
      old timer, looked at the head and became the
      leader again.
takeaway: >-
  There can be more than one timer. A deposed leader
  waits on with its old one, which does no harm: it
  looks at the head again when it wakes.
