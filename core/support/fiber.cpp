#include "support/fiber.hpp"

#include <new>
#include <utility>
#include <vector>

#include <boost/context/preallocated.hpp>
#include <boost/context/protected_fixedsize_stack.hpp>

#include "support/sanitizer.hpp"

#ifdef HEAPBEAT_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#endif

namespace heapbeat {
namespace {

constexpr std::size_t pooled_stack_bytes = std::size_t{512} * 1024;

std::vector<std::unique_ptr<Fiber>>& free_fibers() {
  thread_local std::vector<std::unique_ptr<Fiber>> fibers;
  return fibers;
}

// AddressSanitizer must be told of each change of stack; packaged builds of Boost.Context do not do so.
#ifdef HEAPBEAT_ADDRESS_SANITIZER
constexpr auto begin_switch = __sanitizer_start_switch_fiber;
constexpr auto end_switch = __sanitizer_finish_switch_fiber;
constexpr auto forget_frames = __asan_unpoison_memory_region;
#else
void begin_switch(void** /*saved*/, const void* /*bottom*/, std::size_t /*size*/) {}
void end_switch(void* /*saved*/, const void** /*old_bottom*/, std::size_t* /*old_size*/) {}
void forget_frames(const void* /*bottom*/, std::size_t /*size*/) {}
#endif

struct StackAllocator {
  boost::context::protected_fixedsize_stack pages;

  /// When out of memory, calls the new-handler and throws std::bad_alloc, much as `new` does.
  boost::context::stack_context allocate() {
    try {
      return pages.allocate();
    } catch (const std::bad_alloc&) {
      if (const std::new_handler handler = std::get_new_handler()) handler();
      throw;
    }
  }

  /// The outermost frames never return, so clear AddressSanitizer's marks on them before the memory is reused.
  void deallocate(boost::context::stack_context& stack) {
    forget_frames(static_cast<const char*>(stack.sp) - stack.size, stack.size);
    pages.deallocate(stack);
  }
};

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

Fiber::Fiber(std::size_t stack_bytes) {
  StackAllocator allocator{{stack_bytes}};
  const boost::context::stack_context stack = allocator.allocate();
  own_stack_ = {static_cast<const char*>(stack.sp) - stack.size, stack.size};
  inside_ = {std::allocator_arg, boost::context::preallocated{stack.sp, stack.size, stack}, allocator,
             [this](boost::context::fiber&& outside) { return serve(std::move(outside)); }};
}

Fiber::~Fiber() {
  if (!has_work()) resume();  // without work, `serve` returns, which frees the stack
}

void Fiber::resume() {
  void* saved = nullptr;
  begin_switch(&saved, own_stack_.bottom, own_stack_.size);
  inside_ = std::move(inside_).resume();
  end_switch(saved, nullptr, nullptr);
}

void Fiber::suspend() {
  void* saved = nullptr;
  begin_switch(&saved, outside_stack_.bottom, outside_stack_.size);
  outside_ = std::move(outside_).resume();
  end_switch(saved, &outside_stack_.bottom, &outside_stack_.size);
}

boost::context::fiber Fiber::serve(boost::context::fiber&& outside) {
  outside_ = std::move(outside);
  end_switch(nullptr, &outside_stack_.bottom, &outside_stack_.size);
  while (work_) {
    work_();
    work_ = nullptr;
    suspend();
  }
  begin_switch(nullptr, outside_stack_.bottom, outside_stack_.size);
  return std::move(outside_);
}

}  // namespace heapbeat
