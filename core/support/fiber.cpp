#include "support/fiber.hpp"

#include <utility>
#include <vector>

#include "support/platform.hpp"

namespace heapbeat {
namespace {

constexpr std::size_t pooled_stack_bytes = std::size_t{512} * 1024 / memory_divisor;

std::vector<std::unique_ptr<Fiber>>& free_fibers() {
  thread_local std::vector<std::unique_ptr<Fiber>> fibers;
  return fibers;
}

}  // namespace

std::unique_ptr<Fiber> Fiber::acquire(std::function<void()> work) {
  auto& fibers = free_fibers();
  if (fibers.empty()) fibers.push_back(std::make_unique<Fiber>(pooled_stack_bytes));
  std::unique_ptr<Fiber> fiber = std::move(fibers.back());
  fibers.pop_back();
  fiber->assign(std::move(work));
  return fiber;
}

void Fiber::release(std::unique_ptr<Fiber> fiber) { free_fibers().push_back(std::move(fiber)); }

// In a browser this is the outermost function that can be suspended, so it must stay apart from `resume`.
[[gnu::noinline]] void Fiber::serve() {
  while (work_) {
    work_();
    work_ = nullptr;
    suspend();
  }
}

}  // namespace heapbeat
