title: The older guard, overflowFree
goal: See the huge delay that the older guard handles.
about: >-
  It is 2s. The only worker runs backup until 3s, so
  mail, the head, has been overdue since 1s.
script:
  - {schedule: backup, takes: 3s, setup: true}
  - {schedule: mail, delay: 1s, setup: true}
  - {sleep: 2s, setup: true}
  - {schedule: expiry, delay: forever}
  - ask: >-
      expiry asks for the largest delay, while mail is
      overdue. Which is the head afterwards?
    choices:
      - right: mail
        why: >-
          The cap halved the delay of expiry, so the
          subtraction could not overflow.
      - wrong: expiry
        why: >-
          The cap keeps the subtraction from
          overflowing.
    expect: {heap: [mail, expiry]}
  - ask: >-
      The cap is struck out, as in JDK 8 to 23. expiry
      asks for the largest delay, while mail is overdue.
      Which is the head?
    choices:
      - right: mail
        why: >-
          The guard of those JDKs, overflowFree, saw
          that the head was 1s overdue and took 1s off
          the delay. So the subtraction just fitted.
      - wrong: expiry, by an overflow
        why: >-
          Those JDKs have a guard, which looks at the
          head.
    expect: {heap: [mail, expiry]}
    when: broken
  - sleep: 1s
  - expect: {starts: {mail: [3s]}}
takeaway: >-
  With the cap, no delay is large enough to upset the
  order.
broken:
  without: delay_cap
  takeaway: >-
    overflowFree is enough when the most overdue task is
    in the heap.
