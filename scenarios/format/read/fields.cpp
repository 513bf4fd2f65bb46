#include "format/read/fields.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "format/read/misplaced_words.hpp"
#include "format/vocabulary.hpp"
#include "format/yaml/typing_slips.hpp"

namespace heapbeat::format {
namespace {

std::string mend_for(std::string_view typed, Words words) {
  if (auto slip = typing_slip(typed)) return *slip;
  if (auto comment = comment_slip(typed)) return *comment;
  if (auto meant = synonym_advice(typed, words)) return *meant;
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
