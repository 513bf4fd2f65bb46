#pragma once

// An Event is a probe's report in 32 bytes. heapbeat/probe.hpp says what the executor's points carry; a thread
// among the facts is stored in `other`. The driver's points carry:
//
//   clock            time: the new time
//   time_out         other: the thread
//   quiet            index: which moment at this time it is, from 1, when nobody is ready
//   start_thread     other: its slot, index: a ThreadKind, task: its number
//   begin_step       index: the step, other: which use of its name, task: its target, holds: worth a caption
//   end_step         index: the step, other: its result, task: the result's task or count, holds: worth a caption
//   stand_by         the script lets the others react
//   resume           they have, and it goes on
//   sleep, work      time: how long, holds: an interrupt ends it
//   end_work         index: a RunOutcome
//   throw_rejection  task
//   end_setup        the steps that the window skips over are done; holds: the scenario's `about` is true of them
//   say, ask         index: the step that holds the text, holds: the text was written for this run
//   check            the same, and other: a Verdict, task: the number of the note on a failure
//   idle_stretch     index: how many loops, holds: each of them slept
//   choice point             index: the number of the listener's note on who could move next, holds: as for depart
//   depart           index: a sim::Move, other: its target, holds: the thread is in the middle of a call
//   broken           index: an Invariant, task: the task concerned, other: a second task or a thread
//   end              index: an Ending, holds: a takeaway was written for this run, other: 1 if that of the broken run

#include <cstdint>

#include "heapbeat/detail/probe.hpp"
#include "heapbeat/time.hpp"
#include "sim/move.hpp"

namespace heapbeat::trace {

/// A task's sequence number.
using TaskId = std::uint32_t;
inline constexpr TaskId no_task = UINT32_MAX;

/// A thread's place in State::threads. The slot of a thread that has ended is used again.
using Slot = std::uint16_t;
inline constexpr Slot nobody = 0;

/// The methods that a thread is in, six bits each, the innermost lowest.
using CallPath = std::uint64_t;
inline constexpr int bits_per_call = 6;

constexpr Method innermost(CallPath path) { return static_cast<Method>(path & ((1U << bits_per_call) - 1)); }
constexpr Method caller_in(CallPath path) { return innermost(path >> bits_per_call); }

constexpr bool is_in_queue(Method method) { return method >= Method::offer && method <= Method::clear; }

// Who reports a point. The heap is a part of the executor, and the rest is the driver's.
constexpr bool is_from_heap(Point point) { return point <= Point::clear; }
constexpr bool is_from_executor(Point point) { return point < Point::clock; }

/// The sizes of step that a viewer can take.
enum class Grain : std::uint8_t { none, line, operation, script };

enum class ThreadKind : std::uint8_t { script, worker, what_if };
enum class RunOutcome : std::uint8_t { unfinished, returned, threw, interrupted };
enum class Verdict : std::uint8_t { unreached, held, failed, not_checked };
enum class Ending : std::uint8_t { finished, stuck, until, spinning, limit, abandoned };

struct Event {
  Point point{};
  // GCC 12 mishandles bit-fields with default values, so always make an Event with braces.
  bool holds : 1;
  bool is_step : 1;  // it gets a picture and a caption
  Grain closes : 2;  // steps up to this size end with the last event that `is_step`
  Slot thread = nobody;
  TaskId task = 0;
  std::uint32_t index = 0;
  std::uint32_t other = 0;
  Nanos time{};
  CallPath path = 0;

  Slot target() const { return static_cast<Slot>(other); }

  bool operator==(const Event&) const = default;
};

static_assert(sizeof(Event) == 32);

}  // namespace heapbeat::trace
