# What `heapbeat mark` prints.

marking:
  passed: passed
  failed: FAILED
  total: "{passes} of {count} passed"
  ignored: "ignored in this file: {keys}"
  set_step: the assignment fixes the pool, so the set step on line {line} is not allowed
  limit: the run outgrew the limit of {limit}
  spins: the run never ends, because a worker spins
  not_a_file: "cannot be loaded: it is not an ordinary file"
  refused: "cannot be loaded: {cause}"
  refused_at: "cannot be loaded: line {line}, column {column}: {cause}"
  unplayable: "cannot be played: {cause}"
