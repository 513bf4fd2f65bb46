# The timeline.

timeline:
  title: Timeline
  due: due
  compares: comparisons
  signals: signals
  wake_ups: wake-ups
  wasted_wake_ups: wasted
  worst_lateness: worst lateness
  succession: "{first}…{last}"
  more: +{count}
  rest: "{running} running, {waiting} waiting"
  late: "{task}, {time} late"
  failed: "{task} failed"
  blocked: blocked in {task}
  rest_not_drawn: later tasks are not drawn
  several: "{task} +{count}"
  beyond: "{task} at {time} →"
  first_difference: first difference
  timer: timer {time}
  burst: "{count} runs"
  burst_of: "{task} ×{count}"
  late_by: "{time} late"
  on_time: on time
  burst_from: "{task} +{more}"
  overdue: "{task}, overdue"
  gone: "{thread} has ended"
  burst_short: ×{count}

term:
  due: When tasks are due. A filled diamond is still in the heap; a hollow one has run, and if it began late a line leads to its start.
  compares: How often the heap has compared two entries. An insert or a removal needs about log n.
  signals: How often the queue's condition was signalled, whether or not a thread was waiting.
  wake_ups: How often a thread that waited on the queue was woken, by a signal, its timer or an interrupt.
  wasted_wake_ups: Wake-ups after which the thread took no task, was not called to lead, and went back to sleep.
  worst_lateness: The longest that a run has started, or the head has waited, past its due time.
  first_difference: Up to this time the two runs did the same.
