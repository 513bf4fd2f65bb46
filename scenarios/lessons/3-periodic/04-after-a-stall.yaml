title: After a stall
goal: >-
  See what becomes of the runs that a fixed-rate task
  misses.
about: >-
  It is 1s. tick is first due at 2s, at a fixed rate of 2s.
  But the only worker has just begun the task stall, which
  works until 7s.
until: 8s
script:
  - schedule: tick
    delay: 2s
    fixed_rate: 2s
    setup: true
  - schedule: stall
    delay: 1s
    takes: 6s
    setup: true
  - sleep: 1s
    setup: true
  - sleep: 6s
  - ask: >-
      tick misses 2s, 4s and 6s. How many times does it run
      when w1 comes free at 7s?
    expect: {starts: {tick: [7s, 7s, 7s]}}
  - say: >-
      Three times in a row, which the timeline shows as tick
      +2. Each run added 2s to the due time: 4s and 6s were
      already past, and only 8s lay ahead.
takeaway: >-
  A fixed-rate task makes up for every missed run, in a
  burst. Use a fixed delay if one run after a stall is
  enough.
