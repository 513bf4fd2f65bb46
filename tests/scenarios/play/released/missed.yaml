script: [{schedule: tick, fixed_rate: 1s, delay: 1s}]
threads: {closer: [shutdown]}
without: [recheck_after_offer]
departures:
  - {thread: main, at: offer.lock, run: closer}
