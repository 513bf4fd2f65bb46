title: Where the next run comes from
goal: Follow a periodic task through one run.
about: >-
  ping is in the heap, due at 2s. It repeats at a fixed
  rate of 3s, and each run works for 1s.
until: 6s
try: fixed_delay
script:
  - {schedule: ping, delay: 2s, fixed_rate: 3s, takes: 1s, setup: true}
  - sleep: 2500ms
  - ask: >-
      At 2.5s, ping will be halfway through its first
      run. What is in the heap then?
    choices:
      - right: Nothing
        why: >-
          ping has one entry, and w1 took it out to run
          it. The next run is queued only when this one
          ends.
      - wrong: The next run of ping
        why: That is queued only when this run ends.
      - wrong: All its future runs
        why: A periodic task has just one entry.
    expect: {heap: []}
  - sleep: 500ms
  - ask: The run ends at 3s. When is ping due next?
    choices:
      - wrong: At 3s
        why: >-
          A fixed rate counts from the first due time,
          and not from 0s.
      - right: At 5s
        why: >-
          w1 added the period, 3s, to the old due time,
          2s, and put the same entry back into the heap.
      - wrong: At 6s
        why: >-
          That would be a fixed delay, which counts from
          the end of the run.
    expect: {timers: {w1: 5s}}
takeaway: >-
  A periodic task is a single entry. The worker that
  runs it gives it a new due time and queues it again,
  only after the run has ended.
