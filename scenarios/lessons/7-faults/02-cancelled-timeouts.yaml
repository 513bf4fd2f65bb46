title: A timeout for every request
goal: See what timeouts cost a busy server.
about: >-
  Each request schedules a timeout, t, for an hour
  ahead, and cancels it when the reply comes. The first
  request has just come.
until: 1s
try: {remove_on_cancel: true}
script:
  - {schedule: t, delay: 1h, setup: true}
  - repeat: 14
    do:
      - cancel: t
      - {schedule: t, delay: 1h}
  - ask: >-
      Fourteen times, a reply comes and then a new
      request. Only the last timeout is still needed.
      How many are in the heap?
    choices:
      - wrong: One
        why: >-
          cancel() marks a future, and leaves its task
          in the heap.
      - wrong: "A few: the pool sweeps up"
        why: >-
          Nothing sweeps them out, unless you call
          purge().
      - right: All 15
        why: >-
          Each stays until it is due. At 1,000 requests
          a second, an hour would leave 3.6 million
          cancelled tasks in the heap.
    expect: {heap: [t, t#2, t#3, t#4, t#5, t#6, t#7, t#8,
                    t#9, t#10, t#11, t#12, t#13, t#14, t#15]}
takeaway: >-
  Cancelled timeouts hold memory until they are due.
  Call setRemoveOnCancelPolicy(true) when most tasks are
  cancelled long before their time.
