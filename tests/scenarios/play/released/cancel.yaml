pool: {workers: 2, remove_on_cancel: true}
script: [{schedule: A, delay: 1s, takes: 1s}, {sleep: 1s}, {cancel: A, interrupt: true}, shutdown]
threads: {other: [{sleep: 1s}, {cancel: A}, {get: A}]}
expect: {ran: [A]}
departures:
  - {thread: clock, at: moves, run: other}
  - {thread: other, at: leaves, occurrence: 2, run: other}
