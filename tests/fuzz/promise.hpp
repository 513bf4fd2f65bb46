#pragma once

#include <cstdio>
#include <cstdlib>

namespace heapbeat::fuzz {

/// libFuzzer keeps the input of a run that aborts.
inline void promise(bool is_kept, const char* what) {
  if (is_kept) return;
  std::fprintf(stderr, "broken promise: %s\n", what);
  std::abort();
}

}  // namespace heapbeat::fuzz
