title: When the keys are times
goal: See how the pool orders tasks in its heap.
about: >-
  It is 2s. At 0s, main scheduled mail and then sync,
  each with a delay of 5s. The key of a task is the time
  at which it is due.
focus: heap
script:
  - {schedule: mail, delay: 5s, setup: true}
  - {schedule: sync, delay: 5s, setup: true}
  - {sleep: 2s, setup: true}
  - {schedule: ping, delay: 3s}
  - sleep: 3s
  - ask: >-
      All three are due at 5s, and ping had the shortest
      delay. In which order do they run?
    choices:
      - wrong: ping, mail, sync
        why: >-
          The delay only serves to work out the due
          time, and is then forgotten.
      - right: mail, sync, ping
        why: >-
          The due times tie, so the order of scheduling
          decides: each task got a sequenceNumber on
          arrival, and the lower one wins.
      - wrong: In any order
        why: >-
          Ties are broken by a rule, and not by chance.
    expect: {ran: [mail, sync, ping]}
takeaway: >-
  Tasks are ordered by due time and then by
  sequenceNumber. The delay is used only to work out the
  due time.
