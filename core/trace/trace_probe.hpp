#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "heapbeat/detail/probe.hpp"
#include "heapbeat/detail/runtime.hpp"
#include "support/enum_names.hpp"
#include "trace/event.hpp"
#include "trace/tracer.hpp"

namespace heapbeat::trace {

static_assert(std::equal(enum_names<ProbePoint>.begin(), enum_names<ProbePoint>.end(), enum_names<Point>.begin()),
              "the table in points.hpp must begin with the probe's points, in their order");

/// Attaches a thread to a Tracer for as long as this object lives, and tracks the thread's call stack.
class TracedThread {
 public:
  TracedThread(ThreadTag& thread, Tracer& its_tracer, Slot its_slot)
      : tracer{its_tracer}, slot{its_slot}, thread_{thread} {
    thread_.probe_data = this;
  }
  TracedThread(const TracedThread&) = delete;
  TracedThread& operator=(const TracedThread&) = delete;
  ~TracedThread() { thread_.probe_data = nullptr; }

  static TracedThread* of(const ThreadTag& thread) { return static_cast<TracedThread*>(thread.probe_data); }

  static Slot slot_of(const ThreadTag* thread) {
    const TracedThread* traced = thread ? of(*thread) : nullptr;
    return traced ? traced->slot : nobody;
  }

  [[gnu::always_inline]] void report(Event&& event) const {
    event.thread = slot;
    event.path = path;
    tracer.report(std::move(event));
  }

  Tracer& tracer;
  const Slot slot;
  CallPath path = 0;

 private:
  ThreadTag& thread_;
};

/// The probe that turns the executor's reports into events. It ignores threads that have no TracedThread.
template <class Runtime>
struct TraceProbe {
  static constexpr bool follows_jdk = true;

  class Call {
   public:
    [[gnu::always_inline]] explicit Call(Method method) : traced_{TracedThread::of(Runtime::current())} {
      if (!traced_) return;
      outer_ = traced_->path;
      traced_->path = outer_ << bits_per_call | code(method);
    }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() {
      if (traced_) traced_->path = outer_;
    }

   private:
    TracedThread* traced_;
    CallPath outer_ = 0;
  };

  [[gnu::always_inline]] static Call enter(Method method) { return Call{method}; }

  static bool keeps(Rule rule) {
    const TracedThread* traced = TracedThread::of(Runtime::current());
    if (!traced || !traced->tracer.struck_rules.has(rule)) return true;
    did(ProbePoint::skip_rule, {.index = code(rule)});
    return false;
  }

  [[gnu::always_inline]] static void did(ProbePoint point, const Facts& facts = {}) {
    const TracedThread* traced = TracedThread::of(Runtime::current());
    if (!traced) return;
    if (row_of(static_cast<Point>(point)).shown == Shown::in_race && !traced->tracer.tells_reads) return;
    if (point == ProbePoint::see_state_again && traced->tracer.struck_rules.has(Rule::recheck_after_offer)) return;
    // A negative due time has overflowed, so it really lies beyond the clock's range.
    const bool has_wrapped = (point == ProbePoint::create || point == ProbePoint::rearm) && facts.time < Nanos::zero();
    traced->report(
        {.point = static_cast<Point>(point),
         .holds = facts.holds,
         .task = static_cast<TaskId>(facts.task),
         .index = static_cast<std::uint32_t>(facts.index),
         .other = facts.thread ? TracedThread::slot_of(facts.thread) : static_cast<std::uint32_t>(facts.other),
         .time = has_wrapped ? forever : facts.time});
  }

  [[gnu::always_inline]] static void will(ProbePoint point, const Facts& facts = {}) { did(point, facts); }
};

}  // namespace heapbeat::trace
