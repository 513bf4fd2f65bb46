title: Why every delay is capped
goal: See the huge delay that overflowFree misses.
about: >-
  It is 2s. tick has a fixed rate of 1s, but its first
  run lasts until 3s, so the heap is empty.
until: 3s
script:
  - {schedule: tick, fixed_rate: 1s, takes: [3s, 1s], setup: true}
  - {sleep: 2s, setup: true}
  - {schedule: expiry, delay: forever}
  - sleep: 1s
  - ask: >-
      expiry asked for the largest delay. At 3s tick
      returns, overdue since 1s. Does it run again?
    choices:
      - right: "Yes"
        why: >-
          The cap halved the delay of expiry, so the
          difference of the two due times fits in 64
          bits.
      - wrong: "No"
        why: >-
          The cap keeps the subtraction from
          overflowing.
    expect: {starts: {tick: [0s, 3s]}}
  - ask: >-
      The cap is struck out, as in JDK 8 to 23. At 3s
      tick returns, overdue since 1s, and is compared
      with expiry. Does it run again?
    choices:
      - wrong: "Yes: it is due 292 years sooner"
        why: That difference does not fit in 64 bits.
      - right: "No"
        why: >-
          Subtracting the due times overflowed, so tick
          was sorted behind expiry. overflowFree
          shortens a delay only if the head is overdue,
          and the heap was empty.
    expect: {starts: {tick: [0s]}, heap: [expiry, tick]}
    when: broken
takeaway: >-
  overflowFree checks a huge delay against the head
  alone. A running periodic task is not in the heap, so
  only the cap protects it.
broken:
  without: delay_cap
  takeaway: >-
    This is what JDK 8 to 23 do: one huge delay can stop
    a periodic task that is running behind time.
