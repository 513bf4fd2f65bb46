title: What a climb writes into the array
goal: Watch the array closely while a key climbs.
about: >-
  The heap holds seven keys. The first free slot is
  index 7, under the 8.
script:
  - {insert: [1, 3, 7, 8, 10, 15, 12], setup: true}
  - insert: 0
  - ask: >-
      0 is offered, and climbs three levels, past 8, 3
      and 1. How many writes into the array does that
      take?
    choices:
      - right: "4: one for each level, and one"
        why: >-
          8, 3 and 1 each moved down into the empty
          slot: three writes. 0 was held aside, and
          written once, at index 0.
      - wrong: "7: one, and three swaps"
        why: >-
          Nothing is swapped: 0 is not in the array
          while it climbs.
      - wrong: "8: every key shifts along"
        why: Only the ancestors of the new slot move.
    expect: {heap: [0, 1, 7, 3, 10, 15, 12, 8]}
takeaway: >-
  Sifting swaps nothing. Other entries move into a hole,
  and the new key is written once, where the hole stops.
