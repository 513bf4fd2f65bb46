title: Idle workers that may time out
goal: See how allowCoreThreadTimeOut affects a delayed task.
about: >-
  That setting lets a core worker leave after idling, here
  for 1s. The core size is 2. w1 runs the task named long
  until 8s. w2 is idle, and beat is due at 3s.
pool: {workers: 2, keep_alive: 1s, idle_timeout: true}
script:
  - schedule: long
    takes: 8s
    setup: true
  - schedule: beat
    delay: 3s
    setup: true
  - sleep: 8s
  - ask: >-
      beat is due at 3s, and the pool has room for two
      workers. When does beat start?
    expect: {starts: {beat: [8s]}}
  - say: >-
      At 8s, which is 5s late. w2 left at 1s, since it was
      not the last worker. Nothing was queued after that, so
      nothing started a new one.
takeaway: >-
  A task that falls due does not start a worker. Leave
  allowCoreThreadTimeOut off in a scheduled pool, or a task
  may find every remaining worker busy.
