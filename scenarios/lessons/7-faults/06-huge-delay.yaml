title: A delay of for ever
goal: >-
  See whether the largest delay can upset the heap's
  order.
about: >-
  It is 3s. tick has a fixed rate of 2s, but its first
  run lasts until 5s, so it is out of the heap and
  behind time.
until: 5s
try: delay_cap
script:
  - {schedule: tick, fixed_rate: 2s, takes: [5s, 0s], setup: true}
  - {sleep: 3s, setup: true}
  - {schedule: expiry, delay: forever}
  - say: >-
      expiry asked for the largest delay, about 292
      years, and was given half of that. Due times are
      compared by subtracting one from the other.
  - sleep: 2s
  - ask: >-
      tick returns to the heap at 5s, overdue since 2s,
      and is compared with expiry. Does tick run again?
    choices:
      - right: Yes, at once
        why: >-
          The delay of expiry was capped, so the
          subtraction could not overflow. tick climbed
          past expiry, and made up the runs that were
          due at 2s and 4s.
      - wrong: "No: the subtraction overflows"
        why: It would on JDK 8 to 23, which have no cap.
    expect: {starts: {tick: [0s, 5s, 5s]}}
takeaway: >-
  Newer JDKs cap every delay. On JDK 8 to 23 the
  subtraction overflows here, and tick is sorted behind
  expiry and never runs again.
