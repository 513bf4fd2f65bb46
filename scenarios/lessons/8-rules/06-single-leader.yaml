title: Why only one worker has a timer
goal: See what the leader saves.
about: >-
  The only task, A, is due at 1s. w1 waits for it, and two
  more workers are about to start.
pool: {workers: 3}
script:
  - schedule: A
    delay: 1s
    setup: true
  - prestart
  - ask: >-
      Three workers now wait for the same task. How many of
      them have a timer?
    expect: {timers: {w1: 1s, w2: null, w3: null}}
  - sleep: 1s
  - expect: {starts: {A: [1s]}}
  - say: >-
      One. At 1s w1 woke and ran A, while w2 and w3 slept
      on.
  - say: >-
      Press Ctrl+B (Break it), or click its line in the code
      pane, to strike out single_leader. Then watch again: A
      still starts on time.
  - say: >-
      Compare (C) offers this rule too. Put the two runs
      side by side, and the timeline counts the wasted
      wake-ups.
  - ask: >-
      Without the rule, every waiter sets a timer for the
      head. When does A start?
    expect: {starts: {A: [1s]}}
    when: broken
  - say: >-
      On time. But all three timers fired, and w2 and w3
      woke to find the heap empty.
    when: broken
takeaway: >-
  The leader saves work; it is not needed for a correct
  result. Without it every idle worker sets a timer, and all
  but one wake for nothing.
broken:
  without: single_leader
  takeaway: >-
    Without a single leader the result is the same, and all
    the idle workers but one wake for nothing.
