title: What overflowFree does save
goal: See the huge delay that the older guard handles.
about: >-
  It is 2s. The only worker runs busy until 3s, so late, the
  head, has been overdue since 1s.
script:
  - schedule: busy
    takes: 3s
    setup: true
  - schedule: late
    delay: 1s
    setup: true
  - sleep: 2s
    setup: true
  - schedule: far
    delay: forever
  - ask: >-
      far asks for the largest delay. If the difference from
      the due time of late overflowed, far would climb.
      Which is the head?
    expect: {heap: [late, far]}
  - sleep: 1s
  - expect: {starts: {late: [3s]}}
  - say: >-
      late stayed the head, and ran as soon as w1 was free.
      The cap had halved the delay of far.
  - say: >-
      Press Ctrl+B (Break it), or click its line in the code
      pane, to strike out delay_cap. Watch again:
      overflowFree takes 1s off the delay, and nothing
      breaks.
  - ask: >-
      Without the cap, only overflowFree guards the delay of
      far. When does late start?
    expect: {starts: {late: [3s]}}
    when: broken
  - say: >-
      At 3s, as soon as w1 was free. late was the head and
      1s overdue, so overflowFree took 1s off the delay of
      far.
    when: broken
takeaway: >-
  overflowFree shortens a huge delay by as much as the head
  is overdue. That is enough when the most overdue task is
  in the heap.
broken:
  without: delay_cap
  takeaway: >-
    overflowFree is enough when the most overdue task is in
    the heap.
