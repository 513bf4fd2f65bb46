title: Removing a key from the middle
goal: Remove a key that is not the head.
about: >-
  The heap holds seven keys. 3 is at index 1, and 12 is in
  the last place.
script:
  - insert: [1, 3, 7, 8, 10, 15, 12]
    setup: true
  - remove: 3
  - ask: >-
      3 is removed, and the last key, 12, is lifted out to
      fill its hole. At which index does 12 end up?
    expect: {heap: [1, 8, 7, 12, 10, 15]}
  - say: >-
      12 sank to index 3. The hole at index 1 had the
      children 8 and 10, and 12 is larger than the smaller
      one, so 8 moved up.
takeaway: >-
  Removal fills the hole with the last key and sifts it from
  there. Each entry stores its own index, so there is no
  search.
