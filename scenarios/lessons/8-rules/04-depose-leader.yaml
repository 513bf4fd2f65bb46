title: Why a new head deposes the leader
goal: See why the signal alone is not enough.
about: >-
  w1 leads, with a timer for 10s, when report is due. w2
  follows, and has waited longer than w1.
pool: {workers: 2}
focus: threads
script:
  - prestart:
    setup: true
  - {schedule: report, delay: 10s, setup: true}
  - {schedule: ping, delay: 2s}
  - ask: >-
      ping is scheduled for 2s, and the signal goes to
      w2. Who sets a timer for 2s?
    choices:
      - wrong: w1
        why: Nobody wakes w1.
        click: w1
      - right: w2
        why: >-
          main cleared the leader field before it
          signalled, so w2 found the place free.
        click: w2
    expect: {timers: {w1: 10s, w2: 2s}}
  - ask: >-
      The line leader = null is struck out. ping is
      scheduled for 2s, and the signal wakes w2. Who
      sets a timer for 2s?
    choices:
      - wrong: w1
        why: Nobody wakes w1.
        click: w1
      - wrong: w2
        why: w2 sets a timer only if nobody leads.
        click: w2
      - right: Nobody
        why: >-
          w2 woke, saw that w1 still leads, and awaited
          again with no timer. The only timer is for
          10s, so ping will start 8s late.
    expect: {timers: {w1: 10s, w2: null}}
    when: broken
takeaway: >-
  A signal may wake any waiter. The old leader must lose
  its place, or a woken follower would defer to it.
broken:
  without: depose_leader
  takeaway: >-
    The signal was sent, but the woken worker deferred
    to the old leader, and ping started 8s late.
