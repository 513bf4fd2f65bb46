title: Removing a key from the middle
goal: Remove a key that is not the head.
about: >-
  The heap holds seven keys. 3 is at index 1, and 12 is
  in the last slot.
script:
  - {insert: [1, 3, 7, 8, 10, 15, 12], setup: true}
  - remove: 3
  - ask: >-
      3 is removed, and the last key, 12, is lifted out
      to fill its hole. Where does 12 end up?
    choices:
      - wrong: index 1
        why: >-
          There it would be the parent of the smaller 8
          and 10.
        click: 1
      - right: index 3
        why: >-
          The hole had the children 8 and 10. The
          smaller, 8, moved up, and 12 sank into its
          slot.
        click: 3
      - wrong: index 4
        why: >-
          siftDown follows the smaller child, which is
          8.
        click: 4
    expect: {heap: [1, 8, 7, 12, 10, 15]}
takeaway: >-
  Removal fills the hole with the last key, and sifts it
  from there. In the pool's queue each task stores its
  own index, so there is no search.
