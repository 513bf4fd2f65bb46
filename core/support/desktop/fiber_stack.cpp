#include <new>
#include <utility>

#include <boost/context/fiber.hpp>
#include <boost/context/preallocated.hpp>
#include <boost/context/protected_fixedsize_stack.hpp>

#include "support/fiber.hpp"

#if __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>

// To find a use after return, AddressSanitizer keeps locals on a second stack. It frees that at a fiber's last switch,
// while Boost's frames still use it, so that one check is off.
extern "C" const char* __asan_default_options() { return "detect_stack_use_after_return=0"; }
#endif

namespace heapbeat {
namespace {

// AddressSanitizer must be told of each change of stack; packaged builds of Boost.Context do not do so.
#if __has_feature(address_sanitizer)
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

struct Fiber::Stack {
  struct Span {
    const void* bottom = nullptr;
    std::size_t size = 0;
  };

  boost::context::fiber inside;
  boost::context::fiber outside;
  Span own_span;
  Span outside_span;
};

Fiber::Fiber(std::size_t stack_bytes) : stack_{std::make_unique<Stack>()} {
  const auto run = [this](boost::context::fiber&& outside) {
    stack_->outside = std::move(outside);
    end_switch(nullptr, &stack_->outside_span.bottom, &stack_->outside_span.size);
    serve();
    begin_switch(nullptr, stack_->outside_span.bottom, stack_->outside_span.size);
    return std::move(stack_->outside);
  };
  StackAllocator allocator{{stack_bytes}};
  const boost::context::stack_context memory = allocator.allocate();
  stack_->own_span = {static_cast<const char*>(memory.sp) - memory.size, memory.size};
  stack_->inside = {std::allocator_arg, boost::context::preallocated{memory.sp, memory.size, memory}, allocator, run};
}

Fiber::~Fiber() {
  if (!has_work()) resume();  // without work, `serve` returns, which frees the stack
}

void Fiber::resume() {
  Stack& stack = *stack_;
  void* saved = nullptr;
  begin_switch(&saved, stack.own_span.bottom, stack.own_span.size);
  stack.inside = std::move(stack.inside).resume();
  end_switch(saved, nullptr, nullptr);
}

void Fiber::suspend() {
  Stack& stack = *stack_;
  void* saved = nullptr;
  begin_switch(&saved, stack.outside_span.bottom, stack.outside_span.size);
  stack.outside = std::move(stack.outside).resume();
  end_switch(saved, &stack.outside_span.bottom, &stack.outside_span.size);
}

}  // namespace heapbeat
