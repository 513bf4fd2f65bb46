title: Cancelling the head, with removal on
goal: >-
  See what setRemoveOnCancelPolicy(true) changes, and
  what it leaves alone.
about: >-
  retry, mail and sync are due at 2s, 4s and 6s, and w1
  leads with a timer for 2s.
pool: {remove_on_cancel: true}
until: 2s
try: {remove_on_cancel: false}
script:
  - {schedule: retry, delay: 2s, setup: true}
  - {schedule: mail, delay: 4s, setup: true}
  - {schedule: sync, delay: 6s, setup: true}
  - cancel: retry
  - ask: >-
      retry is cancelled, and leaves the heap at once.
      For when is the timer of w1 set afterwards?
    choices:
      - right: Still for 2s
        why: >-
          A removal sends no signal, so w1 does not know
          that retry has gone. It will just wake early,
          which is safe.
      - wrong: For 4s
        why: >-
          w1 would have to wake to change it, and nobody
          signals.
      - wrong: It has none
        why: >-
          Nothing can stop a timer but waking its
          thread.
    expect: {heap: [mail, sync], timers: {w1: 2s}}
  - sleep: 2s
  - expect: {ran: [], timers: {w1: 4s}}
  - say: >-
      At 2s, w1 woke, saw that mail is not due, and set
      a timer for 4s.
takeaway: >-
  With this policy a cancelled task leaves the heap at
  once. Nobody needs waking, because a removal can never
  make the head sooner.
