#include "format/read/misplaced_words.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "format/vocabulary.hpp"

namespace heapbeat::format {
namespace {

struct Synonyms {
  std::string_view beside;  // the advice applies where this word is allowed
  std::vector<std::string_view> typed;
  std::string_view advice;  // if empty, `beside` is what was meant
};

const std::vector<Synonyms>& synonyms() {
  static const std::vector<Synonyms> all{
      {"max_workers", {"max", "max_threads", "max_size", "max_pool_size", "maximum_pool_size"}},
      {"keep_alive", {"keep_alive_time", "timeout", "idle_time"}},
      {"on_reject", {"handler", "policy", "rejection", "rejection_policy"}},
      {"keep_alive",
       {"threads", "size", "core", "core_size", "core_threads", "pool_size", "core_pool_size"},
       "did you mean 'workers'?"},
      {"does", {"do", "run", "steps", "script", "then", "body", "action"}},
      {"delay", {"at", "after", "in", "start", "initial_delay", "wait"}},
      {"takes", {"duration", "lasts", "time", "work"}},
      {"throws", {"fails", "error", "exception"}},
      {"fixed_rate",
       {"period", "every", "interval", "rate"},
       "write fixed_rate to count from each due time, or fixed_delay to count from the end of each run"},
      {"fixed_rate",
       {"times", "count", "runs", "repeat", "limit", "until"},
       "as in Java, a periodic task runs until it is cancelled; add '- sleep' and '- cancel' steps after this one, or "
       "end the run with a top-level until"},
      {"do", {"does", "steps", "script", "body"}},
      {"timeout", {"wait", "within", "for"}},
      {"interrupt", {"may_interrupt_if_running", "force"}},
      {"script", {"steps", "tasks", "do", "does"}},
  };
  return all;
}

std::optional<Verb> verb_with_option(std::string_view typed) {
  for (const Verb verb : enum_values<Verb>) {
    if (find_word(option_words(verb), typed)) return verb;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> synonym_advice(std::string_view typed, Words allowed) {
  for (const auto& [beside, words, advice] : synonyms()) {
    if (!std::ranges::contains(allowed, beside) || !find_word(words, typed)) continue;
    return advice.empty() ? fmt::format("did you mean '{}'?", beside) : std::string{advice};
  }
  return std::nullopt;
}

std::optional<std::string> home_of(std::string_view typed) {
  if (const auto verb = verb_with_option(typed))
    return fmt::format("it is an option of {0}, and stands directly under '{0}' with no '-' of its own", word(*verb));
  if (find_word(word_list("setup"), typed)) return "it is an option of the steps directly under script";
  if (find_word(verb_words, typed)) return "it is a verb, and begins a step of a script with '- '";
  if (find_word(top_level_words, typed)) return "it is a top-level key, and is not indented";
  if (find_word(setting_words, typed)) return "it is a setting, and is indented under pool or set";
  if (find_word(check_words, typed)) return "it is a check, and is indented under expect";
  return std::nullopt;
}

bool is_step_word(std::string_view typed) {
  return verb_with_option(typed) || find_word(verb_words, typed) || find_word(word_list("setup"), typed);
}

}  // namespace heapbeat::format
