title: A task waits for another task
goal: >-
  See what happens when a task depends on its own pool.
about: >-
  parent is due at 1s. It will schedule child, with no
  delay, and call get() to wait for it. There is one
  worker.
try: {workers: 2}
script:
  - schedule: parent
    delay: 1s
    does:
      - schedule: child
      - get: child
    setup: true
  - sleep: 10s
  - ask: >-
      Neither task has any long work to do. Which of
      them are done after 9s?
    choices:
      - wrong: Both
        why: >-
          get() does not run the task that it waits for.
      - wrong: Only child
        why: >-
          child needs a worker, and parent has the only
          one.
      - right: Neither
        why: >-
          parent holds the only worker while it waits in
          get(), and child needs that worker. This is a
          deadlock.
    expect: {tasks: {parent: pending, child: pending}}
  - set: {workers: 2}
  - expect: {tasks: {parent: done, child: done}}
  - say: >-
      A second worker ran child, which let parent
      finish. Two such parents at once would block both
      workers in the same way.
takeaway: >-
  A task that waits for another task of its own pool can
  deadlock it. Schedule the follow-up work instead of
  waiting, or give it another pool.
