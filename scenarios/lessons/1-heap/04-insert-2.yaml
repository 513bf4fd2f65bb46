title: 1, 3, 5, 7, 9, 11, and then 2
goal: >-
  Follow the path that a new key takes, which Java calls
  siftUp.
about: >-
  The heap holds 1, 3, 5, 7, 9 and 11 again, and the
  first free index is 6.
script:
  - {insert: [1, 3, 5, 7, 9, 11], setup: true}
  - insert: 2
  - ask: >-
      2 is offered, and starts at index 6, under 5.
      Where does it end up?
    choices:
      - wrong: index 1, just after 1
        why: That is its place in a sorted array.
        click: 1
      - right: index 2
        why: >-
          2 passed its parent 5, which moved down to
          index 6, and then 1 stopped it. It never met
          3, which is on another branch.
        click: 2
      - wrong: index 6
        why: >-
          It is smaller than its parent there, 5, so it
          cannot stay.
    expect: {heap: [1, 3, 2, 7, 9, 11, 5]}
takeaway: >-
  siftUp is not a binary search of the array. It walks
  up one chain of ancestors, with at most one comparison
  for each level.
