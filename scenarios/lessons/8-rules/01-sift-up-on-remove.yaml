title: Why a removal sifts up
goal: See what keeps the heap in order after a removal.
about: >-
  The left branch holds large keys and the right branch
  small ones. 11 is at index 3, and 3 is in the last
  slot.
script:
  - {insert: [1, 10, 2, 11, 12, 3], setup: true}
  - remove: 11
  - ask: >-
      11 is removed, and 3 fills its hole, where it
      cannot sink. Where does 3 end up?
    choices:
      - right: index 1
        why: >-
          3 is less than 10, the parent of the hole, so
          siftUp moved it up.
        click: 1
      - wrong: index 3
        why: It is less than its new parent, 10.
        click: 3
    expect: {heap: [1, 3, 2, 10, 12]}
  - ask: >-
      The siftUp in remove is struck out. 11 is removed,
      and 3 fills its hole. Where does 3 end up?
    choices:
      - wrong: index 1, above 10
        why: siftDown never looks at the parent.
        click: 1
      - right: index 3, below 10
        why: >-
          3 had no child to sink past, and was never
          compared with its parent, 10. The heap is out
          of order.
        click: 3
    expect: {heap: [1, 10, 2, 3, 12]}
    when: broken
takeaway: >-
  A replacement that does not sink may have to climb.
broken:
  without: sift_up_on_remove
  takeaway: >-
    Without siftUp a replacement can stay below a larger
    key. 10 would now be taken before 3.
