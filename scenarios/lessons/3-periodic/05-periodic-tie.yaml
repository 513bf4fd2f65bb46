title: A periodic task meets a tie
goal: >-
  See how a task that is queued again ranks among its
  equals.
about: >-
  The task beat was scheduled first, for 1s, at a fixed rate
  of 2s. Then a task named once was scheduled for 3s. There
  is one worker.
until: 4s
script:
  - schedule: beat
    delay: 1s
    fixed_rate: 2s
    setup: true
  - schedule: once
    delay: 3s
    setup: true
  - sleep: 1s
  - ask: >-
      beat runs at 1s and is queued again for 3s, where once
      has been waiting. Which of them is the head then?
    expect: {heap: [beat, once]}
  - say: >-
      beat is. It went into the heap later, but it kept the
      sequence number that it got when it was first
      scheduled.
  - sleep: 2s
  - expect: {ran: [beat, beat, once]}
  - say: >-
      At 3s both were due, and w1 ran beat first, then the
      task once.
takeaway: >-
  A periodic task gets a new due time for each run but keeps
  its first sequence number, so it wins every tie with a
  task scheduled after it.
