title: Do keys leave level by level?
goal: Compare a key's depth with its turn to leave.
about: >-
  The heap has 1 at the head, 10 and 2 on the next level,
  and 11, 12, 3 and 4 at the bottom.
script:
  - insert: [1, 10, 2, 11, 12, 3, 4]
    setup: true
  - repeat: 3
    do: [extract]
  - ask: >-
      The head is extracted three times. Which key is the
      third to leave?
    expect: {result: 3}
  - say: >-
      The third was 3, after 1 and 2. It began on the bottom
      level, yet it left before 10, which began one level
      higher on another branch.
  - expect: {heap: [4, 10, 12, 11]}
takeaway: >-
  The levels of a heap are not sorted against each other.
  Keys still leave in sorted order, because each extraction
  brings the next smallest to the head.
