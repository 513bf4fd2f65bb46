#pragma once

#include <cstdint>
#include <string>

#include "trace/state.hpp"
#include "words/naming.hpp"

namespace heapbeat::words {

/// A thread's role as the picture labels it. The JSON report has only leader, follower and running.
enum class Role : std::uint8_t {
  leader,
  deposed,  // no longer the leader, but still asleep on its timer
  follower,
  woken,  // out of its wait, and yet to run
  starting,
  active,  // a worker in the executor's own code
  running,
  blocked,  // in get or await_termination
  client,
};

Role role_of(const trace::State& state, trace::Slot slot);

/// A few words on why the thread in `slot` has its role.
std::string reason_for_role(const Naming& naming, trace::Slot slot, Nanos now);

/// The thread that the event signals, interrupts, releases, starts or times out; or else nobody.
trace::Slot thread_acted_on(const trace::Event& event, const trace::State& state);

}  // namespace heapbeat::words
