title: A periodic task meets a tie
goal: >-
  See how a task that is queued again ranks among its
  equals.
about: >-
  ping was scheduled first, for 1s, at a fixed rate of
  2s. Then mail was scheduled for 3s. There is one
  worker.
until: 3s
focus: heap
script:
  - {schedule: ping, delay: 1s, fixed_rate: 2s, setup: true}
  - {schedule: mail, delay: 3s, setup: true}
  - sleep: 1s
  - ask: >-
      ping runs at 1s and is queued again for 3s, where
      mail has been waiting. Which is the head then?
    choices:
      - right: ping
        why: >-
          ping went into the heap later, but it kept the
          sequenceNumber that it got when it was first
          scheduled, and that breaks the tie.
        click: 0
      - wrong: mail
        why: >-
          Ties go by the first scheduling, and not by
          the latest offer.
        click: 1
    expect: {heap: [ping, mail]}
  - sleep: 2s
  - expect: {ran: [ping, ping, mail]}
takeaway: >-
  A periodic task gets a new due time for each run but
  keeps its sequenceNumber, so it wins every tie with a
  task scheduled after it.
