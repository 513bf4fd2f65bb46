#pragma once

#include <atomic>
#include <utility>

namespace heapbeat {

/// Base of what a Ref points to. The count decides nothing but when memory is freed, so it bypasses the Runtime.
template <class Count>
class RefCounted {
 public:
  /// Each of the first owners then adopts the object, which saves them an atomic step.
  explicit RefCounted(Count first_owners) : references_{first_owners} {}
  RefCounted(const RefCounted&) = delete;
  RefCounted& operator=(const RefCounted&) = delete;
  virtual ~RefCounted() = default;

 protected:
  /// For first owners that never came. The caller must be an owner too.
  void forget_owners(Count absent) { references_.fetch_sub(absent, std::memory_order_relaxed); }

 private:
  template <class T>
  friend class Ref;

  /// Returns whether it was the last. A sole owner has no rival, and so needs no atomic step.
  bool drop_reference() {
    return references_.load(std::memory_order_acquire) == 1 || references_.fetch_sub(1, std::memory_order_acq_rel) == 1;
  }

  std::atomic<Count> references_;
};

/// Shared ownership in one word, half the size of std::shared_ptr, so that four heap entries fit in a cache line.
template <class T>
class Ref {
 public:
  Ref() = default;
  explicit Ref(T* object) : object_{object} {
    if (object_) object_->references_.fetch_add(1, std::memory_order_relaxed);
  }
  static Ref adopt(T* object) {
    Ref first;
    first.object_ = object;
    return first;
  }
  Ref(const Ref& other) : Ref{other.object_} {}
  Ref(Ref&& other) noexcept : object_{std::exchange(other.object_, nullptr)} {}
  Ref& operator=(Ref other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  [[gnu::always_inline]] ~Ref() {
    if (object_ && object_->drop_reference()) delete object_;
  }

  explicit operator bool() const { return object_ != nullptr; }
  T& operator*() const { return *object_; }
  T* operator->() const { return object_; }
  T* get() const { return object_; }

 private:
  T* object_ = nullptr;
};

}  // namespace heapbeat
