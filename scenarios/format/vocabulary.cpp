#include "format/vocabulary.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "format/duration.hpp"
#include "format/heap_key.hpp"
#include "format/quoted.hpp"
#include "format/read/numeral.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::format {
namespace {

static_assert(verb_words.size() == enum_names<Verb>.size());

constexpr auto cancel_options = word_list("interrupt");
constexpr auto get_options = word_list("timeout");
constexpr auto repeat_options = word_list("do");
constexpr auto expect_options = word_list("ask", "choices", "when");
constexpr auto say_options = word_list("when");

/// Quotes a scalar if YAML needs that. Numbers and booleans, which a Value also holds as text, stay unquoted.
std::string scalar_text(const std::string& text) {
  std::string_view magnitude = text;
  take_sign(magnitude);
  return text == "true" || text == "false" || is_all_digits(magnitude) ? text : format::quoted(text);
}

std::string items_text(const Value& value) {
  std::string text;
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    if (i > 0) text += ", ";
    if (value.kind == Value::Kind::map) text += scalar_text(value.keys[i]) + ": ";
    text += value_text(value.items[i]);
  }
  return text;
}

}  // namespace

Words option_words(Verb verb) {
  switch (verb) {
    case Verb::schedule: return task_option_words;
    case Verb::schedule_each: return Words{task_option_words}.subspan(1);  // all but `delay`
    case Verb::cancel: return cancel_options;
    case Verb::get: return get_options;
    case Verb::repeat: return repeat_options;
    case Verb::say: return say_options;
    case Verb::expect: return expect_options;
    default: return {};
  }
}

std::string_view word(Verb verb) { return verb_words.at(static_cast<std::size_t>(verb)); }

Rule parse_rule(std::string_view typed) {
  if (const auto index = find_word(rule_words, typed)) return static_cast<Rule>(*index);
  const auto closest = closest_word(rule_words, typed);
  throw std::invalid_argument{fmt::format("unknown rule {}; {} {}", shown(typed),
                                          closest ? fmt::format("did you mean '{}'? Use", *closest) : "use",
                                          listed(rule_words))};
}

std::string setting_value_text(const Setting& setting) {
  switch (setting.key) {
    case Setting::Key::workers:
    case Setting::Key::max_workers: return std::to_string(setting.value);
    case Setting::Key::keep_alive: return duration_text(Nanos{setting.value});
    case Setting::Key::on_reject: return std::string{name_of(static_cast<OnReject>(setting.value))};
    default: return setting.value != 0 ? "true" : "false";
  }
}

std::string name_text(const Scenario& scenario, NameId name) {
  return scenario.is_heap_only ? std::to_string(HeapKey::named(name).value) : scenario.names.at(name);
}

std::string value_text(const Value& value) {
  switch (value.kind) {
    case Value::Kind::text: return scalar_text(value.text);
    case Value::Kind::time: return duration_text(value.time);
    case Value::Kind::list: return "[" + items_text(value) + "]";
    case Value::Kind::map: return "{" + items_text(value) + "}";
    default: return "null";
  }
}

}  // namespace heapbeat::format
