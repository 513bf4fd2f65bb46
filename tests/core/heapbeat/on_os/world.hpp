#pragma once

// The contract suite's world of OS threads.

#include "heapbeat/detail/os_runtime.hpp"

namespace heapbeat::contract {

using Runtime = OsRuntime;

inline void run_in_world(void (*test)()) { test(); }

}  // namespace heapbeat::contract
