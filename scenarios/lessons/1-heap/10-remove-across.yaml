title: A replacement from the other branch
goal: Remove a key that is far from the last slot.
about: >-
  The heap has large keys on its left branch and small
  keys on its right. 11 is at index 3, and 4 is in the
  last slot.
script:
  - {insert: [1, 10, 2, 11, 12, 3, 4], setup: true}
  - remove: 11
  - ask: >-
      11 is removed, and the last key, 4, is lifted out
      to fill its hole. Where does 4 end up?
    choices:
      - wrong: index 0
        why: 4 is not smaller than 1.
        click: 0
      - right: index 1
        why: >-
          4 came from the right branch, so nothing had
          put it in order with 10. It climbed, and 10
          moved down to index 3.
        click: 1
      - wrong: index 3
        why: >-
          It cannot sink there, but it is smaller than
          its new parent, 10.
        click: 3
    expect: {heap: [1, 4, 2, 10, 12, 3]}
takeaway: >-
  A replacement from another branch may have to climb.
  Removal tries siftDown first, and siftUp if the key
  did not move.
