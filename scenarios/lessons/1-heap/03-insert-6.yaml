title: 1, 3, 5, 7, 9, 11, and then 6
goal: Find out how much order a heap keeps.
about: >-
  The heap holds 1, 3, 5, 7, 9 and 11, and its array
  happens to be sorted. The parent of index k is (k - 1)
  / 2, rounded down.
script:
  - {insert: [1, 3, 5, 7, 9, 11], setup: true}
  - insert: 6
  - ask: >-
      6 is offered, and starts at index 6. Where does it
      end up?
    choices:
      - wrong: index 2
        why: >-
          It would pass its parent, 5, only if it were
          smaller.
        click: 2
      - wrong: index 3, between 5 and 7
        why: >-
          That is its place in a sorted array, but a
          heap does not sort.
        click: 3
      - right: index 6
        why: >-
          6 was compared only with its parent, 5. It is
          not smaller, so it stays behind 7, 9 and 11 in
          the array.
    expect: {heap: [1, 3, 5, 7, 9, 11, 6]}
takeaway: >-
  The array of a heap need not be sorted. Only a parent
  and its child have to be in order.
