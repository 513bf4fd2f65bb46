title: Leave a stale timer
about: >-
  Change the script so that at 1s a worker that is no longer the leader
  still sleeps on the timer that it set as leader. The pool and the time limit are fixed.
pool: {workers: 2}
until: 1s
script:
  - prestart
  - {schedule: A, delay: 5s}
  - {schedule: B, delay: 10s}
expect:
  at: 1s
  stale_timers: {at_least: 1}
