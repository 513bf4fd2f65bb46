title: A timeout for every request
goal: See what timeouts cost a busy server.
about: >-
  Each request schedules a timeout, t, for an hour ahead,
  and cancels it when the reply comes. Fifteen requests have
  been answered.
until: 1s
script:
  - repeat: 15
    do:
      - schedule: t
        delay: 1h
      - cancel: t
    setup: true
  - repeat: 2
    do:
      - schedule: t
        delay: 1h
      - cancel: t
  - ask: >-
      Two more requests come and are answered. No timeout is
      still needed. How many slots does the array, now 16,
      have afterwards?
    expect: {capacity: 24}
  - say: >-
      It grew to 24, to hold 17 cancelled tasks. At 1,000
      requests a second, an hour would leave 3.6 million of
      them.
takeaway: >-
  Cancelled timeouts hold memory until they are due. Turn on
  remove_on_cancel when most tasks are cancelled long before
  their time.
