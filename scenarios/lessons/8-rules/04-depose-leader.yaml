title: Why a new head deposes the leader
goal: See why the signal alone is not enough.
about: >-
  w1 leads, with a timer set for 10s, when late is due. w2
  follows, and has waited longer than w1.
pool: {workers: 2}
script:
  - prestart:
    setup: true
  - schedule: late
    delay: 10s
    setup: true
  - schedule: soon
    delay: 2s
  - ask: >-
      soon is the new head, due at 2s. The signal goes to
      w2, not to w1. Who sets a timer for 2s?
    expect: {timers: {w1: 10s, w2: 2s}}
  - say: >-
      w2 does. main cleared the leader field before it
      signalled, so w2 found the place free.
  - sleep: 2s
  - expect: {starts: {soon: [2s]}}
  - say: >-
      Press Ctrl+B (Break it), or click its line in the code
      pane, to strike out depose_leader. Then watch again:
      what does w2 do when it wakes?
  - ask: >-
      Without the rule, w1 is still the leader when the
      signal wakes w2. Has soon started by 2s?
    expect: {starts: {soon: null}, timers: {w1: 10s, w2: null}}
    when: broken
  - say: >-
      No. w2 woke, saw a leader, and went back to sleep with
      no timer. The only timer is for 10s.
    when: broken
takeaway: >-
  A signal may wake any waiter. If the old leader kept its
  place, a woken follower would defer to it, and nobody
  would have a timer for the new head.
broken:
  without: depose_leader
  takeaway: >-
    The signal was sent, but the woken worker deferred to
    the old leader, and soon started 8s late.
