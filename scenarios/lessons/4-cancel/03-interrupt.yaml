title: Cancelling a task that is running
goal: >-
  See what cancel(true), which sends an interrupt, can do to
  a run.
about: >-
  It is 1s, and two tasks run until 5s. On w1, polite is in
  a sleep. On w2, busy is in a loop that never checks for an
  interrupt.
pool: {workers: 2}
script:
  - schedule: polite
    takes: 5s
    setup: true
  - schedule: busy
    takes: 5s
    ignores_interrupt: true
    setup: true
  - sleep: 1s
    setup: true
  - cancel: polite
    interrupt: true
  - expect: {workers: {w1: follower}}
  - say: >-
      main called cancel(true) on polite, which interrupted
      w1. That ended the sleep, so w1 is free again.
  - cancel: busy
    interrupt: true
  - ask: >-
      Now busy gets cancel(true). What does its future
      report, and what is w2 doing afterwards?
    expect:
      tasks: {busy: cancelled}
      workers: {w2: running}
  - say: >-
      The future reports cancelled, yet w2 is still running
      busy, and will be until 5s. The interrupt only set a
      flag.
takeaway: >-
  cancel(true) asks a task to stop; it cannot force it. A
  cancelled future does not prove that the work has ended.
