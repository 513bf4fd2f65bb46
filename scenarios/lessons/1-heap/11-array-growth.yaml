title: One key more than the array holds
goal: See what happens when the heap runs out of room.
about: The keys 1 to 16 fill all 16 slots of the array.
script:
  - insert: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14,
             15, 16]
    setup: true
  - insert: 17
  - ask: >-
      A 17th key is offered. How many slots does the
      array have afterwards?
    choices:
      - wrong: "16: the key is refused"
        why: This queue has no bound.
      - right: "24"
        why: >-
          The array grew by half, from 16 slots to 24.
          Every key kept its index, so the tree only
          gained a leaf.
      - wrong: "32"
        why: It grows by half, and does not double.
    expect: {capacity: 24}
takeaway: >-
  The pool's array grows by half whenever it is full:
  16, 24, 36 and so on. The queue never turns a task
  away for lack of room.
