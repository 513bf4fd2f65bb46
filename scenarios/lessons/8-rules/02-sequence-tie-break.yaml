title: Why ties have a sequence number
goal: See what keeps tasks that are due together in order.
about: >-
  A, B and C were scheduled in that order, and all are due
  at 1s. There is one worker.
script:
  - schedule: A
    delay: 1s
    setup: true
  - schedule: B
    delay: 1s
    setup: true
  - schedule: C
    delay: 1s
    setup: true
  - sleep: 1s
  - ask: >-
      When A leaves, the last entry, C, is lifted to fill
      its hole. Does C run before B?
    expect: {ran: [A, B, C]}
  - say: >-
      No. The due times tie, so the lower sequence number
      wins, and B moved up instead.
  - say: >-
      Press Ctrl+B (Break it), or click its line in the code
      pane, to strike out sequence_tie_break. Then watch
      again: which task runs second?
  - ask: >-
      Without the rule, tasks that are due together compare
      as equal. In which order do they run?
    expect: {ran: [A, C, B]}
    when: broken
  - say: >-
      C was lifted into the hole that A left. It tied with
      B, so it stayed at the head and ran first.
    when: broken
takeaway: >-
  A heap does not keep equal keys in their order of arrival.
  The sequence number makes every key different.
broken:
  without: sequence_tie_break
  takeaway: >-
    A heap alone does not keep equal keys in their order of
    arrival.
