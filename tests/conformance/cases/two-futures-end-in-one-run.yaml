title: Waiters of two futures go on in the order of the cancels, not of their waits
script:
  - {schedule: a, delay: 1h}
  - {schedule: b, delay: 1h}
  - {schedule: canceller, delay: 5s, does: [{cancel: a}, {cancel: b}]}
threads:
  early: [{sleep: 1s}, {get: b}, {schedule: after b}]
  late: [{sleep: 2s}, {get: a}, {schedule: after a}]
expect: {ran: [canceller, after a, after b]}
