title: After a stall
goal: >-
  See what becomes of the runs that a fixed-rate task
  misses.
about: >-
  It is 1s. tick is first due at 2s, at a fixed rate of
  2s. But the only worker has just begun backup, which
  works until 7s.
until: 8s
try: fixed_delay
script:
  - {schedule: tick, delay: 2s, fixed_rate: 2s, setup: true}
  - {schedule: backup, delay: 1s, takes: 6s, setup: true}
  - {sleep: 1s, setup: true}
  - sleep: 6s
  - ask: >-
      tick misses 2s, 4s and 6s. How many times does it
      run when w1 comes free at 7s?
    choices:
      - wrong: "Not at all: it waits for 8s"
        why: A fixed rate never skips a missed run.
      - wrong: Once
        why: >-
          After that run it is due at 4s, which has
          passed too.
      - right: Three times
        why: >-
          Each run added 2s to the due time. 4s and 6s
          had already passed, so tick ran again at once,
          until it was due at 8s.
    expect: {starts: {tick: [7s, 7s, 7s]}}
takeaway: >-
  A fixed rate makes up for every missed run, in a
  burst. Use a fixed delay if one run after a stall is
  enough.
