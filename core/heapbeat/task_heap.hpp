#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "heapbeat/detail/probe.hpp"
#include "heapbeat/time.hpp"

namespace heapbeat {

/// The heap index of a task that is in no heap.
inline constexpr std::uint32_t no_index = UINT32_MAX;

/// A binary min-heap in an array: the children of index k are 2k+1 and 2k+2, and no child is due before its parent.
///
/// Sifting never swaps, which saves writes. The entry being placed, the key, is held aside while others move into its
/// empty slot, the hole; then it is written once. Each task stores its index, so it can be removed without a search.
///
/// The caller does the locking. A `Handle` owns a task that has a `sequence` and a `heap_index`.
template <class Handle, class Probe>
class TaskHeap {
 public:
  struct Entry {
    Nanos due{};  // copied from the task, so that most comparisons need not follow a pointer
    Handle task;
  };

  bool empty() const { return size_ == 0; }
  std::size_t size() const { return size_; }
  std::size_t capacity() const { return slots_.size(); }
  const Entry& head() const { return slots_[0]; }
  std::span<const Entry> entries() const { return {slots_.data(), size_}; }

  /// Returns whether the entry became the head.
  bool push(Entry key) {
    const auto call = Probe::enter(Method::push);
    if (size_ == slots_.size()) {
      resize(size_ + size_ / 2);
      Probe::did(ProbePoint::grow, {.index = size_, .other = slots_.size()});
    }
    const std::size_t k = size_++;
    Probe::did(ProbePoint::open_hole, {.task = key.task->sequence, .index = k});
    return sift_up(k, key) == 0;
  }

  /// Removes entry k and fills the hole with the last entry. That may be from another branch, so it may sink or climb.
  Handle remove_at(std::size_t k) {
    const auto call = Probe::enter(Method::remove_at);
    Handle removed = std::move(slots_[k].task);
    Probe::did(ProbePoint::vacate, {.task = removed->sequence, .index = k, .holds = k + 1 == size_});
    removed->heap_index = no_index;
    if (k == --size_) return removed;

    Entry key = std::move(slots_[size_]);
    Probe::did(ProbePoint::lift_last, {.index = k, .other = size_});
    const bool sank = sift_down(k, key) != k;
    if (!sank && k > 0 && Probe::keeps(Rule::sift_up_on_remove)) {
      key = std::move(slots_[k]);
      Probe::did(ProbePoint::lift_again, {.index = k});
      sift_up(k, key);
    }
    return removed;
  }

  /// Empties the heap, and returns its tasks in array order.
  std::vector<Handle> remove_all() {
    const auto call = Probe::enter(Method::remove_all);
    std::vector<Handle> removed(size_);
    for (std::size_t k = 0; k < size_; ++k) {
      removed[k] = std::move(slots_[k].task);
      removed[k]->heap_index = no_index;
    }
    size_ = 0;
    Probe::did(ProbePoint::clear, {.index = removed.size()});
    return removed;
  }

 private:
  static constexpr std::size_t first_capacity = 16;

  /// Tasks that are due together leave in the order in which they were scheduled.
  static bool before(const Entry& a, const Entry& b) {
    if (a.due != b.due) return difference(a.due, b.due) < Nanos::zero();
    return a.task->sequence < b.task->sequence && Probe::keeps(Rule::sequence_tie_break);
  }

  /// Moves the hole at k up until the key fits it. Returns where the key lands.
  std::size_t sift_up(std::size_t k, Entry& key) {
    const auto call = Probe::enter(Method::sift_up);
    while (k > 0) {
      const auto parent = (k - 1) / 2;
      const bool climbs = before(key, slots_[parent]);
      Probe::did(ProbePoint::compare_parent, {.index = k, .other = parent, .holds = climbs});
      if (!climbs) break;
      place(k, slots_[parent]);
      Probe::did(ProbePoint::move_parent_down, {.index = k, .other = parent});
      k = parent;
    }
    place(k, key);
    Probe::did(ProbePoint::settle, {.index = k});
    return k;
  }

  /// Moves the hole at k down until the key fits it. Returns where the key lands.
  std::size_t sift_down(std::size_t k, Entry& key) {
    const auto call = Probe::enter(Method::sift_down);
    const auto half = size_ / 2;  // the first leaf
    while (k < half) {
      auto child = 2 * k + 1;
      const auto right = child + 1;
      if (right < size_) {
        if (before(slots_[right], slots_[child])) child = right;
        Probe::did(ProbePoint::compare_children, {.index = k, .other = child});
      }
      const bool sinks = before(slots_[child], key);
      Probe::did(ProbePoint::compare_child, {.index = k, .other = child, .holds = sinks});
      if (!sinks) break;
      place(k, slots_[child]);
      Probe::did(ProbePoint::move_child_up, {.index = k, .other = child});
      k = child;
    }
    place(k, key);
    Probe::did(ProbePoint::settle, {.index = k});
    return k;
  }

  /// Moves the entry into the hole at k, and leaves a hole where it was.
  void place(std::size_t k, Entry& entry) {
    entry.task->heap_index = static_cast<std::uint32_t>(k);
    slots_[k] = std::move(entry);
  }

  void resize(std::size_t capacity) {
    slots_.reserve(capacity);  // or the vector would choose its own growth
    slots_.resize(capacity);
  }

  std::vector<Entry> slots_ = std::vector<Entry>(first_capacity);
  std::size_t size_ = 0;
};

}  // namespace heapbeat
