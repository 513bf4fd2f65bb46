title: A run with no until lasts for the runs that its file singles out
pool: {workers: 2}
script:
  - {schedule: beat, fixed_rate: 1s, throws: 20}
  - {schedule: slow, fixed_delay: 1s, takes: [2s, 2s, 2s, 2s, 2s, 2s, 2s, 2s, 2s, 0s]}
expect:
  tasks: {beat: failed}
  at: 27s
