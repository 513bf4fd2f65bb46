title: Do keys leave level by level?
goal: Compare a key's depth with its turn to leave.
about: >-
  The heap has 1 at the head, 10 and 2 on the next
  level, and 11, 12, 3 and 4 at the bottom.
script:
  - {insert: [1, 10, 2, 11, 12, 3, 4], setup: true}
  - repeat: 3
    do: [extract]
  - ask: >-
      poll() is called three times. Which key is the
      third to leave?
    choices:
      - wrong: "10"
        why: >-
          10 began higher up than 3, but only a parent
          and its child are in order.
        click: 1
      - wrong: "2"
        why: >-
          2 was third in the array, but it is the second
          smallest.
        click: 2
      - right: "3"
        why: >-
          3 began on the bottom level, yet it left
          before 10, which began one level higher on
          another branch.
        click: 5
    expect: {result: 3}
takeaway: >-
  The levels of a heap are not sorted against each
  other. Each poll() just brings the next smallest key
  to the head.
