#pragma once

#include <string>

#include "format/scenario.hpp"
#include "trace/state.hpp"

namespace heapbeat::play {

/// A heap scenario queues each key as a due time, which lies beyond any time that the clock can reach.
Nanos due_of_key(format::NameId key);
std::int64_t key_of(const trace::TaskState& task);

format::NameId name_id(const format::Scenario& scenario, const trace::TaskState& task);

/// `A` for the first task of that name, `A#2` for the second.
std::string task_label(const format::Scenario& scenario, const trace::TaskState& task);

std::string thread_name(const format::Scenario& scenario, const trace::ThreadState& thread);

/// The report's words for a task and for a worker.
std::string_view status_word(const trace::TaskState& task);
std::string_view role_word(const trace::State& state, trace::Slot worker);

/// Whether the thread waits with a timeout that can fire.
bool has_timer(const trace::ThreadState& thread);

}  // namespace heapbeat::play
