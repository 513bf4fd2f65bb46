title: 1, 3, 5, 7, 9, 11, and then 2
goal: >-
  Follow the path that a new key takes, which the code calls
  siftUp.
about: >-
  The heap holds 1, 3, 5, 7, 9 and 11 again, and the first
  free index is 6.
script:
  - insert: [1, 3, 5, 7, 9, 11]
    setup: true
  - insert: 2
  - ask: >-
      The key 2 is inserted. Which keys is it compared with,
      and at which index does it end up?
    expect: {heap: [1, 3, 2, 7, 9, 11, 5]}
  - say: >-
      2 was compared with 5, which it passed, and with 1,
      which stopped it at index 2. It never met 3, which is
      on another branch and still comes before it in the
      array.
takeaway: >-
  siftUp is not a binary search of the array. It walks up
  one chain of ancestors, with at most one comparison for
  each level.
