title: What a climb writes into the array
goal: Watch the array closely while a key climbs.
about: >-
  The heap holds seven keys. The first free place is index
  7, under the 8.
script:
  - insert: [1, 3, 7, 8, 10, 15, 12]
    setup: true
  - insert: 5
  - ask: >-
      The key 5 is inserted. Where does it end up, and how
      many times is it written into the array on the way?
    expect: {heap: [1, 3, 7, 5, 10, 15, 12, 8]}
  - say: >-
      At index 3, and once. 5 was held aside while 8 moved
      down into the free slot, the hole, and was written
      only when 3 stopped it. Next we insert 0.
  - insert: 0
  - say: >-
      0 climbed three levels with four writes: one each for
      5, 3 and 1, and one for itself. Three swaps would have
      needed six.
  - expect: {heap: [0, 1, 7, 3, 10, 15, 12, 8, 5]}
takeaway: >-
  Sifting swaps nothing. Other entries move into a hole, and
  the new key is written once, where the hole stops.
