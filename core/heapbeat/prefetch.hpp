#pragma once

// In a large heap each level is a trip to memory. These hints let the trips overlap, and change nothing else.
// They are always inlined, because GCC drops a call that has no effect.

#include <cstddef>

namespace heapbeat {

/// The index may be out of range.
template <class Items>
[[gnu::always_inline]] inline void prefetch(const Items& items, std::size_t index) {
  if (index < items.size()) __builtin_prefetch(&items[index]);
}

/// What a sift at k may reach three levels on.
template <class Items>
[[gnu::always_inline]] inline void prefetch_below(const Items& heap, std::size_t k) {
  prefetch(heap, 8 * k + 7);
  prefetch(heap, 8 * k + 11);
  prefetch(heap, 8 * k + 14);
}

/// The tasks whose stored index the next few pushes are likely to change.
template <class Entries>
[[gnu::always_inline]] inline void prefetch_next_parents(const Entries& heap) {
  constexpr std::size_t tasks_in_cache = 16'384;
  if (heap.size() < tasks_in_cache) return;
  const std::size_t ahead = heap.size() + 8;
  __builtin_prefetch(heap[ahead / 2].task.get());
  __builtin_prefetch(heap[ahead / 4].task.get());
  __builtin_prefetch(heap[ahead / 8].task.get());
}

}  // namespace heapbeat
