title: Cure this deadlock
about: >-
  Each page waits for its image, and no worker is left to load one. Change the script so that
  the run finishes. Each page must still get its own image, and the pool is fixed.
pool: {workers: 2}
script:
  - schedule: page1
    delay: 1s
    does: [{sleep: 1s}, {schedule: image1, takes: 1s}, {get: image1}]
  - schedule: page2
    delay: 1s
    does: [{sleep: 1s}, {schedule: image2, takes: 1s}, {get: image2}]
expect:
  reason: finished
  tasks: {page1: done, page2: done}
  got: {page1: [image1], page2: [image2]}
