title: Make a removal climb, in the smallest heap
about: >-
  The last key fills the hole that a removal leaves, and usually it sinks or stays.
  Change the script so that it climbs, with as few keys as can make that happen.
script:
  - insert: [1, 2, 3, 4, 5, 6, 7]
  - remove: 2
expect:
  climbs: {at_least: 1}
  peak: {at_most: 6}
