title: Why a new head signals
goal: >-
  See what tells a sleeping worker that its timer is wrong.
about: >-
  The only worker, w1, sleeps with a timer set for 10s, when
  the task named late is due.
script:
  - schedule: late
    delay: 10s
    setup: true
  - schedule: soon
    delay: 2s
  - sleep: 2s
  - ask: >-
      soon is due at 2s, but w1 went to sleep until 10s.
      When does soon start?
    expect: {starts: {soon: [2s]}}
  - say: >-
      At 2s. main signalled when soon became the head, so w1
      woke and set a new timer.
  - say: >-
      Press Ctrl+B (Break it), or click its line in the code
      pane, to strike out signal_on_new_head. Then watch
      again: when does w1 wake?
  - ask: >-
      Without the rule, nobody tells w1 about soon. Has soon
      started by 2s?
    expect: {starts: {soon: null}, timers: {w1: 10s}}
    when: broken
  - say: >-
      No. It is due, but w1 sleeps on until the timer that
      it set for late.
    when: broken
takeaway: >-
  A sleeping worker cannot see the heap change. Without the
  signal, a due task waits for the timer of the old head.
broken:
  without: signal_on_new_head
  takeaway: >-
    With no signal, soon waited for the timer of the old
    head, and started 8s late.
