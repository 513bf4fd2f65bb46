title: Idle workers that may time out
goal: >-
  See how allowCoreThreadTimeOut affects a delayed task.
about: >-
  Here even a core worker leaves after idling for 1s. w1
  runs backup until 8s. w2 is idle, and ping is due at
  3s.
pool: {workers: 2, keep_alive: 1s, idle_timeout: true}
until: 8s
try: {idle_timeout: false}
script:
  - {schedule: backup, takes: 8s, setup: true}
  - {schedule: ping, delay: 3s, setup: true}
  - sleep: 8s
  - ask: >-
      ping is due at 3s, and the corePoolSize is 2. When
      does ping start?
    choices:
      - wrong: At 3s, on w2
        why: By 3s there is no w2.
      - wrong: At 3s, on a new worker
        why: >-
          Only queueing a task starts a worker; falling
          due does not.
      - right: At 8s
        why: >-
          w2 left at 1s, since it was not the last
          worker. Nothing was queued after that, so no
          new one started, and ping waited for w1.
    expect: {starts: {ping: [8s]}}
takeaway: >-
  A task that falls due does not start a worker. Leave
  allowCoreThreadTimeOut off in a scheduled pool, or a
  task may find every remaining worker busy.
