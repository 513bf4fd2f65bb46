title: The leader goes to work
goal: >-
  See what becomes of the timer when the leader takes a
  task.
about: >-
  A is due at 1s, B and C at 2s, and each works for 5s. w1
  leads; w2 and then w3 have gone to sleep as followers.
pool: {workers: 3}
script:
  - schedule: A
    delay: 1s
    takes: 5s
    setup: true
  - schedule: B
    delay: 2s
    takes: 5s
    setup: true
  - schedule: C
    delay: 2s
    takes: 5s
    setup: true
  - sleep: 1s
  - ask: >-
      At 1s, w1 takes A and is busy until 6s. Who watches
      the clock for B?
    expect: {workers: {w2: leader}}
  - say: >-
      w2 does. w1 did not choose it: w1 only signalled, and
      w2 had waited longest. B was not due yet, so w2 made
      itself the leader.
  - sleep: 1s
  - ask: >-
      At 2s, w2 takes B and signals w3. C is due at 2s too.
      Does w3 become the leader?
    expect: {workers: {w3: running}}
  - say: >-
      No. w3 found C already due and took it at once. All
      three workers are busy now, and nobody leads.
takeaway: >-
  A worker that leaves tasks behind with no leader signals
  the longest waiter. That worker leads only if the head is
  not due yet.
