#include "heapbeat/block_pool.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <new>
#include <numeric>
#include <span>
#include <thread>
#include <vector>

#include <doctest/doctest.h>

#include "heapbeat/scheduled_executor.hpp"

namespace {

/// Slabs, pools and over-aligned tasks, and nothing else in this program.
std::atomic<int> aligned_allocations{0};

}  // namespace

// Once it has inlined these, GCC takes them for a mismatched pair.
[[gnu::noinline]] void* operator new(std::size_t bytes, std::align_val_t alignment) {
  ++aligned_allocations;
  return std::aligned_alloc(static_cast<std::size_t>(alignment), bytes);
}

[[gnu::noinline]] void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
  --aligned_allocations;
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/, std::align_val_t alignment) noexcept {
  operator delete(memory, alignment);
}

namespace heapbeat {
namespace {

using Block = std::span<unsigned char>;

bool is_aligned(const void* address, std::size_t alignment) {
  return reinterpret_cast<std::uintptr_t>(address) % alignment == 0;
}

std::vector<Block> allocate_blocks(std::size_t count, std::size_t bytes) {
  std::vector<Block> blocks(count);
  for (Block& block : blocks) block = {static_cast<unsigned char*>(block_pool::allocate(bytes)), bytes};
  return blocks;
}

void release_blocks(const std::vector<Block>& blocks) {
  for (const Block block : blocks) block_pool::release(block.data(), block.size());
}

/// A thread gives its shelves back as it ends, so after this only blocks that are in use hold a slab.
void on_a_thread(const std::function<void()>& work) { std::thread{work}.join(); }

TEST_CASE("blocks of every size are aligned and apart, fresh or reused") {
  on_a_thread([] {
    for (std::size_t bytes = 0; bytes <= 300; ++bytes) {
      CAPTURE(bytes);
      std::vector<Block> blocks = allocate_blocks(5000, bytes);
      for (const Block block : blocks) std::ranges::fill(block, 0xFF);
      std::ranges::sort(blocks, {}, &Block::data);
      const auto overlap = [](Block low, Block high) { return low.data() + low.size() > high.data(); };
      CHECK((std::ranges::adjacent_find(blocks, overlap) == blocks.end()));
      CHECK(std::ranges::all_of(blocks,
                                [](Block it) { return is_aligned(it.data(), __STDCPP_DEFAULT_NEW_ALIGNMENT__); }));
      release_blocks(blocks);
    }
  });
  CHECK(aligned_allocations == 0);
}

TEST_CASE("a thread that lives on gives back all but a slab or two") {
  on_a_thread([] {
    const std::vector<Block> blocks = allocate_blocks(100'000, 96);
    CHECK(aligned_allocations > 100);
    release_blocks(blocks);
    CHECK(aligned_allocations <= 2);
  });
}

TEST_CASE("blocks outlive their thread, and others free them while they allocate") {
  std::array<std::vector<Block>, 4> shares;
  on_a_thread([&] {
    std::size_t number = 0;
    for (const Block block : allocate_blocks(40'000, 96)) {
      std::ranges::fill(block, 7);
      shares[number++ % shares.size()].push_back(block);
    }
  });
  std::atomic<int> damaged{0};
  {
    std::vector<std::jthread> threads;
    threads.reserve(shares.size());
    for (const std::vector<Block>& share : shares) {
      threads.emplace_back([&] {
        for (const Block block : share) {
          damaged += std::ranges::count(block, 7) != std::ssize(block);
          release_blocks({block});
          const std::vector<Block> own = allocate_blocks(3, 96);
          for (const Block scribbled : own) std::ranges::fill(scribbled, 0);
          release_blocks(own);
        }
      });
    }
  }
  CHECK(damaged == 0);
  CHECK(aligned_allocations == 0);
}

TEST_CASE("a thread-local's destructor may free and allocate after the thread's shelves are cleared") {
  struct Latecomer {
    std::vector<Block> blocks;
    ~Latecomer() {
      release_blocks(blocks);
      release_blocks(allocate_blocks(3, 200));
    }
  };
  on_a_thread([] {
    thread_local Latecomer latecomer;  // made before the pool's own, so destroyed after it
    latecomer.blocks = allocate_blocks(1000, 96);
    CHECK(aligned_allocations > 0);
  });
  CHECK(aligned_allocations == 0);
}

TEST_CASE("a vector keeps its items as it grows out of the pool") {
  on_a_thread([] {
    block_pool::Vector<int> numbers;
    while (numbers.size() < 1000) numbers.push_back(static_cast<int>(numbers.size()));
    CHECK(std::accumulate(numbers.begin(), numbers.end(), 0) == 499'500);
  });
  CHECK(aligned_allocations == 0);
}

TEST_CASE("work may be over-aligned, or larger than any block") {
  struct alignas(256) Aligned {
    const void* operator()() const { return this; }
  };
  on_a_thread([] {
    ScheduledExecutor pool{2};
    std::vector<Future<const void*>> places(20);
    for (auto& place : places) place = pool.submit(Aligned{});
    for (const auto& place : places) CHECK(is_aligned(place.get(), alignof(Aligned)));

    std::array<int, 20'000> ones{};
    ones.fill(1);
    CHECK(pool.submit([ones] { return std::accumulate(ones.begin(), ones.end(), 0); }).get() == 20'000);
  });
  CHECK(aligned_allocations == 0);
}

}  // namespace
}  // namespace heapbeat
