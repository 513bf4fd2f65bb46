title: Which new tasks wake a worker?
goal: Learn when scheduling a task sends a signal.
about: >-
  mail is due at 4s. w1 leads, with a timer for it, and
  w2 follows, with none.
pool: {workers: 2}
until: 1s
script:
  - prestart:
    setup: true
  - {schedule: mail, delay: 4s, setup: true}
  - {schedule: report, delay: 6s}
  - ask: >-
      report is scheduled for 6s, and w2 is idle. Who
      wakes?
    choices:
      - wrong: w1
        why: offer() does not signal for every task.
        click: w1
      - wrong: w2, to set a timer for 6s
        why: Only the head gets a timer.
        click: w2
      - right: Nobody
        why: >-
          mail is still the head, so the timer for 4s is
          still right.
    expect: {timers: {w1: 4s, w2: null}}
  - {schedule: ping, delay: 2s}
  - ask: >-
      ping is scheduled for 2s, into a heap that holds
      two tasks. Who wakes this time?
    choices:
      - wrong: w1, the leader
        why: >-
          A signal goes to the longest waiter, leader or
          not.
        click: w1
      - right: w2
        why: >-
          ping became the head, so main signalled. w2
          had waited longest, and now leads with a timer
          for 2s. w1 has lost the lead.
        click: w2
      - wrong: "Nobody: the heap was not empty"
        why: >-
          What counts is whether the new task is the
          head.
    expect: {timers: {w2: 2s}}
takeaway: >-
  Only a task that becomes the head sends a signal,
  whether or not the queue was empty.
