title: No core worker and no keep-alive
goal: See what waiting costs when both settings are 0.
about: >-
  The corePoolSize is 0, and report is due in an hour.
  w1 awaits for one keepAliveTime, 1min, and uses no
  processor time.
pool: {workers: 0, keep_alive: 1min}
try: {workers: 1}
script:
  - {schedule: report, delay: 1h, setup: true}
  - set: {keep_alive: 0}
takeaway: >-
  A wait of 0 returns at once, and the last worker may
  not leave. Keep a core worker, or a keepAliveTime
  above 0.
ask: >-
  main now sets the keepAliveTime to 0. What does w1 do
  for the next hour?
choices:
  - wrong: It awaits until report is due
    why: >-
      A spare worker never waits longer than the
      keepAliveTime.
  - wrong: It leaves the pool
    why: >-
      The last worker may not leave while a task is
      queued.
  - right: It loops without waiting
    why: >-
      Its poll() times out at once, but as the last
      worker it must stay, so it polls again. It burns a
      processor until report is due.
expect: {reason: spinning}
