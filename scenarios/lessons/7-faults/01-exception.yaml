title: A heartbeat throws an exception
goal: >-
  See what one exception does to a periodic task and to its
  worker.
about: >-
  beat is due at 1s and repeats every 1s; its second run
  will throw. The task named other is due at 4s. There is
  one worker.
until: 6s
script:
  - schedule: beat
    delay: 1s
    fixed_rate: 1s
    throws: 2
    setup: true
  - schedule: other
    delay: 4s
    setup: true
  - sleep: 5s
  - ask: >-
      beat throws at 2s. Which runs have started by 5s, of
      beat and of other?
    expect: {starts: {beat: [1s, 2s], other: [4s]}}
  - say: >-
      beat ran at 1s and 2s and never again, and nothing was
      logged. w1 survived and ran other at 4s. The exception
      is stored in the future of beat.
  - get: beat
  - expect: {result: failed}
  - say: >-
      main called get on beat, and only that revealed the
      exception.
takeaway: >-
  One exception ends a periodic task silently, while the
  pool looks healthy. Catch and log exceptions inside the
  task.
