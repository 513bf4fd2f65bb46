title: What cancel does to the heap
goal: Follow a task after it is cancelled.
about: >-
  retry, mail and sync are due at 2s, 4s and 6s. The
  pool has one worker and its default settings.
until: 2s
focus: heap
try: {remove_on_cancel: true}
script:
  - {schedule: retry, delay: 2s, setup: true}
  - {schedule: mail, delay: 4s, setup: true}
  - {schedule: sync, delay: 6s, setup: true}
  - cancel: retry
  - ask: >-
      retry is cancelled. What is in the heap
      afterwards?
    choices:
      - wrong: mail and sync
        why: >-
          By default, cancel() does not touch the queue.
      - right: All three
        why: >-
          cancel() only marked the future. retry is
          still the head, and w1 still has a timer for
          it.
    expect: {heap: [retry, mail, sync]}
  - sleep: 2s
  - expect: {heap: [mail, sync], ran: []}
  - say: >-
      At 2s, w1 woke and took retry, only to find it
      cancelled. Next main cancels sync and calls
      purge(), which sweeps out cancelled tasks.
  - cancel: sync
  - purge
  - expect: {heap: [mail]}
takeaway: >-
  By default a cancelled task stays in the heap until it
  is due, although it will never run. purge() removes
  such tasks early.
