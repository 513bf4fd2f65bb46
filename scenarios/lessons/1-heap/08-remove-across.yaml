title: A replacement from the other branch
goal: Remove a key that is far from the last place.
about: >-
  The heap has large keys on its left branch and small keys
  on its right. 11 is at index 3, and 4 is in the last
  place.
script:
  - insert: [1, 10, 2, 11, 12, 3, 4]
    setup: true
  - remove: 11
  - ask: >-
      11 is removed, and the last key, 4, is lifted out to
      fill its hole. At which index does 4 end up?
    expect: {heap: [1, 4, 2, 10, 12, 3]}
  - say: >-
      4 climbed to index 1, and 10 moved down. 4 came from
      the right branch, so nothing had ever put it in order
      with 10, the parent of the hole.
takeaway: >-
  A replacement from another branch may have to climb.
  Removal tries siftDown first, and siftUp if the key did
  not move.
