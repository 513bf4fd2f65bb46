title: No JDK caps a fixed rate, so a period of for ever can hide an overdue task
pool: {workers: 2}
until: 10s
script:
  - {schedule: tick, fixed_rate: 1s, takes: [5s, 0s]}
  - sleep: 3s
  - {schedule: far, fixed_rate: forever}
  - sleep: 7s
expect:
  starts: {tick: [0s]}
  heap: [far, tick]
