title: A run longer than its period
goal: >-
  See what spare workers do for a task that cannot keep up.
about: >-
  slow is first due at 1s and has a fixed rate of 1s, but
  each run works for 3s. Three workers are idle.
pool: {workers: 3}
until: 7s
script:
  - prestart:
    setup: true
  - schedule: slow
    delay: 1s
    fixed_rate: 1s
    takes: 3s
    setup: true
  - sleep: 6s
  - ask: >-
      slow should start every second, and three workers are
      free. When do its runs start, up to 6s?
    expect: {starts: {slow: [1s, 4s]}}
  - say: >-
      Only at 1s and 4s. While slow runs, its one entry is
      out of the heap, so the two idle workers have nothing
      to take.
  - expect: {heap: []}
takeaway: >-
  Runs of one periodic task never overlap, and never pile up
  in the queue. A task that overruns just starts later and
  later.
