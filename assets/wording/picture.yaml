# The labels and tooltips of the heap, the threads and the header.

role:
  leader: leader
  deposed: deposed
  follower: follower
  woken: woken
  starting: starting
  active: active
  running: running
  blocked: blocked
  client: client

# Why a thread has its role. Where there is little room, only the part before the first comma is shown.
reason:
  leader: awaits until {until}, when {awaited} is due
  leader_plain: awaits until {until}
  leader_stale: awaits until {until}, though {awaited} has left
  leader_overtaken: awaits until {until}, though {awaited} is no longer the head
  deposed: awaits until {until}, on its old timer
  follower: awaits a signal, with no timer
  follower_timed: awaits until {until}, or a signal
  signalled: signalled by {by}, needs the lock
  timed_out: timer fired, needs the lock
  interrupted_on_queue: interrupted by {by}, needs the lock
  interrupted: interrupted by {by}
  interrupted_before: interrupted, before it could wait
  spurious: woke for no reason
  released: released by {by}
  wait_over: its wait is over
  starting: started, has not run yet
  holds_lock: in {call}, holds the lock
  in_call: in {call}
  was_in_call: last seen in {call}
  working: works until {until}, {left} more
  in_run: in the task
  in_get: blocked in get({awaited})
  in_get_timed: blocked in get({awaited}), until {until}
  awaiting_termination: in awaitTermination, until {until}
  awaiting_for_ever: in awaitTermination
  sleeping: in Thread.sleep, until {until}
  standing_by: between two lines
  in_step: in the program

heap:
  title: Heap
  size: size {size}, capacity {capacity}
  empty: The heap is empty.
  hole: hole
  key: key
  leaves: leaves
  head_due_in: "head: due in {time}"
  head_due: "head: due now"
  head_overdue: "head: {time} overdue"
  head: head
  head_least: "head: the least key"
  parent: parent = ({k}−1)/2 = {other}
  children: 2·{k}+1 = {left}, 2·{k}+2 = {right}
  child: child = {other}
  only_child: child = 2·{k}+1 = {other}
  overflow: overflow
  less: "{first} < {second}"
  tie: "{first} = {second}, {earlier} came first"
  unbroken_tie: "{first} = {second}"
  folded: +{count}
  path: "path:"
  grows: "{k} → {other}"
  free: +{count} free
  size_alone: size {size}
  compares: "comparisons: {count}"
  output: "taken:"

legend:
  periodic: periodic
  cancelled: cancelled

# The lines of an entry's tooltip.
tip:
  index: index {index}, sequence number {sequence}
  parent: "parent: ({index}−1)/2 = {parent}"
  children: "children: 2·{index}+1 = {left} and 2·{index}+2 = {right}"
  child: "child: 2·{index}+1 = {left}"
  fixed_rate: fixed rate, every {period}
  fixed_delay: fixed delay of {period}
  cancelled: cancelled, but still in the heap
  folded: "{count} more entries lie below index {index}. Click or scroll to zoom in, and drag to pan."

# What a word in the picture means.
term:
  heap: "A binary min-heap: no entry is due before its parent. The tree and the array are two views of the same slots."
  capacity: Size is how many slots are in use, and capacity how many the array has. A full array grows by half.
  head: The entry at index 0. In an ordered heap it is the least, so it is the only one that a worker ever looks at.
  hole: The slot that is empty during a sift. Entries move into it; nothing is swapped.
  key: The entry that is held aside while others move. It is written into the array once, at the end.
  path: The ancestors of the part that is shown, from the head down.
  periodic: After each run, the same task is offered to the queue again with a new due time.
  cancelled: The task is marked and will not run, but keeps its slot until it is due, removed or purged.
  lock: One lock guards the heap and the leader field. A thread lets go of it while it awaits.
  waiting: The threads that await the condition `available`, longest waiter first. A signal wakes the first.
  clock: The time since the run began. In a simulation it moves only when no thread can run.
  pool: A pool goes from running through shut down or stopping to terminated, and never back.
  leader: The one waiting thread with a timer for the head. Leading gives it no claim to that task.
  deposed: It led until a sooner task became the head. It has not been woken, so it waits on with its old timer.
  follower: It waits on the queue with no timer for the head, until a signal wakes it.
  woken: Its wait is over, but it has not run yet. On the queue it must first get the lock back.
  starting: The thread has been started, and has not had a turn yet.
  active: The worker is in the executor's own code, between a wait and a task.
  running: The worker runs a task, and does not watch the queue meanwhile.
  blocked: The thread waits for a future or for termination. A worker that does so can run nothing else.
  client: A thread of the program. It calls the executor and is no part of the pool.
  leader_field: "The queue's field `leader`: the one waiting thread that answers for the head, or null."
  output: The keys that have been taken from the head, in the order in which they left.

header:
  clock: t = {now}
  pool: "pool: {state}"

threads:
  title: Threads
  lock: "lock: {owner}"
  lock_free: "lock: free"
  more: "{count} more: {roles}"
  role_count: "{count} {role}"
  none: No thread is left.
  not_started: No thread has started yet.
  leader: leader
  available: available
  no_leader: "null"
  no_waiter: nobody
  waiters: awaited by

pool:
  running: running
  shutdown: shut down
  stop: stopping
  tidying: tidying
  terminated: terminated
