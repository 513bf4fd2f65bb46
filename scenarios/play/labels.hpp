#pragma once

#include <string>

#include "format/scenario.hpp"
#include "trace/state.hpp"

namespace heapbeat::play {

format::NameId name_id(const format::Scenario& scenario, const trace::TaskState& task);

/// `A` for the first task of that name, `A#2` for the second.
std::string task_label(const format::Scenario& scenario, const trace::TaskState& task);

std::string thread_name(const format::Scenario& scenario, const trace::ThreadState& thread);

/// The words that reports and checks use for a task's status and for a worker's role.
std::string_view status_word(const trace::TaskState& task);
std::string_view role_word(const trace::State& state, trace::Slot worker);

/// Whether the thread waits with a timeout that can fire.
bool has_timer(const trace::ThreadState& thread);

}  // namespace heapbeat::play
