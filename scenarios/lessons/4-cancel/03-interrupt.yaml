title: Cancelling a task that is running
goal: >-
  See what cancel(true), which sends an interrupt, can
  do to a run.
about: >-
  It is 1s, and two tasks run until 5s. On w1, fetch is
  in Thread.sleep. On w2, crunch is in a loop that never
  checks for an interrupt.
pool: {workers: 2}
focus: timeline
script:
  - {schedule: fetch, takes: 5s, setup: true}
  - {schedule: crunch, takes: 5s, ignores_interrupt: true, setup: true}
  - {sleep: 1s, setup: true}
  - {cancel: fetch, interrupt: true}
  - expect: {workers: {w1: follower}}
  - say: >-
      cancel(true) interrupted w1. Thread.sleep threw
      InterruptedException, which ended fetch, so w1 is
      free again.
  - {cancel: crunch, interrupt: true}
  - ask: >-
      Now crunch gets cancel(true). What does its future
      report, and what is w2 doing afterwards?
    choices:
      - wrong: Cancelled, and w2 is free
        why: Nothing can force a thread to stop.
      - right: Cancelled, and w2 runs on
        why: >-
          The future is cancelled at once, but the
          interrupt only set a flag. crunch never looks
          at it, and keeps w2 until 5s.
      - wrong: Not cancelled, as it is running
        why: >-
          cancel() succeeds on any future that has not
          ended.
    expect: {tasks: {crunch: cancelled}, workers: {w2: running}}
takeaway: >-
  cancel(true) asks a task to stop; it cannot force it.
  A cancelled future does not prove that the work has
  ended.
