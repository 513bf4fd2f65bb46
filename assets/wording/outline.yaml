# The Outline panel: each operation as pseudocode, under the name of the executor's method. The first line is its title.
#
# After " @" come the things that light a line up: a point, or a method that the line calls. A point may end in + or -,
# for the outcome of its comparison. A name that begins with ! is the rule that the line implements.
# Keep an outline to 7 lines of 49 characters, which is what its panel holds.

outline:
  sift_up: |-
    siftUp(k, key)
    while k > 0:
      parent = (k - 1) / 2
      if key >= queue[parent]: @compare_parent+
        break @compare_parent-
      queue[k] = queue[parent]; k = parent @move_parent_down
    queue[k] = key @settle
    // ties go to the lower sequenceNumber @!sequence_tie_break
  sift_down: |-
    siftDown(k, key)
    while k has a child:
      child = the lesser child of k @compare_children
      if key <= queue[child]: @compare_child+
        break @compare_child-
      queue[k] = queue[child]; k = child @move_child_up
    queue[k] = key @settle
    // ties go to the lower sequenceNumber @!sequence_tie_break
  push: |-
    offer(key)
    if size == queue.length:
      grow the array by half @grow
    siftUp(size++, key) @open_hole sift_up
  remove_at: |-
    remove the entry at index k
    queue[k] = null @vacate
    last = queue[--size] @lift_last
    if k < size:
      siftDown(k, last) @sift_down
      if last did not move: @lift_again !sift_up_on_remove
        siftUp(k, last) @sift_up !sift_up_on_remove
  offer: |-
    offer(task)
    if size == queue.length:
      grow the array by half @grow
    siftUp(size++, task) @push
    if queue[0] == task: @head_unchanged
      leader = null @new_head !depose_leader
      available.signal() @signal_new_head !signal_on_new_head
  take: |-
    take()
    loop: @wait_ended
      if queue is empty:     available.await() @wait_for_task
      elif queue[0] is due:  remove it; break @head_is_due remove_at
      elif leader != null:   available.await() @wait_as_follower !single_leader
      else: leader = me; available.awaitNanos(delay) @wait_as_leader
            if leader == me: leader = null @step_down
    if no leader and size > 0: available.signal() @hand_over !signal_after_take
  schedule: |-
    schedule(task, delay)
    cap the delay at about 146 years @!delay_cap
    overflowFree(delay), which looks at the head @due_after
    task.time = now + delay @create
    if isShutdown(): reject(task); return @see_running reject
    queue.offer(task) @offer
    if shut down since: remove(task), unless allowed @see_state_again fail_recheck remove cancel try_terminate !recheck_after_offer
    if workers < corePoolSize, or none: addWorker() @add_worker
  run_task: |-
    run()
    if task is cancelled: return @skip_cancelled forbid_run
    task.run(), and keep any exception @begin_run
    if it threw, or is not periodic: return @finish end_cancelled release_getters
    at a fixed rate:     task.time += period @fixed_rate
    with a fixed delay:  task.time = now + period @fixed_delay
    queue.offer(task) @requeue offer
    if workers < corePoolSize: addWorker() @add_worker
  next_task: |-
    getTask()
    loop:
      if shut down and size == 0: leave the pool @retire_at_shutdown
      if timedOut and (workers > 1 or size == 0): @stay_last
        leave the pool @retire_idle
      if workers > corePoolSize or all may time out:
        timedOut = poll(keepAliveTime) == null @poll_for
      else: take() @take
  cancel_future: |-
    cancel(mayInterruptIfRunning)
    if the future has ended: return false @cancel_too_late
    state = CANCELLED @cancel
    if mayInterruptIfRunning: runner.interrupt() @interrupt_runner
    wake the threads that wait in get() @release_getters
    if removeOnCancel: queue.remove(task) @on_cancel
  wait: |-
    get()
    while the future has not ended:
      if a timeout is up: throw TimeoutException
      wait @wait_for_result
    if cancelled: throw CancellationException
    if it threw:  throw ExecutionException
  purge: |-
    purge()
    for each task in queue:
      if task.isCancelled(): queue.remove(task) @purge remove
    tryTerminate() @try_terminate
  shutdown: |-
    shutdown()
    state = SHUTDOWN @advance_to
    interrupt the idle workers @interrupt_idle
    for each task in queue:
      if it is cancelled, or a policy forbids it: @drop_at_shutdown
        queue.remove(task); task.cancel(false) @drop_forbidden
    tryTerminate() @try_terminate
  shutdown_now: |-
    shutdownNow()
    state = STOP @advance_to
    interrupt every worker @interrupt_all
    empty the queue into a list; cancel nothing @drain remove
    tryTerminate() @try_terminate
    return the list
  try_terminate: |-
    tryTerminate()
    if state == RUNNING: return
    if state == SHUTDOWN and size > 0: return @see_no_work
    if workers > 0: wake an idle one; return @interrupt_idle
    cancel any task that was queued meanwhile @rescue_stranded clear cancel !rescue_stranded_task
    state = TERMINATED @advance_to
  await_termination: |-
    awaitTermination(timeout)
    while state != TERMINATED:
      if the time is up: return false
      wait @wait_for_termination
    return true
  add_worker: |-
    addWorker()
    if the pool has no more work: return @see_no_need
    if workers >= corePoolSize: return
    workers++; start a thread @add_worker
  interrupt_idle: |-
    interruptIdleWorkers()
    for each worker that is not running a task:
      worker.interrupt() @interrupt_idle
  drop_forbidden: |-
    onShutdown()
    for each task in queue:
      if it is cancelled, or a policy forbids it: @drop_at_shutdown
        queue.remove(task); task.cancel(false) @remove cancel
    tryTerminate() @try_terminate
