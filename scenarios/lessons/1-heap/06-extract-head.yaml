title: Taking the head
goal: >-
  See how the heap mends itself when its head leaves,
  which Java calls siftDown.
about: >-
  Taking 1 will leave a hole at index 0. The array must
  have no gaps, so the last key, 12, will be lifted out
  to find a new place.
script:
  - {insert: [1, 3, 7, 8, 10, 15, 12], setup: true}
  - extract
  - ask: >-
      poll() takes 1, and 12 sinks from the top. Where
      does 12 end up?
    choices:
      - wrong: index 2
        why: >-
          Had 7 moved up, it would be the parent of the
          smaller 3.
        click: 2
      - right: index 3
        why: >-
          The smaller child moved up each time: 3 rather
          than 7, and then 8 rather than 10. 12 took the
          slot that 8 left.
        click: 3
      - wrong: index 4
        why: >-
          Had 10 moved up, it would be the parent of the
          smaller 8.
        click: 4
    expect: {heap: [3, 8, 7, 12, 10, 15]}
takeaway: >-
  siftDown always picks the smaller child, because only
  that one can be the parent of the other.
