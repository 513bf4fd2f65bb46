#include "heapbeat/task_heap.hpp"

#include <algorithm>
#include <memory>
#include <random>
#include <set>
#include <utility>
#include <vector>

#include <doctest/doctest.h>

namespace heapbeat {
namespace {

struct HeapItem {
  std::uint64_t sequence = 0;
  std::uint32_t heap_index = no_index;
};

using ItemHeap = TaskHeap<std::unique_ptr<HeapItem>, NullProbe>;
using HeapKey = std::pair<Nanos, std::uint64_t>;

HeapKey key_of(const ItemHeap::Entry& entry) { return {entry.due, entry.task->sequence}; }

/// A heap and a sorted set, to which the same things are done.
class ModelledHeap {
 public:
  std::size_t size() const { return model_.size(); }

  void push(Nanos due) {
    const HeapKey key{due, next_sequence_++};
    if (model_.size() == capacity_) capacity_ += capacity_ / 2;
    model_.insert(key);
    const bool is_head = heap_.push({due, std::make_unique<HeapItem>(HeapItem{key.second})});
    REQUIRE(is_head == (*model_.begin() == key));
  }

  void remove_at(std::size_t index) {
    const HeapKey key = index == 0 ? *model_.begin() : key_of(heap_.entries()[index]);
    model_.erase(key);
    const auto removed = heap_.remove_at(index);
    REQUIRE(removed->sequence == key.second);
    REQUIRE(removed->heap_index == no_index);
  }

  void require_agreement() const {
    const auto entries = heap_.entries();
    std::vector<HeapKey> keys;
    bool is_ordered = true;
    bool indices_hold = true;
    for (std::size_t k = 0; k < entries.size(); ++k) {
      keys.push_back(key_of(entries[k]));
      is_ordered &= k == 0 || keys[(k - 1) / 2] < keys[k];
      indices_hold &= entries[k].task->heap_index == k;
    }
    std::ranges::sort(keys);
    REQUIRE(is_ordered);
    REQUIRE(indices_hold);
    REQUIRE(std::ranges::equal(keys, model_));
    REQUIRE(heap_.capacity() == capacity_);
  }

 private:
  ItemHeap heap_;
  std::set<HeapKey> model_;
  std::size_t capacity_ = 16;
  std::uint64_t next_sequence_ = 0;
};

TEST_CASE("the heap agrees with a sorted set after every operation") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    std::mt19937 random{seed};
    const unsigned distinct_times = seed % 2 == 0 ? 4 : 1000;  // few times make many ties
    ModelledHeap heap;
    for (int operation = 0; operation < 300; ++operation) {
      if (heap.size() == 0 || random() % 100 < 50 + seed / 2) {
        heap.push(Nanos{random() % distinct_times});
      } else {
        heap.remove_at(random() % 3 == 0 ? 0 : random() % heap.size());
      }
      heap.require_agreement();
    }
    while (heap.size() > 0) heap.remove_at(0);
    heap.require_agreement();
  }
}

TEST_CASE("the capacity starts at 16, grows by half, and outlasts remove_all") {
  ItemHeap heap;
  std::set<std::size_t> capacities{heap.capacity()};
  for (std::uint64_t sequence = 0; sequence < 100; ++sequence) {
    heap.push({Nanos{}, std::make_unique<HeapItem>(HeapItem{sequence})});
    capacities.insert(heap.capacity());
  }
  CHECK(capacities == std::set<std::size_t>{16, 24, 36, 54, 81, 121});

  const auto removed = heap.remove_all();
  CHECK(removed.size() == 100);
  CHECK(std::ranges::all_of(removed, [](const auto& item) { return item->heap_index == no_index; }));
  CHECK(heap.empty());
  CHECK(heap.capacity() == 121);
}

}  // namespace
}  // namespace heapbeat
