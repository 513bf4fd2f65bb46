#include "heapbeat/block_pool.hpp"

#include <array>
#include <cstdint>
#include <mutex>
#include <new>
#include <utility>

#include "heapbeat/sanitizer.hpp"

namespace heapbeat::block_pool {
namespace {

// AddressSanitizer sees a stale pointer or a leak only in memory that it hands out itself.
#ifdef HEAPBEAT_ADDRESS_SANITIZER
constexpr std::size_t largest_block = 0;
#else
constexpr std::size_t largest_block = 256;
#endif

constexpr std::size_t grain = __STDCPP_DEFAULT_NEW_ALIGNMENT__;
constexpr std::size_t slab_bytes = std::size_t{64} * 1024;
constexpr std::size_t batch = 128;

constexpr std::size_t grains_in(std::size_t bytes) { return (bytes + grain - 1) / grain; }
constexpr bool is_pooled(std::size_t bytes) { return bytes > 0 && bytes <= largest_block; }
constexpr std::size_t size_count = grains_in(largest_block) + 1;

/// Free blocks, each of which holds the link to the next.
class Chain {
 public:
  std::size_t length() const { return length_; }

  void push(void* block) {
    first_ = new (block) Link{first_};
    ++length_;
  }

  void* pop() {
    --length_;
    return std::exchange(first_, first_->next);
  }

 private:
  struct Link {
    Link* next;
  };

  Link* first_ = nullptr;
  std::size_t length_ = 0;
};

/// The header of a slab. Slabs are aligned to their size, so a block's address tells which it belongs to.
struct alignas(grain) Slab {
  Chain free;
  Slab* previous = nullptr;
  Slab* next = nullptr;

  static std::size_t capacity(std::size_t grains) { return (slab_bytes - sizeof(Slab)) / (grains * grain); }

  static Slab* of(void* block) {
    const std::size_t offset = reinterpret_cast<std::uintptr_t>(block) % slab_bytes;
    return std::launder(reinterpret_cast<Slab*>(static_cast<std::byte*>(block) - offset));
  }

  /// All the blocks of a new slab, in the order of their addresses.
  static Chain cut(std::size_t grains) {
    auto* const slab = new (::operator new(slab_bytes, std::align_val_t{slab_bytes})) Slab;
    auto* const first = reinterpret_cast<std::byte*>(slab + 1);
    Chain blocks;
    for (std::size_t place = capacity(grains); place-- > 0;) blocks.push(first + place * grains * grain);
    return blocks;
  }
};

/// The slabs of one size that have free blocks.
class Depot {
 public:
  Chain take(std::size_t grains) {
    std::unique_lock lock{mutex_};
    if (first_) return std::exchange(unlist(*first_).free, {});
    lock.unlock();
    return Slab::cut(grains);
  }

  void put(std::size_t grains, Chain& blocks) {
    const std::size_t capacity = Slab::capacity(grains);
    const std::lock_guard lock{mutex_};
    while (blocks.length() > 0) {
      void* const block = blocks.pop();
      Slab& slab = *Slab::of(block);
      if (slab.free.length() == 0) list(slab);
      slab.free.push(block);
      if (slab.free.length() == capacity) ::operator delete(&unlist(slab), std::align_val_t{slab_bytes});
    }
  }

 private:
  void list(Slab& slab) {
    if (first_) first_->previous = &slab;
    slab.previous = nullptr;
    slab.next = std::exchange(first_, &slab);
  }

  Slab& unlist(Slab& slab) {
    (slab.previous ? slab.previous->next : first_) = slab.next;
    if (slab.next) slab.next->previous = slab.previous;
    return slab;
  }

  std::mutex mutex_;
  Slab* first_ = nullptr;
};

Depot& depot(std::size_t grains) {
  // Never destroyed, since a task in a static variable may be freed later.
  static auto* const depots = new std::array<Depot, size_count>;
  return (*depots)[grains];
}

/// A thread's own blocks of one size.
struct Shelf {
  Chain taken;
  Chain freed;  // still in the cache, so these are used first
};

thread_local std::array<Shelf, size_count> shelves;
thread_local bool has_thread_ended = false;

void clear_shelves() {
  for (std::size_t grains = 1; grains < size_count; ++grains) {
    for (Chain* blocks : {&shelves[grains].taken, &shelves[grains].freed}) {
      if (blocks->length() > 0) depot(grains).put(grains, *blocks);
    }
  }
}

/// Other thread-local variables may still make or free tasks after that, and then nothing stays on a shelf.
void clear_shelves_as_thread_ends() {
  struct Cleaner {
    ~Cleaner() {
      has_thread_ended = true;
      clear_shelves();
    }
  };
  if (has_thread_ended) return clear_shelves();
  thread_local const Cleaner cleaner;
}

}  // namespace

void* allocate(std::size_t bytes) {
  if (!is_pooled(bytes)) return ::operator new(bytes);
  const std::size_t grains = grains_in(bytes);
  auto& [taken, freed] = shelves[grains];
  if (freed.length() > 0) return freed.pop();
  if (taken.length() > 0) return taken.pop();
  taken = depot(grains).take(grains);
  void* const block = taken.pop();
  clear_shelves_as_thread_ends();
  return block;
}

void release(void* block, std::size_t bytes) noexcept {
  if (!is_pooled(bytes)) return ::operator delete(block);
  const std::size_t grains = grains_in(bytes);
  Chain& freed = shelves[grains].freed;
  freed.push(block);
  if (freed.length() == 1) clear_shelves_as_thread_ends();
  if (freed.length() == batch) depot(grains).put(grains, freed);
}

}  // namespace heapbeat::block_pool
