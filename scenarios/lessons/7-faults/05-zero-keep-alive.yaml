title: No core worker and no keep-alive
goal: See what waiting costs when both settings are 0.
about: >-
  The core size is 0, and job is due in an hour. w1 is
  parked for one keep-alive, 1min, and uses no processor
  time.
pool: {workers: 0, keep_alive: 1min}
script:
  - schedule: job
    delay: 1h
    setup: true
  - set: {keep_alive: 0}
ask: >-
  main now sets the keep-alive to 0. Does w1 sleep until job
  is due, leave the pool, or loop without sleeping?
expect: {reason: spinning}
takeaway: >-
  w1 spins: a wait of 0 returns at once, and the last worker
  may not leave, so it burns a processor until the task is
  due. Keep a core worker, or a keep-alive above 0.
