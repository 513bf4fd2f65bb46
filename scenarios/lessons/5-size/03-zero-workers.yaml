title: A pool with a core size of zero
goal: See how a pool behaves with no core workers.
about: >-
  The corePoolSize is 0, so any worker is a spare, which
  may leave after idling for the keepAliveTime of 2s.
  main has just scheduled report, which started w1.
pool: {workers: 0, keep_alive: 2s}
try: {workers: 1}
script:
  - {schedule: report, delay: 5s, setup: true}
  - sleep: 5s
  - ask: >-
      report is due at 5s, and w1 times out at 2s. Does
      report run?
    choices:
      - wrong: "No: w1 has left by then"
        why: A spare leaves only if it can be spared.
      - right: Yes, on time
        why: >-
          The last worker may not leave while a task is
          queued. So w1 waited until 2s, then until 4s,
          then until 5s, and ran report.
      - wrong: Yes, but at 6s
        why: >-
          Its last wait was cut short to the due time.
    expect: {starts: {report: [5s]}}
  - sleep: 2s
  - expect: {workers: {}}
takeaway: >-
  A pool of zero still keeps one worker while it has
  tasks. That worker wakes once in each keepAliveTime,
  and leaves when the heap is empty.
