title: Cancelling the head, with removal on
goal: >-
  See what remove_on_cancel changes, and what it leaves
  alone.
about: >-
  This pool has the setting turned on. A, B and C are due at
  2s, 4s and 6s, and w1 leads with a timer for 2s.
pool: {remove_on_cancel: true}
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
      A is cancelled. What is in the heap afterwards, and
      for what time is the timer of w1 set?
    expect: {heap: [B, C], timers: {w1: 2s}}
  - say: >-
      B and C. A left the heap at once, but the timer is
      still set for 2s, because a removal sends no signal.
  - sleep: 2s
  - expect: {ran: [], timers: {w1: 4s}}
  - say: >-
      At 2s, w1 woke on the timer that it had set for A, saw
      that B is not due and set a timer for 4s. Waking too
      early is safe.
takeaway: >-
  With remove_on_cancel, a cancelled task leaves the heap at
  once. Nobody needs waking, because a removal can never
  make the head sooner.
