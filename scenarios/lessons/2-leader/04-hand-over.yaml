title: The leader goes to work
goal: >-
  See what becomes of the timer when the leader takes a
  task.
about: >-
  backup is due at 1s, mail and sync at 2s, and each
  works for 5s. w1 leads; w2 and then w3 have become
  followers.
pool: {workers: 3}
until: 2s
try: signal_after_take
script:
  - {schedule: backup, delay: 1s, takes: 5s, setup: true}
  - {schedule: mail, delay: 2s, takes: 5s, setup: true}
  - {schedule: sync, delay: 2s, takes: 5s, setup: true}
  - sleep: 1s
  - ask: >-
      At 1s, w1 takes backup and is busy until 6s. Who
      sets a timer for mail?
    choices:
      - wrong: w1
        why: A worker that runs a task watches nothing.
        click: w1
      - right: w2
        why: >-
          w1 signalled as it left the queue, and w2 had
          waited longest. mail was not due yet, so w2
          made itself the leader.
        click: w2
      - wrong: w3
        why: >-
          A signal goes to the longest waiter, which was
          w2.
        click: w3
    expect: {workers: {w2: leader}}
  - sleep: 1s
  - ask: >-
      At 2s, w2 takes mail and signals w3. sync is due
      at 2s too. Who leads afterwards?
    choices:
      - wrong: w2
        why: A worker gives up the lead when it wakes.
        click: w2
      - wrong: w3
        why: >-
          A signal only wakes a worker, and does not
          make it the leader.
        click: w3
      - right: Nobody
        why: >-
          w3 found sync already due and took it at once.
          All three workers are busy, and leader is
          null.
    expect: {workers: {w3: running}}
takeaway: >-
  A worker that leaves tasks behind with no leader
  signals the longest waiter. That worker leads only if
  the head is not due yet.
