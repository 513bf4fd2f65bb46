#include "format/fields.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "format/typing_slips.hpp"
#include "format/vocabulary.hpp"

namespace heapbeat::format {
namespace {

/// Where a word of the format belongs. One in the wrong place is mostly indented wrongly.
std::optional<std::string> home_of(std::string_view typed) {
  for (std::size_t index = 0; index < verb_words.size(); ++index) {
    if (find_word(option_words(static_cast<Verb>(index)), typed)) {
      return fmt::format("it is an option of {0}, and stands directly under '{0}' with no '-' of its own",
                         verb_words.at(index));
    }
  }
  if (find_word(word_list("setup"), typed)) return "it is an option of the steps directly under script";
  if (find_word(verb_words, typed)) return "it is a verb, and begins a step of a script with '- '";
  if (find_word(top_level_words, typed)) return "it is a top-level key, and is not indented";
  if (find_word(setting_words, typed)) return "it is a setting, and is indented under pool or set";
  if (find_word(check_words, typed)) return "it is a check, and is indented under expect";
  return std::nullopt;
}

std::string mend_for(std::string_view typed, Words words) {
  if (auto slip = typing_slip(typed)) return *slip;
  if (auto home = home_of(typed)) return *home;
  const std::string_view first_word = typed.substr(0, typed.find_first_of(" ="));
  if (const auto index = find_word(words, first_word)) return fmt::format("put ': ' after '{}'", words[*index]);
  if (const auto closest = closest_word(words, typed)) return fmt::format("did you mean '{}'?", *closest);
  std::vector<std::string_view> choices{words.begin(), words.end()};
  choices.erase(std::ranges::unique(choices).begin(), choices.end());
  return "use " + listed(choices);
}

}  // namespace

Fields::Fields(const YamlNode& map, Words words, std::string_view owner) {
  if (!map.is_map() && !map.is_null()) {
    const std::string example = fmt::format("write 'key: value' pairs, such as '{}: ...'", words.front());
    map.refuse(fmt::format("{} must be a map; {}", owner, typing_slip(map.text).value_or(example)));
  }
  for (const auto& [key, value] : map.entries) {
    const std::optional<std::size_t> index = find_word(words, key->text);
    const bool is_bare_verb = index == 0 && find_word(verb_words, key->text);  // `{purge, setup: true}`
    if (!is_bare_verb) require_colon(*key);
    if (!index) refuse_word(*key, words, fmt::format("unknown key {} in {}", shown(key->text), owner));
    const auto earlier = std::ranges::find(fields_, *index, &Field::index);
    if (earlier != fields_.end()) key->refuse(repeated_key_cause(key->text, earlier->key->where.line));
    fields_.push_back({*index, words[*index], key, value});
  }
}

const YamlNode* Fields::find(std::string_view word) const {
  const auto field = std::ranges::find(fields_, word, &Field::word);
  return field == fields_.end() || field->value->is_null() ? nullptr : field->value;
}

void require_colon(const YamlNode& key) {
  const std::size_t next = key.following.find_first_not_of(" \t\r\n");
  if (next == std::string_view::npos || (key.following[next] != ',' && key.following[next] != '}')) return;
  const char* mend = starts_with_digit(key.text)
                         ? "inside { } a comma ends a value, so write 1.5s for 1,5s"
                         : "write 'key: value', or put the text in quotes: inside { } a comma ends it";
  key.refuse(fmt::format("{} has no value; {}", shown(key.text), typing_slip(key.text).value_or(mend)));
}

void refuse_word(const YamlNode& typed, Words words, std::string_view problem) {
  typed.refuse(fmt::format("{}; {}", problem, mend_for(typed.text, words)));
}

}  // namespace heapbeat::format
