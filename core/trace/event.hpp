#pragma once

#include <cassert>
#include <cstdint>

#include "heapbeat/detail/probe.hpp"
#include "heapbeat/lifecycle.hpp"
#include "heapbeat/task.hpp"
#include "heapbeat/time.hpp"
#include "sim/move.hpp"
#include "trace/points.hpp"

namespace heapbeat::trace {

/// A task's sequence number.
using TaskId = std::uint32_t;
inline constexpr TaskId no_task = UINT32_MAX;

/// A thread's index in State::threads. The slot of a thread that has ended is reused.
using Slot = std::uint16_t;
inline constexpr Slot nobody = 0;

/// A thread's call stack packed into one integer: six bits for each Method, the innermost in the lowest bits.
using CallPath = std::uint64_t;
inline constexpr int bits_per_call = 6;

constexpr Method innermost(CallPath path) { return static_cast<Method>(path & ((1U << bits_per_call) - 1)); }
constexpr Method caller_in(CallPath path) { return innermost(path >> bits_per_call); }

constexpr bool is_within(CallPath path, Method method) {
  return path != 0 && (innermost(path) == method || is_within(path >> bits_per_call, method));
}

constexpr bool is_in_queue(Method method) { return method >= Method::offer && method <= Method::clear; }

enum class ThreadKind : std::uint8_t { script, worker, what_if };
enum class RunOutcome : std::uint8_t { unfinished, returned, threw, interrupted };
enum class Verdict : std::uint8_t { unreached, held, failed, not_checked };
enum class Ending : std::uint8_t { finished, stuck, until, spinning, limit, abandoned };
enum class Invariant : std::uint8_t;

/// One thing that happened in a run. To fit into 32 bytes it has three general fields, `index`, `other` and `holds`,
/// whose meanings are in the point's row in points.hpp. Read them through the accessors, which assert that meaning.
struct Event {
  Point point{};
  // GCC mishandles bit-fields with default values, so always make an Event with braces.
  bool holds : 1;
  bool is_step : 1;  // the viewer can stop at this event, which gets a picture and a caption
  Grain closes : 2;  // a viewer's step of up to this size ends here, on the latest event that `is_step`
  Slot thread = nobody;
  TaskId task = 0;  // but start_thread: the thread's number; end_step: Result's number; check: a note number
  std::uint32_t index = 0;
  std::uint32_t other = 0;
  Nanos time{};  // a due time or the clock's new time, or how long a wait is to last
  CallPath path = 0;

  std::uint32_t hole() const { return get(IndexIs::hole); }  // the array index at which the heap is being changed
  std::uint32_t old_capacity() const { return get(IndexIs::old_capacity); }
  /// A number of tasks, workers or idle loops; at `quiet`, how many such events this instant has had.
  std::uint32_t count() const { return get(IndexIs::count); }
  std::uint32_t step() const { return get(IndexIs::step); }  // an index into Scenario::steps
  std::uint32_t note() const { return get(IndexIs::note); }  // the listener's key to the choice point
  Wake wake() const { return get<Wake>(IndexIs::wake); }
  Repeat repeat() const { return get<Repeat>(IndexIs::repeat); }
  Status status() const { return get<Status>(IndexIs::status); }
  RunState run_state() const { return get<RunState>(IndexIs::run_state); }
  Rule rule() const { return get<Rule>(IndexIs::rule); }
  ThreadKind thread_kind() const { return get<ThreadKind>(IndexIs::thread_kind); }
  RunOutcome outcome() const { return get<RunOutcome>(IndexIs::outcome); }
  sim::Move move() const { return get<sim::Move>(IndexIs::move); }
  Invariant invariant() const { return get<Invariant>(IndexIs::invariant); }
  Ending ending() const { return get<Ending>(IndexIs::ending); }

  std::uint32_t partner() const { return get(OtherIs::partner); }  // the hole's parent or child
  std::uint32_t last_index() const { return get(OtherIs::last_index); }
  std::uint32_t new_capacity() const { return get(OtherIs::new_capacity); }
  std::uint32_t limit() const { return get(OtherIs::limit); }              // the most workers allowed
  std::uint32_t use() const { return get(OtherIs::use); }                  // 2 for the second task of a name
  std::uint32_t culprit() const { return get(OtherIs::culprit); }          // a second task, or a thread
  std::uint32_t result() const { return get(OtherIs::result); }            // a play::Result::Kind
  std::uint32_t written_for() const { return get(OtherIs::written_for); }  // a format::WrittenFor
  Slot target() const { return get<Slot>(OtherIs::target); }  // the thread that is started, woken, deposed or chosen
  Verdict verdict() const { return get<Verdict>(OtherIs::verdict); }

  bool moves() const { return get(HoldsIs::moves); }  // the sifted task moves up or down a level
  bool was_last() const { return get(HoldsIs::was_last); }
  bool is_timed() const { return get(HoldsIs::is_timed); }
  bool was_running() const { return get(HoldsIs::was_running); }
  bool is_core() const { return get(HoldsIs::is_core); }  // `limit()` is the core pool size
  bool timed_out() const { return get(HoldsIs::timed_out); }
  bool only_first() const { return get(HoldsIs::only_first); }
  bool is_told() const { return get(HoldsIs::is_told); }  // the event is worth showing, and true of this run
  bool is_interruptible() const { return get(HoldsIs::is_interruptible); }
  bool has_slept() const { return get(HoldsIs::has_slept); }    // the idle loops waited rather than spun
  bool is_in_call() const { return get(HoldsIs::is_in_call); }  // the thread is paused inside an executor call

  bool is_stopping() const { return get(HoldsIs::is_stopping); }

  bool operator==(const Event&) const = default;

 private:
  template <class T = std::uint32_t>
  T get([[maybe_unused]] IndexIs meaning) const {
    assert(row_of(point).index == meaning);
    return static_cast<T>(index);
  }
  template <class T = std::uint32_t>
  T get([[maybe_unused]] OtherIs meaning) const {
    assert(row_of(point).other == meaning);
    return static_cast<T>(other);
  }
  bool get([[maybe_unused]] HoldsIs meaning) const {
    assert(row_of(point).holds == meaning);
    return holds;
  }
};

static_assert(sizeof(Event) == 32);

}  // namespace heapbeat::trace
