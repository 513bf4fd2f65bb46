title: Why a removal sifts up
goal: See what keeps the heap in order after a removal.
about: >-
  The left branch holds large keys and the right branch
  small ones. 11 is at index 3, and 3 is in the last place.
script:
  - insert: [1, 10, 2, 11, 12, 3]
    setup: true
  - remove: 11
  - ask: >-
      11 is removed, and 3 fills its hole. It has no
      children there, so it cannot sink. Does it stay?
    expect: {heap: [1, 3, 2, 10, 12]}
  - say: >-
      No. 3 is less than 10, the parent of the hole, so
      siftUp moved it to index 1.
  - say: >-
      Press Ctrl+B (Break it), or click its line in the code
      pane, to strike out sift_up_on_remove. Then watch
      again: where does 3 end up?
  - ask: >-
      Without the rule, nothing looks at the parent of the
      hole. Where does 3 end up?
    expect: {heap: [1, 10, 2, 3, 12]}
    when: broken
  - say: >-
      At index 3, below 10. It had no child to sink past,
      and it was never compared with its parent.
    when: broken
takeaway: >-
  A replacement that does not sink may have to climb.
  Without siftUp it stays below a larger key, and the heap
  is out of order.
broken:
  without: sift_up_on_remove
  takeaway: >-
    Without siftUp a replacement can stay below a larger
    key. 10 would now be extracted before 3.
