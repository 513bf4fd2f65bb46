#pragma once

// The tasks that hold a user's callable and its result, in the same allocation as their state.

#include <concepts>
#include <functional>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <type_traits>
#include <utility>

#include "heapbeat/task.hpp"

namespace heapbeat {

/// Work that asks for a std::stop_token is told of interrupts through it.
template <class Work>
concept TakesStopToken = std::invocable<Work&, std::stop_token>;

template <class Work>
using ResultOf =
    std::remove_cvref_t<typename std::conditional_t<TakesStopToken<Work>, std::invoke_result<Work&, std::stop_token>,
                                                    std::invoke_result<Work&>>::type>;

/// Wraps a task's work. It is called by `schedule`, and what it returns is called for each run.
using Decorator = std::function<std::function<void()>(const TaskInfo&, std::function<void()> work)>;

template <class T, class Runtime, class Probe>
class ResultTask : public Task<Runtime, Probe> {
 public:
  using Task<Runtime, Probe>::Task;

  /// Set once the status is `done`.
  std::optional<T> result;
  Runtime::template Atomic<bool> is_result_taken{false};
};

template <class Runtime, class Probe>
class ResultTask<void, Runtime, Probe> : public Task<Runtime, Probe> {
 public:
  using Task<Runtime, Probe>::Task;
};

template <class T, class Work, class Runtime, class Probe>
class CallableTask : public ResultTask<T, Runtime, Probe> {
 public:
  CallableTask(const Ref<Scheduler<Runtime, Probe>>& scheduler, const TaskInfo& info, Nanos due, Work work)
      : ResultTask<T, Runtime, Probe>{scheduler, info, due}, work_{std::move(work)} {}

 protected:
  void drop_work() override { work_.reset(); }

  void invoke() override {
    if constexpr (std::is_void_v<T>) {
      call();
    } else {
      this->result.emplace(call());
    }
  }

 private:
  struct InterruptsAsStops {
    InterruptsAsStops() { outer = Runtime::current().forward_interrupts(&source); }
    ~InterruptsAsStops() { Runtime::current().forward_interrupts(outer); }

    std::stop_source source;
    std::stop_source* outer = nullptr;
  };

  decltype(auto) call() {
    if constexpr (TakesStopToken<Work>) {
      const InterruptsAsStops interrupts;
      return std::invoke(*work_, interrupts.source.get_token());
    } else {
      return std::invoke(*work_);
    }
  }

  std::optional<Work> work_;
};

template <class T, class Work, class Runtime, class Probe>
class DecoratedTask final : public CallableTask<T, Work, Runtime, Probe> {
  using Plain = CallableTask<T, Work, Runtime, Probe>;

 public:
  DecoratedTask(const Ref<Scheduler<Runtime, Probe>>& scheduler, const TaskInfo& info, Nanos due, Work work,
                const Decorator& decorate)
      : Plain{scheduler, info, due, std::move(work)}, decorated_{decorate(info, [this] { Plain::invoke(); })} {}

 private:
  void drop_work() override {
    decorated_ = nullptr;
    Plain::drop_work();
  }

  void invoke() override {
    decorated_();
    if constexpr (!std::is_void_v<T>) {
      if (!this->result) throw std::logic_error{"the decorator left the task without a result"};
    }
  }

  std::function<void()> decorated_;
};

}  // namespace heapbeat
