title: A heartbeat throws an exception
goal: >-
  See what one exception does to a periodic task and to
  its worker.
about: >-
  ping is due at 1s and repeats every 1s; its second run
  will throw. mail is due at 4s. There is one worker.
until: 5s
script:
  - {schedule: ping, delay: 1s, fixed_rate: 1s, throws: 2, setup: true}
  - {schedule: mail, delay: 4s, setup: true}
  - sleep: 5s
  - ask: ping throws at 2s. What runs after that?
    choices:
      - wrong: ping and mail
        why: >-
          A periodic task that throws is never queued
          again.
      - right: Only mail
        why: >-
          ping was not queued again, and nothing was
          logged: its future keeps the exception. w1
          survived, and ran mail at 4s.
      - wrong: "Nothing: w1 has died"
        why: >-
          The future catches the exception, so the
          worker never sees it.
    expect: {starts: {ping: [1s, 2s], mail: [4s]}}
  - get: ping
  - expect: {result: failed}
takeaway: >-
  One exception ends a periodic task silently, while the
  pool looks healthy. Only get() reveals it, so catch
  and log inside the task.
