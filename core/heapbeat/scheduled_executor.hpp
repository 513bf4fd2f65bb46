#pragma once

// The header to include in a program: the executor on OS threads, with its reporting to the app compiled out.

#include "heapbeat/basic_scheduled_executor.hpp"
#include "heapbeat/detail/os_runtime.hpp"
#include "heapbeat/detail/probe.hpp"

namespace heapbeat {

using ScheduledExecutor = BasicScheduledExecutor<OsRuntime, NullProbe>;
using TaskHandle = ScheduledExecutor::TaskHandle;
using Hooks = ScheduledExecutor::Hooks;

template <class T>
using Future = ScheduledExecutor::Future<T>;

namespace this_thread {

/// Returns false if an interrupt cut the sleep short. The interrupt stays pending.
inline bool sleep_for(Duration span) { return OsRuntime::current().sleep(span.nanos) != Wake::interrupt; }

inline bool is_interrupted() { return OsRuntime::current().is_interrupted(); }

}  // namespace this_thread
}  // namespace heapbeat
