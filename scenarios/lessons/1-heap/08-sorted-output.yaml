title: Emptying a heap
goal: Empty a heap, and look at what comes out.
about: >-
  Seven keys have been offered, with 7 comparisons. The
  array reads 1, 4, 2, 9, 7, 8, 3, which is not sorted.
script:
  - {insert: [4, 1, 8, 9, 7, 2, 3], setup: true}
  - repeat: 7
    do: [extract]
  - ask: >-
      poll() is called until the heap is empty. In which
      order do the keys leave?
    choices:
      - wrong: 1, 4, 2, 9, 7, 8, 3
        why: >-
          That is the order of the array, but each
          poll() rearranges it.
      - wrong: 4, 1, 8, 9, 7, 2, 3
        why: >-
          That is the order of arrival, which a heap
          forgets.
      - right: 1, 2, 3, 4, 7, 8, 9
        why: >-
          Each poll() took the smallest key left, and
          siftDown brought up the next, with at most two
          comparisons for each level.
    expect: {heap: [], result: 9}
takeaway: >-
  A heap is never sorted, yet its keys leave in sorted
  order. Each offer and each poll() costs about log n
  comparisons.
