title: The whole machine
goal: >-
  See a heap of tasks and three workers do their job.
about: >-
  Fifteen tasks wait in a heap, the soonest on top. ping
  repeats every 4s, and retry is cancelled. Three
  workers are idle, and only w1 has a timer.
pool: {workers: 3}
until: 5s
script:
  - {schedule: ping, delay: 1s, fixed_rate: 4s, takes: 1s, setup: true}
  - {schedule: retry, delay: 2s, setup: true}
  - {schedule: sync, delay: 3s, takes: 4s, setup: true}
  - {schedule: mail, delay: 4s, takes: 3s, setup: true}
  - repeat: 11
    do: [{schedule: job, delay: 30s}]
    setup: true
  - {cancel: retry, setup: true}
  - sleep: 5s
  - ask: >-
      ping is due at 1s and 5s, retry at 2s, sync at 3s
      and mail at 4s. Which runs have started by 5s?
    choices:
      - wrong: ping, retry, sync, mail, ping
        why: >-
          A cancelled task stays in the heap, but does
          not run.
      - wrong: ping and sync
        why: >-
          sync keeps one worker busy, but there are
          three.
      - right: ping, sync, mail, ping
        why: >-
          Each task went to a free worker when it was
          due. ping went back into the heap after its
          run. At 2s a worker took retry out and dropped
          it.
    expect: {ran: [ping, sync, mail, ping]}
takeaway: >-
  A heap keeps the soonest task on top, and a free
  worker takes it when it is due. The next lessons open
  up the heap, and then the workers.
