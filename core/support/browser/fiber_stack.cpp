// WebAssembly cannot switch stacks. So Binaryen's Asyncify pass rewrites each function that may reach `suspend`, to be
// able to save its local variables and return ("unwind"), and later to be called again and restore them ("rewind").
// Variables whose address is taken are on a second stack, in ordinary memory, and each fiber has its own.

#include <cstdint>
#include <cstdlib>
#include <utility>

#include "support/fiber.hpp"

// The pass itself supplies these four.
#define HEAPBEAT_ASYNCIFY(name) __attribute__((import_module("asyncify"), import_name(name)))
extern "C" {
HEAPBEAT_ASYNCIFY("start_unwind") void start_unwind(void* saved_locals);
HEAPBEAT_ASYNCIFY("stop_unwind") void stop_unwind();
HEAPBEAT_ASYNCIFY("start_rewind") void start_rewind(void* saved_locals);
HEAPBEAT_ASYNCIFY("stop_rewind") void stop_rewind();

std::byte* emscripten_stack_get_current();
void _emscripten_stack_restore(std::byte* pointer);
}

namespace heapbeat {

struct Fiber::Stack {
  explicit Stack(std::size_t bytes)
      : memory{new std::byte[bytes + bytes / 4]},
        pointer{&memory[bytes - bytes % 16] - reinterpret_cast<std::uintptr_t>(memory.get()) % 16},
        saved_locals{&memory[bytes], memory.get() + bytes + bytes / 4} {}

  std::unique_ptr<std::byte[]> memory;  // NOLINT(modernize-avoid-c-arrays): a vector would touch every page
  std::byte* pointer;                   // into the second stack, which grows downwards
  struct {
    std::byte* next;
    std::byte* end;
  } saved_locals;  // in the form that the pass reads
  bool is_suspended = false;
};

Fiber::Fiber(std::size_t stack_bytes) : stack_{std::make_unique<Stack>(stack_bytes)} {}
Fiber::~Fiber() = default;

// The pass leaves alone the functions that call its four, so unwinding ends here and the caller is not disturbed.
[[gnu::noinline]] void Fiber::resume() {
  std::byte* const outside = emscripten_stack_get_current();
  _emscripten_stack_restore(stack_->pointer);
  if (stack_->is_suspended) start_rewind(&stack_->saved_locals);
  serve();
  stop_unwind();
  stack_->pointer = emscripten_stack_get_current();
  _emscripten_stack_restore(outside);
}

[[gnu::noinline]] void Fiber::suspend() {
  stack_->is_suspended = !stack_->is_suspended;
  stack_->is_suspended ? start_unwind(&stack_->saved_locals) : stop_rewind();
}

}  // namespace heapbeat
