script: [{schedule: A}]
threads: {closer: [shutdown]}
without: [rescue_stranded_task]
departures:
  - {thread: main, at: offer.lock, run: closer}
  - {thread: closer, at: try_terminate.atomic, occurrence: 2, run: main}
  - {thread: main, at: enqueue.atomic, occurrence: 2, run: closer}
