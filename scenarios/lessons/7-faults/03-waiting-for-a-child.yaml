title: A task waits for another task
goal: See what happens when a task depends on its own pool.
about: >-
  parent is due at 1s. It will schedule child, with no
  delay, and call get to wait for it. There is one worker.
script:
  - schedule: parent
    delay: 1s
    does:
      - schedule: child
      - get: child
    setup: true
  - sleep: 10s
  - ask: >-
      Neither task has any long work to do. Which of them
      are done by 10s?
    expect: {tasks: {parent: pending, child: pending}}
  - say: >-
      Neither. parent holds the only worker while it waits
      for child, and child needs that worker. Now we add a
      second one.
  - set: {workers: 2}
  - expect: {tasks: {parent: done, child: done}}
  - say: >-
      w2 ran child, which let parent finish. Two such
      parents at once would block both workers in the same
      way.
takeaway: >-
  A task that waits for another task of its own pool can
  deadlock it. Schedule the follow-up work instead of
  waiting, or give it another pool.
