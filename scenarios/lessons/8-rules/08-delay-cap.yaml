title: Why every delay is capped
goal: See the huge delay that overflowFree misses.
about: >-
  It is 2s. tick has a fixed rate of 1s, but its first run
  lasts until 3s, so the heap is empty.
until: 3s
script:
  - schedule: tick
    fixed_rate: 1s
    takes: [3s, 1s]
    setup: true
  - sleep: 2s
    setup: true
  - schedule: far
    delay: forever
  - sleep: 1s
  - ask: >-
      far asked for the largest delay. At 3s tick returns,
      overdue since 1s, and one due time is subtracted from
      the other. Does tick run again?
    expect: {starts: {tick: [0s, 3s]}}
  - say: >-
      Yes. The cap halved the delay of far, so the
      difference fits in 64 bits.
  - say: >-
      Press Ctrl+B (Break it), or click its line in the code
      pane, to strike out delay_cap. That leaves
      overflowFree, as in JDK 8 to 23. Watch again: where
      does tick land?
  - ask: >-
      Without the cap, far keeps the largest delay. At 3s
      tick returns, overdue since 1s. Does it run again?
    expect: {starts: {tick: [0s]}, heap: [far, tick]}
    when: broken
  - say: >-
      No. The heap was empty when far arrived, so
      overflowFree left its delay alone. The subtraction
      overflowed, and tick was sorted behind far.
    when: broken
takeaway: >-
  overflowFree checks a huge delay against the head alone. A
  running periodic task is not in the heap, so only the cap
  keeps it from being sorted behind far.
broken:
  without: delay_cap
  takeaway: >-
    This is what JDK 8 to 23 do: one huge delay can stop a
    periodic task that is running behind time.
