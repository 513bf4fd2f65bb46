title: A pool with a core size of zero
goal: See how a pool behaves with no core workers.
about: >-
  The core size is 0, and there is no worker and no task
  yet. A worker beyond the core size is a spare. The
  keep-alive, how long a spare may idle, is 2s.
pool: {workers: 0, keep_alive: 2s}
script:
  - prestart:
    setup: true
  - schedule: job
    delay: 5s
  - sleep: 5s
  - ask: >-
      job is due at 5s, and w1 is a spare worker with a
      keep-alive of 2s. Does job run, and if so, when?
    expect: {starts: {job: [5s]}}
  - say: >-
      Yes, on time at 5s. The last worker may not leave
      while a task is queued, so w1 slept from 0s to 2s,
      then to 4s, then to 5s.
  - sleep: 2s
  - expect: {workers: {}}
  - say: >-
      With the heap empty, w1 left after one more
      keep-alive.
takeaway: >-
  A pool of zero still keeps one worker while it has tasks.
  That worker wakes once in each keep-alive, and is parked
  in between.
