title: When do workers start?
goal: Find out what makes the pool start a thread.
about: >-
  The corePoolSize is 3, but only w1 exists so far. ping
  is due at 1s, repeats every 1s and takes no time.
pool: {workers: 3}
until: 2s
try: {workers: 1}
script:
  - {schedule: ping, delay: 1s, fixed_rate: 1s, setup: true}
  - sleep: 2s
  - ask: >-
      One worker is plenty for ping. How many workers
      are there after its runs at 1s and 2s?
    choices:
      - wrong: One
        why: >-
          The pool never asks whether another worker is
          needed.
      - wrong: Two
        why: >-
          ping was queued again twice, and each time
          started one.
      - right: Three
        why: >-
          Each time that ping was queued again, the pool
          was below its corePoolSize and started one
          more worker, needed or not.
    expect: {workers: {w1: leader, w2: follower, w3: follower}}
takeaway: >-
  Workers do not start with the pool, or because the
  others are busy. Every task that is queued starts one,
  up to the corePoolSize.
