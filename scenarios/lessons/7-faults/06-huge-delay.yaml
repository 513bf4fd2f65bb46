title: A delay of for ever
goal: >-
  See whether the largest delay can upset the heap's order.
about: >-
  It is 3s. tick has a fixed rate of 2s, but its first run
  lasts from 0s to 5s, so it is out of the heap and behind
  time.
until: 5s
script:
  - schedule: tick
    fixed_rate: 2s
    takes: [5s, 0s]
    setup: true
  - sleep: 3s
    setup: true
  - schedule: far
    delay: forever
  - say: >-
      A new task, far, asked for the largest delay, about
      292 years, and was given half of that. Due times are
      compared by subtracting one from the other.
  - sleep: 2s
  - ask: >-
      tick returns to the heap at 5s, overdue since 2s, and
      is compared with far. Does tick run again?
    expect: {starts: {tick: [0s, 5s, 5s]}}
  - say: >-
      Yes, twice, for 2s and 4s. Because every delay is
      capped, the subtraction could not overflow, and tick
      climbed past far.
  - say: >-
      JDK 8 to 23 have no cap. Their guard, overflowFree,
      checks a new delay against the head alone, and at 3s
      the heap was empty.
  - say: >-
      On those JDKs, unlike in this picture, the subtraction
      overflows, tick is sorted behind far, and it does not
      run again.
takeaway: >-
  overflowFree cannot see a periodic task that is running,
  so it does not make a huge delay safe. A cap on every
  delay does.
