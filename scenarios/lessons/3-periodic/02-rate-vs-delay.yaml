title: Fixed rate and fixed delay
goal: Tell the two kinds of period apart.
about: >-
  The task rate has a fixed rate of 3s, and the task gap a
  fixed delay of 3s. Both are first due at 1s, and each run
  works for 1s. There are two workers.
pool: {workers: 2}
until: 5s
script:
  - schedule: rate
    delay: 1s
    fixed_rate: 3s
    takes: 1s
    setup: true
  - schedule: gap
    delay: 1s
    fixed_delay: 3s
    takes: 1s
    setup: true
  - sleep: 5s
  - ask: >-
      Both tasks run from 1s to 2s. When does each start its
      second run?
    expect: {starts: {rate: [1s, 4s], gap: [1s, 5s]}}
  - say: >-
      rate started at 4s, which is 3s after it was last due.
      gap started at 5s, which is 3s after its last run
      ended.
  - say: >-
      So it goes on. rate is already queued for 7s, on its
      timetable of 1s, 4s, 7s. gap will end at 6s and be due
      at 9s: it slips by the 1s that each run takes.
takeaway: >-
  Fixed rate counts from the last due time, so it keeps to a
  timetable. Fixed delay counts from the end of the last
  run, so it keeps a pause between runs.
