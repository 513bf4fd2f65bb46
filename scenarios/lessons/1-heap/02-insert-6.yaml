title: 1, 3, 5, 7, 9, 11, and then 6
goal: Find out how much order a heap keeps.
about: >-
  The heap holds 1, 3, 5, 7, 9 and 11, and its array happens
  to be sorted.
script:
  - insert: [1, 3, 5, 7, 9, 11]
    setup: true
  - say: >-
      A new key starts at the first free index, here 6. The
      parent of index k is (k - 1) / 2, rounded down.
  - insert: 6
  - ask: >-
      The key 6 is inserted. At which index does it end up?
    expect: {heap: [1, 3, 5, 7, 9, 11, 6]}
  - say: >-
      It stays where it started, at index 6, after 7, 9 and
      11. It was compared only with its parent, 5, and it is
      not smaller than that.
takeaway: >-
  The array of a heap need not be sorted. Only a parent and
  its child have to be in order.
