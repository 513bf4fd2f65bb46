title: Fixed rate and fixed delay
goal: Tell the two kinds of period apart.
about: >-
  ping has a fixed rate of 3s, and scan a fixed delay of
  3s. Both are first due at 1s, and each run works for
  1s.
pool: {workers: 2}
until: 5s
try: fixed_delay
script:
  - {schedule: ping, delay: 1s, fixed_rate: 3s, takes: 1s, setup: true}
  - {schedule: scan, delay: 1s, fixed_delay: 3s, takes: 1s, setup: true}
  - sleep: 5s
  - ask: >-
      Both tasks run from 1s to 2s. When does each start
      its second run?
    choices:
      - wrong: Both at 4s
        why: >-
          Only one of them ignores how long the run
          took.
      - right: ping at 4s, scan at 5s
        why: >-
          ping counts from its last due time: 1s + 3s =
          4s. scan counts from the end of its run: 2s +
          3s = 5s. Any free worker may take either.
      - wrong: Both at 5s
        why: A fixed rate ignores how long the run took.
    expect: {starts: {ping: [1s, 4s], scan: [1s, 5s]}}
takeaway: >-
  A fixed rate counts from the last due time, so it
  keeps to a timetable. A fixed delay counts from the
  end of the last run, so it keeps a pause.
