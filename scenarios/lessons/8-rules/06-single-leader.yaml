title: Why only one worker has a timer
goal: See what the leader saves.
about: >-
  The only task, ping, is due at 1s. Three workers wait
  for it.
pool: {workers: 3}
script:
  - {schedule: ping, delay: 1s, setup: true}
  - prestart:
    setup: true
  - sleep: 1s
  - ask: ping falls due at 1s. How many workers wake?
    choices:
      - right: One
        why: >-
          Only the leader, w1, had a timer. w2 and w3
          waited on.
      - wrong: All three
        why: The followers have no timers.
    expect: {starts: {ping: [1s]}}
  - ask: >-
      The test for a leader is struck out, so every
      waiter sets a timer. What happens to ping at 1s?
    choices:
      - wrong: It runs three times
        why: >-
          The first worker removes it from the heap
          under the lock.
      - right: It runs once, on time
        why: >-
          Nothing breaks. But all three timers fired,
          and w2 and w3 woke only to find the heap
          empty: two wasted wake-ups.
    expect: {starts: {ping: [1s]}}
    when: broken
takeaway: >-
  The leader saves work: one task wakes one worker.
broken:
  without: single_leader
  takeaway: >-
    The leader is not needed for a correct result.
    Without it, all the idle workers but one wake for
    nothing.
