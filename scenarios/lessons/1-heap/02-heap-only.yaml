title: A first look at a heap
goal: >-
  See how a heap keeps its smallest key within reach.
about: >-
  The keys 2, 4, 6 and 8 are drawn twice: as a tree, and
  as the array that stores it. No key is smaller than
  its parent, the key above it.
script:
  - {insert: [2, 4, 6, 8], setup: true}
  - say: >-
      The key at the top, 2, is called the head. It is
      at index 0 of the array. A new key starts in the
      first free slot.
  - insert: 1
  - ask: >-
      1 is offered, and starts at index 4, under 4.
      Where does it end up?
    choices:
      - wrong: index 4
        why: >-
          It is smaller than its parent there, 4, so it
          cannot stay.
      - wrong: index 1
        why: >-
          It passes 4, but it is smaller than 2 as well.
        click: 1
      - right: index 0
        why: >-
          1 is smaller than 4 and than 2, so each moved
          down one level, and 1 is the new head.
        click: 0
    expect: {heap: [1, 2, 6, 8, 4]}
takeaway: >-
  A heap has one rule: no key is smaller than its
  parent. That is enough to keep the smallest key at the
  head.
