title: When do workers start?
goal: Find out what makes the pool start a thread.
about: >-
  The core size, the number of workers that the pool keeps,
  is 3, but only w1 exists so far. beat is due at 1s,
  repeats every 1s and takes no time.
pool: {workers: 3}
until: 2s
script:
  - schedule: beat
    delay: 1s
    fixed_rate: 1s
    setup: true
  - sleep: 2s
  - ask: >-
      One worker is plenty for beat. How many workers are
      there after its runs at 1s and 2s?
    expect:
      workers: {w1: leader, w2: follower, w3: follower}
  - say: >-
      Three. Each time beat was queued again, the pool was
      below its core size and started one more worker,
      needed or not.
takeaway: >-
  Workers do not start with the pool, or because the others
  are busy. Every enqueue starts one, up to the core size,
  even when a periodic task is queued again.
