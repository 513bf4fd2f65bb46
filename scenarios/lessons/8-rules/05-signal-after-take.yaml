title: Why a worker signals as it leaves
goal: See who watches the head once the leader has gone.
about: >-
  backup is due at 1s and works for 5s. ping is due at
  2s. w1 leads, and w2 follows with no timer.
pool: {workers: 2}
focus: threads
script:
  - {schedule: backup, delay: 1s, takes: 5s, setup: true}
  - {schedule: ping, delay: 2s, setup: true}
  - sleep: 2500ms
  - ask: >-
      w1 is busy with backup from 1s to 6s. Has ping
      started by 2.5s?
    choices:
      - right: Yes, on w2
        why: >-
          w1 signalled as it left with backup, so w2
          woke and set a timer for ping.
      - wrong: "No"
        why: w1 signals as it leaves the queue.
    expect: {starts: {ping: [2s]}}
  - ask: >-
      The signal at the end of take is struck out. w1
      leaves with backup at 1s. Has ping started by
      2.5s?
    choices:
      - wrong: Yes, on w2
        why: >-
          A waiting thread cannot see that the head is
          due.
      - right: "No"
        why: >-
          w2 is free, but it has no timer and nobody has
          woken it. ping is overdue, and must wait for
          w1.
    expect: {starts: {ping: null}, workers: {w1: running, w2: follower}}
    when: broken
takeaway: >-
  Followers have no timers, so a worker that leaves must
  wake one.
broken:
  without: signal_after_take
  takeaway: >-
    ping waited 4s for the busy worker, while the other
    one was idle.
