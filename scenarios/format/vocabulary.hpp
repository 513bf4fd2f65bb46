#pragma once

// Every keyword of the file format, and functions that turn loaded values back into text.

#include <array>
#include <string>
#include <string_view>

#include "format/scenario.hpp"
#include "format/spelling.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::format {

template <class... Word>
constexpr auto word_list(Word... words) {
  return std::array{std::string_view{words}...};
}

/// Indexed by Verb. "insert" appears twice because Verb::insert_each is written the same way.
inline constexpr auto verb_words = word_list(
    "schedule", "schedule_each", "sleep", "cancel", "get", "remove", "purge", "poll", "clear", "prestart", "set",
    "shutdown", "shutdown_now", "await_termination", "repeat", "say", "expect", "insert", "insert", "extract");

inline constexpr auto setting_words = enum_names<Setting::Key>;
inline constexpr auto check_words = enum_names<Check::Field>;
inline constexpr auto on_reject_words = enum_names<OnReject>;
inline constexpr auto rule_words = enum_names<Rule>;
inline constexpr auto move_words = enum_names<sim::Move>;

inline constexpr auto top_level_words =
    word_list("title", "about", "goal", "takeaway", "pool", "script", "threads", "until", "expect", "ask", "seed",
              "what_if", "without", "departures", "broken", "choices", "focus", "try", "$schema");
inline constexpr auto choice_words = word_list("right", "wrong", "why", "click");
inline constexpr auto broken_words = word_list("without", "departures", "takeaway");
inline constexpr auto bound_words = word_list("at_least", "at_most");
inline constexpr auto what_if_words = word_list("at", "turn", "do");
inline constexpr auto departure_words = word_list("thread", "at", "occurrence", "run", "time_out", "wake", "signal");
inline constexpr auto task_option_words =
    word_list("delay", "fixed_rate", "fixed_delay", "does", "takes", "throws", "ignores_interrupt");

// The words that the JSON report uses for states and results. An `expect` uses the same ones.
inline constexpr auto pool_state_words = word_list("running", "shutdown", "stop", "terminated");
inline constexpr auto role_words = word_list("leader", "follower", "running");
inline constexpr auto task_state_words = word_list("pending", "done", "failed", "cancelled", "rejected");
inline constexpr auto reason_words = word_list("finished", "stuck", "until", "spinning", "limit");
inline constexpr auto result_words =
    word_list("ok", "rejected", "invalid", "done", "failed", "cancelled", "timeout", "not_scheduled");

/// The options that a verb takes, apart from `setup`.
Words option_words(Verb verb);

std::string_view word(Verb verb);

/// Parses a rule's name from the command line. For an unknown one, throws a std::invalid_argument that lists the rules.
Rule parse_rule(std::string_view typed);

/// A setting's value as a file would spell it: "4", "10ms", "true" or "caller_runs".
std::string setting_value_text(const Setting& setting);

/// The name of a task or, in a heap scenario, its key.
std::string name_text(const Scenario& scenario, NameId name);

/// Formats a value in YAML's flow style: "[A, B]", "{w1: 2s}".
std::string value_text(const Value& value);

}  // namespace heapbeat::format
