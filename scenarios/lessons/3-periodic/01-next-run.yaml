title: Where the next run comes from
goal: Follow a periodic task through one run.
about: >-
  beat is in the heap, due at 2s. It repeats at a fixed rate
  of 3s, and each run works for 1s.
until: 7s
script:
  - schedule: beat
    delay: 2s
    fixed_rate: 3s
    takes: 1s
    setup: true
  - sleep: 2500ms
  - ask: >-
      At 2.5s, beat will be halfway through its first run.
      What is in the heap then?
    expect: {heap: []}
  - say: >-
      Nothing. beat has one entry, and w1 took it out to run
      it. The next run is not queued yet.
  - sleep: 500ms
  - ask: >-
      The run ends at 3s. With a fixed rate of 3s, for what
      time does w1 set its next timer?
    expect: {timers: {w1: 5s}}
  - say: >-
      For 5s. w1 added the period, 3s, to the old due time,
      2s, and put the same entry back into the heap.
takeaway: >-
  A periodic task is a single entry. The worker that runs it
  gives it a new due time and queues it again, only after
  the run has ended.
