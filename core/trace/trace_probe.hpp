#pragma once

#include <cstdint>
#include <utility>

#include "heapbeat/probe.hpp"
#include "heapbeat/runtime.hpp"
#include "trace/event.hpp"
#include "trace/tracer.hpp"

namespace heapbeat::trace {

/// While it lives, the thread that made it is traced.
class Actor {
 public:
  Actor(ThreadTag& thread, Tracer& its_tracer, Slot its_slot) : tracer{its_tracer}, slot{its_slot}, thread_{thread} {
    thread_.probe_data = this;
  }
  Actor(const Actor&) = delete;
  Actor& operator=(const Actor&) = delete;
  ~Actor() { thread_.probe_data = nullptr; }

  static Actor* of(const ThreadTag& thread) { return static_cast<Actor*>(thread.probe_data); }

  static Slot slot_of(const ThreadTag* thread) {
    const Actor* actor = thread ? of(*thread) : nullptr;
    return actor ? actor->slot : nobody;
  }

  [[gnu::always_inline]] void report(Event&& event) const {
    event.actor = slot;
    event.path = path;
    tracer.report(std::move(event));
  }

  Tracer& tracer;
  const Slot slot;
  CallPath path = 0;

 private:
  ThreadTag& thread_;
};

/// The probe that turns the executor's reports into events. Threads without an Actor go unheard.
template <class Runtime>
struct TraceProbe {
  static constexpr bool follows_jdk = true;

  class Call {
   public:
    [[gnu::always_inline]] explicit Call(Method method) : actor_{Actor::of(Runtime::current())} {
      if (!actor_) return;
      outer_ = actor_->path;
      actor_->path = outer_ << bits_per_call | code(method);
    }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() {
      if (actor_) actor_->path = outer_;
    }

   private:
    Actor* actor_;
    CallPath outer_ = 0;
  };

  [[gnu::always_inline]] static Call enter(Method method) { return Call{method}; }

  static bool keeps(Rule rule) {
    const Actor* actor = Actor::of(Runtime::current());
    if (!actor || !actor->tracer.struck_rules.has(rule)) return true;
    did(Point::skip_rule, {.index = code(rule)});
    return false;
  }

  [[gnu::always_inline]] static void did(Point point, const Facts& facts = {}) {
    const Actor* actor = Actor::of(Runtime::current());
    if (!actor) return;
    // A due time that has wrapped round is truly later than the clock can show.
    const bool has_wrapped = (point == Point::create || point == Point::rearm) && facts.time < Nanos::zero();
    actor->report({.point = point,
                   .holds = facts.holds,
                   .task = static_cast<TaskId>(facts.task),
                   .index = static_cast<std::uint32_t>(facts.index),
                   .other = facts.thread ? Actor::slot_of(facts.thread) : static_cast<std::uint32_t>(facts.other),
                   .time = has_wrapped ? forever : facts.time});
  }

  [[gnu::always_inline]] static void will(Point point, const Facts& facts = {}) { did(point, facts); }
};

}  // namespace heapbeat::trace
