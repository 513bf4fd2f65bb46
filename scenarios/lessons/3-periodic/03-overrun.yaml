title: A run longer than its period
goal: >-
  See what spare workers do for a task that cannot keep
  up.
about: >-
  sync is first due at 1s and has a fixed rate of 1s,
  but each run works for 3s. Three workers are idle.
pool: {workers: 3}
until: 6s
try: fixed_delay
script:
  - prestart:
    setup: true
  - {schedule: sync, delay: 1s, fixed_rate: 1s, takes: 3s, setup: true}
  - sleep: 6s
  - ask: >-
      sync should start every second, and three workers
      are free. When do its runs start, up to 6s?
    choices:
      - wrong: Every second, side by side
        why: A task never runs beside itself.
      - right: At 1s and 4s
        why: >-
          While sync runs, its one entry is out of the
          heap, so idle workers have nothing to take.
          The run due at 2s started 2s late.
      - wrong: At 1s and 5s
        why: That would be a fixed delay of 1s.
    expect: {starts: {sync: [1s, 4s]}}
  - expect: {heap: []}
takeaway: >-
  Runs of one periodic task never overlap, and never
  pile up in the queue. A task that overruns just starts
  later and later.
