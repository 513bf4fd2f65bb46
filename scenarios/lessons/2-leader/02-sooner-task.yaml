title: A sooner task arrives
goal: See how a sleeping worker copes with a change of plan.
about: >-
  The only worker, w1, is the leader. It sleeps with a timer
  set for 10s, when the task named late is due.
script:
  - schedule: late
    delay: 10s
    setup: true
  - schedule: soon
    delay: 2s
  - ask: >-
      soon is scheduled for 2s while w1 sleeps. For what
      time is the timer of w1 set afterwards?
    expect: {timers: {w1: 2s}}
  - say: >-
      For 2s. soon became the head, so main signalled. w1
      woke early, looked at the head again and set a new
      timer.
  - sleep: 2s
  - expect: {ran: [soon], timers: {w1: 10s}}
  - say: >-
      soon ran on time, and w1 has set its timer for 10s
      again.
takeaway: >-
  A new head clears the leader and sends a signal. A worker
  that wakes never trusts what it saw before; it looks at
  the head again.
