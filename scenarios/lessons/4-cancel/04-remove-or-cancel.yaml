title: remove in place of cancel
goal: >-
  See what remove means for somebody who waits for the
  result.
about: >-
  job is in the heap, due at 2s. main holds its future, and
  can call get on it to wait for the result.
script:
  - schedule: job
    delay: 2s
    setup: true
  - remove: job
  - say: >-
      main called remove, which took job out of the heap, so
      it will never run.
  - get: job
    timeout: 5s
  - ask: >-
      main calls get on job, with a timeout of 5s. Does that
      end as done, as cancelled or in a timeout?
    expect: {result: timeout}
  - say: >-
      In a timeout. The future is still pending, because
      remove told it nothing. With no timeout, main would
      wait for ever.
  - cancel: job
  - get: job
  - expect: {result: cancelled}
  - say: >-
      Then main cancelled job and called get again. This
      time get reported the cancellation at once.
takeaway: >-
  remove changes the queue, and cancel changes the future.
  Call cancel if anybody may be waiting for the task.
