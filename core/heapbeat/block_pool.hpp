#pragma once

// Memory for tasks. One thread often makes them and another frees them, which is the slowest case for malloc.
//
// Blocks come in a few sizes, and are cut from slabs. A thread takes all the free blocks of a slab at once, and gives
// blocks back by the batch, so it seldom needs the lock. A slab whose blocks have all come back is freed.

#include <cstddef>
#include <vector>

namespace heapbeat::block_pool {

/// Aligned as operator new aligns. What is too large for the pool comes from there.
void* allocate(std::size_t bytes);
void release(void* block, std::size_t bytes) noexcept;

/// For a standard container.
template <class T>
struct Allocator {
  using value_type = T;

  Allocator() = default;
  template <class Other>
  Allocator(const Allocator<Other>& /*other*/) {}

  // NOLINTBEGIN(bugprone-sizeof-expression): T may well be a pointer
  T* allocate(std::size_t count) { return static_cast<T*>(block_pool::allocate(count * sizeof(T))); }
  void deallocate(T* items, std::size_t count) { release(static_cast<void*>(items), count * sizeof(T)); }
  // NOLINTEND(bugprone-sizeof-expression)

  bool operator==(const Allocator&) const = default;
};

/// For one that is mostly small and short-lived.
template <class T>
using Vector = std::vector<T, Allocator<T>>;

}  // namespace heapbeat::block_pool
