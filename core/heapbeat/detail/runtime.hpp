#pragma once

// The executor reaches the world through a Runtime alone, so the same code runs on OS threads (OsRuntime) and in
// the simulation (sim::Runtime). A Runtime has:
//
//   now()               the clock
//   time_until(moment)  by that clock; for a moment that has passed, any span up to 0 will do
//   cache_line          the alignment that keeps what one thread writes apart from what the others read
//   Mutex               lock, try_lock, unlock; not reentrant
//   OrderedMutex        the same, and no later read of an Atomic can overtake its unlock
//   Condition           wait(mutex, timeout) gives a Wake; signal() wakes the longest waiter and returns it, or null
//   Atomic<T>           load, store, fetch_add, compare_exchange_strong
//   Thread, start(f)    joinable, join, detach
//   Control, current()  a thread's interrupt flag: interrupt, raise_interrupt, is_interrupted, take_interrupt,
//                       forward_interrupts
//
// Waits return an interrupt as a value and leave the flag set. Nothing throws across a wait: C++ keeps exception
// state per OS thread, and simulated threads share one.

#include <cstdint>

namespace heapbeat {

/// Why a wait ended.
enum class Wake : std::uint8_t { signal, timeout, interrupt, spurious };

/// The part of a thread's Control that is the same on every Runtime.
struct ThreadTag {
  void* probe_data = nullptr;
  bool is_in_task = false;  // for a worker, all its life
};

}  // namespace heapbeat
