title: Why a new head signals
goal: >-
  See what tells a waiting worker that its timer is
  wrong.
about: >-
  The only worker, w1, awaits with a timer for 10s, when
  report is due.
focus: threads
script:
  - {schedule: report, delay: 10s, setup: true}
  - {schedule: ping, delay: 2s}
  - ask: >-
      ping is scheduled for 2s. For when is the timer of
      w1 set afterwards?
    choices:
      - right: For 2s
        why: >-
          main signalled when ping became the head, so
          w1 woke and set a new timer.
      - wrong: Still for 10s
        why: The signal woke w1.
    expect: {timers: {w1: 2s}}
  - ask: >-
      The signal in offer is struck out, and ping is
      scheduled for 2s. When will w1 wake?
    choices:
      - wrong: At 2s
        why: >-
          A waiting thread cannot see the heap change.
      - right: At 10s
        why: >-
          Nobody told w1 about ping, so it waits on with
          the timer that it set for report. ping will
          start 8s late.
    expect: {timers: {w1: 10s}}
    when: broken
takeaway: >-
  A waiting worker cannot see the heap change, so a new
  head signals.
broken:
  without: signal_on_new_head
  takeaway: >-
    With no signal, ping waited for the timer of the old
    head, and started 8s late.
