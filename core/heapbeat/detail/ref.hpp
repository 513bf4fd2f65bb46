#pragma once

#include <atomic>
#include <cstdint>
#include <utility>

namespace heapbeat {

/// The base of an object that Refs own. Its count only decides when memory is freed, so it bypasses the Runtime.
class RefCounted {
 public:
  RefCounted() = default;
  RefCounted(const RefCounted&) = delete;
  RefCounted& operator=(const RefCounted&) = delete;
  virtual ~RefCounted() = default;

 private:
  template <class T>
  friend class Ref;

  std::atomic<std::uint32_t> references_{1};
};

/// An intrusive shared pointer. It is half the size of std::shared_ptr, so four heap entries fit in a cache line.
template <class T>
class Ref {
 public:
  /// Creates an object of type T, or of a type derived from it, and its first owner.
  template <class Made = T, class... Arguments>
  static Ref make(Arguments&&... arguments) {
    Ref first;
    first.object_ = new Made{std::forward<Arguments>(arguments)...};
    return first;
  }

  Ref() = default;
  /// A further owner of an object that has one.
  explicit Ref(T* object) : object_{object} {
    if (object_) object_->references_.fetch_add(1, std::memory_order_relaxed);
  }
  Ref(const Ref& other) : Ref{other.object_} {}
  Ref(Ref&& other) noexcept : object_{std::exchange(other.object_, nullptr)} {}
  Ref& operator=(Ref other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  [[gnu::always_inline]] ~Ref() {
    if (object_ && object_->references_.fetch_sub(1, std::memory_order_acq_rel) == 1) delete object_;
  }

  explicit operator bool() const { return object_ != nullptr; }
  T& operator*() const { return *object_; }
  T* operator->() const { return object_; }
  T* get() const { return object_; }

 private:
  T* object_ = nullptr;
};

}  // namespace heapbeat
