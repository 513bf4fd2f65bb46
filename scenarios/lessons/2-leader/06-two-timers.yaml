title: Two timers for one task
goal: >-
  Find out what being the leader entitles a worker to.
about: >-
  It is 9s, and report is due at 10s. w3 leads. w1 was
  deposed by ping, which is now done, and still has its
  old timer for 10s.
pool: {workers: 3}
until: 10500ms
script:
  - prestart:
    setup: true
  - {schedule: report, delay: 10s, takes: 1s, setup: true}
  - {schedule: ping, delay: 2s, takes: 1s, setup: true}
  - {sleep: 9s, setup: true}
  - expect: {timers: {w1: 10s, w3: 10s}}
  - sleep: 1s
  - ask: >-
      Both timers fire at 10s, and w1 happens to get the
      lock first. Who runs report?
    choices:
      - right: w1
        why: >-
          w1 found the head due and took it, without
          asking who leads. w3 then found the heap
          empty, and awaits again.
        click: w1
      - wrong: w3, the leader
        why: The leader has no claim to the task.
        click: w3
      - wrong: Both
        why: >-
          w1 removed report from the heap while it held
          the lock.
    expect: {workers: {w1: running, w3: follower}}
takeaway: >-
  To lead is only to hold a timer. Whichever worker
  finds the head due takes it, so on real threads either
  of the two may win.
