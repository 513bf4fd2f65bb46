#pragma once

#include <string_view>
#include <vector>

#include "format/spelling.hpp"
#include "format/yaml/tree.hpp"

namespace heapbeat::format {

/// A YAML map whose keys must come from a fixed list of words.
class Fields {
 public:
  struct Field {
    std::size_t index = 0;  // the key's position in the list of allowed words
    std::string_view word;
    const YamlNode* key = nullptr;
    const YamlNode* value = nullptr;
  };

  /// Throws a LoadError unless `map` is empty or a map of known, distinct keys. `owner` names the map in messages.
  Fields(const YamlNode& map, Words words, std::string_view owner);

  /// The value of the key `word`. Null if the key is absent or its value is empty, which both mean the default.
  const YamlNode* find(std::string_view word) const;

  /// All fields in file order, including those with an empty value.
  const std::vector<Field>& all() const { return fields_; }

 private:
  std::vector<Field> fields_;
};

/// Refuses the `there` of `{say: Hello, there}`, which YAML reads as a key with an empty value.
void require_colon(const YamlNode& key);

/// Throws a LoadError for a word that is not among `words`: `problem` ("unknown verb 'x'"), then the likeliest fix.
[[noreturn]] void refuse_word(const YamlNode& typed, Words words, std::string_view problem);

}  // namespace heapbeat::format
