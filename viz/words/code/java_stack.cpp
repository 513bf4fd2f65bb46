#include "words/code/java_stack.hpp"

namespace heapbeat::words {
namespace {

using Frames = std::vector<std::string_view>;

Frames schedule_frames(Repeat repeat) {
  if (repeat == Repeat::once) return {"schedule"};
  return {repeat == Repeat::fixed_rate ? "scheduleAtFixedRate" : "scheduleWithFixedDelay"};
}

Frames remove_frames(Method caller) {
  switch (caller) {
    case Method::enqueue:
    case Method::on_cancel: return {"ThreadPoolExecutor.remove", "remove"};
    case Method::purge: return {"Itr.remove", "remove"};
    case Method::shutdown_now: return {"drainQueue", "remove"};
    default: return {"remove"};
  }
}

Frames try_terminate_frames(Method caller) {
  switch (caller) {
    case Method::enqueue:
    case Method::on_cancel: return {"ThreadPoolExecutor.remove", "tryTerminate"};
    case Method::work: return {"processWorkerExit", "tryTerminate"};
    case Method::add_worker: return {"addWorkerFailed", "tryTerminate"};
    default: return {"tryTerminate"};
  }
}

/// The JDK's stack frames that correspond to `caller` calling `method` in this executor. There may be several, or none.
Frames frames_of(Method caller, Method method, const JavaContext& context) {
  const auto if_from = [&](Method wanted, Frames then, Frames otherwise) {
    return caller == wanted ? std::move(then) : std::move(otherwise);
  };
  switch (method) {
    case Method::none:
    case Method::lead:
    case Method::hand_over:
    case Method::on_cancel: return {};
    case Method::push: return if_from(Method::none, {"offer"}, {});
    case Method::remove_at:
      return caller == Method::none ? Frames{"remove"} : if_from(Method::remove, {}, {"finishPoll"});
    case Method::remove_all: return if_from(Method::none, {"clear"}, {});
    case Method::sift_up: return {"siftUp"};
    case Method::sift_down: return {"siftDown"};
    case Method::offer: return if_from(Method::none, {"offer"}, {"add", "offer"});
    case Method::poll:
    case Method::poll_for:
    case Method::remove_head: return {"poll"};
    case Method::take: return {"take"};
    case Method::sleep_on_queue: return if_from(Method::take, {"await"}, {"awaitNanos"});
    case Method::remove: return remove_frames(caller);
    case Method::drain: return {"drainQueue", "drainTo"};
    case Method::clear: return {"clear"};
    case Method::run: return {context.repeat == Repeat::once ? "FutureTask.run" : "FutureTask.runAndReset"};
    case Method::cancel: return if_from(Method::cancel_future, {"FutureTask.cancel"}, {"cancel", "FutureTask.cancel"});
    case Method::cancel_future: return {"cancel"};
    case Method::wait: return {"get", "awaitDone"};
    case Method::release_getters:
      return if_from(Method::run, {context.has_failed ? "setException" : "set", "finishCompletion"},
                     {"finishCompletion"});
    case Method::schedule: return schedule_frames(context.repeat);
    case Method::due_after: return {"triggerTime"};
    case Method::enqueue: return if_from(Method::requeue, {}, {"delayedExecute"});
    case Method::run_task: return {"ScheduledFutureTask.run"};
    case Method::requeue: return {"reExecutePeriodic"};
    case Method::purge: return {"purge"};
    case Method::shutdown: return {"shutdown"};
    case Method::shutdown_now: return {"shutdownNow"};
    case Method::drop_forbidden: return {"onShutdown"};
    case Method::add_worker:
      if (caller == Method::work) return {"processWorkerExit", "addWorker"};
      return if_from(Method::enqueue, {"ensurePrestart", "addWorker"}, {"addWorker"});
    case Method::work: return {"runWorker"};
    case Method::next_task: return {"getTask"};
    case Method::advance_to: return if_from(Method::try_terminate, {}, {"advanceRunState"});
    case Method::try_terminate: return try_terminate_frames(caller);
    case Method::await_termination: return {"awaitTermination"};
    case Method::interrupt_idle: return {"interruptIdleWorkers"};
    case Method::interrupt_all: return {"interruptWorkers"};
  }
  return {};
}

}  // namespace

std::string_view java_name(Method method) {
  if (method == Method::wait) return "get";
  if (method == Method::run || method == Method::run_task) return "run";
  if (method == Method::on_cancel || method == Method::cancel) return "cancel";
  if (method == Method::enqueue) return "delayedExecute";
  const Frames frames = frames_of(Method::none, method, {});
  return frames.empty() ? "take" : frames.back();
}

Frames java_stack(std::span<const Method> calls, const JavaContext& context) {
  Frames stack;
  Method caller = Method::none;
  for (std::size_t depth = 0; depth < calls.size(); ++depth) {
    const Method method = calls[depth];
    // The JDK does not rescue a stranded task, so it has no frames for that.
    if (caller == Method::try_terminate && (method == Method::clear || method == Method::cancel)) break;
    if (caller == Method::run && method != Method::release_getters && method != Method::due_after) {
      stack.clear();
      caller = Method::none;
    }
    // The JDK sets a periodic task's next due time after runAndReset has returned, so that frame is replaced.
    const bool is_last = depth + 1 == calls.size();
    const bool rearms =
        method == Method::run && (is_last ? context.point == Point::rearm : calls[depth + 1] == Method::due_after);
    const Frames frames = rearms ? Frames{"setNextRunTime"} : frames_of(caller, method, context);
    stack.append_range(frames);
    caller = method;
  }
  return stack;
}

}  // namespace heapbeat::words
