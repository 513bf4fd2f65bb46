title: A sooner task arrives
goal: >-
  See how a waiting worker copes with a change of plan.
about: >-
  The only worker, w1, is the leader. It awaits with a
  timer for 10s, when report is due.
until: 2s
try: signal_on_new_head
script:
  - {schedule: report, delay: 10s, setup: true}
  - {schedule: ping, delay: 2s}
  - ask: >-
      ping is scheduled for 2s while w1 waits. Which
      timers does w1 have afterwards?
    choices:
      - right: One, for 2s
        why: >-
          ping became the head, so main signalled. w1
          woke early, looked at the head again and set a
          new timer.
      - wrong: One, still for 10s
        why: Then ping would start 8s late.
      - wrong: Two, for 2s and 10s
        why: A worker waits for the head alone.
    expect: {timers: {w1: 2s}}
  - sleep: 2s
  - expect: {ran: [ping], timers: {w1: 10s}}
  - say: >-
      ping ran on time, and w1 has set its timer for 10s
      again.
takeaway: >-
  A new head clears the leader and sends a signal. A
  worker that wakes never trusts what it saw before; it
  looks at the head again.
