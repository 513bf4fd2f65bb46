title: remove in place of cancel
goal: >-
  See what remove() means for somebody who waits for the
  result.
about: >-
  report is in the heap, due at 2s. main holds its
  future, and can call get() on it to wait for the
  result.
focus: timeline
script:
  - {schedule: report, delay: 2s, setup: true}
  - remove: report
  - ask: >-
      main calls remove(), which takes report out of the
      heap. What is its future afterwards?
    choices:
      - wrong: Cancelled
        why: >-
          remove() belongs to the queue, and does not
          call cancel().
      - wrong: Done
        why: report never ran.
      - right: Still pending
        why: >-
          The future was told nothing, and nobody will
          run report. Unless somebody cancels it, get()
          waits for ever, or until its timeout.
    expect: {tasks: {report: pending}}
  - {get: report, timeout: 5s}
  - expect: {result: timeout}
  - cancel: report
  - get: report
  - expect: {result: cancelled}
takeaway: >-
  remove() changes the queue, and cancel() changes the
  future. Call cancel() if anybody may be waiting for
  the task.
