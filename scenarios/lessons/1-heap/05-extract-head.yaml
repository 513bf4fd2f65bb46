title: Taking the head
goal: >-
  See how the heap mends itself when its head leaves, which
  the code calls siftDown.
about: >-
  The heap holds seven keys, with 1 at the head and 12 in
  the last place.
script:
  - insert: [1, 3, 7, 8, 10, 15, 12]
    setup: true
  - say: >-
      Taking 1 will leave a hole at index 0. The array must
      have no gaps, so the last key, 12, will be lifted out
      to find a new place.
  - extract
  - ask: >-
      1 is extracted. Which keys move up, and at which index
      does 12 end up?
    expect: {heap: [3, 8, 7, 12, 10, 15]}
  - say: >-
      3 moved up rather than 7, then 8 rather than 10, and
      12 landed at index 3. Had 7 moved up, it would be the
      parent of the smaller 3.
takeaway: >-
  siftDown always picks the smaller child, because only that
  one can be the parent of the other.
