#pragma once

#include <cstdio>
#include <cstdlib>
#include <print>

namespace heapbeat::fuzz {

/// libFuzzer keeps the input of a run that aborts.
inline void promise(bool is_kept, const char* what) {
  if (is_kept) return;
  std::println(stderr, "broken promise: {}", what);
  std::abort();
}

}  // namespace heapbeat::fuzz
