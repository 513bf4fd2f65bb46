#pragma once

#include <string_view>
#include <vector>

#include "format/spelling.hpp"
#include "format/yaml/tree.hpp"

namespace heapbeat::format {

/// A map whose keys come from a fixed list of words.
class Fields {
 public:
  struct Field {
    std::size_t index = 0;  // of its key among the words
    std::string_view word;
    const YamlNode* key = nullptr;
    const YamlNode* value = nullptr;
  };

  /// Refuses what is neither a map nor empty, and an unknown or repeated key. `owner` names the map in messages.
  Fields(const YamlNode& map, Words words, std::string_view owner);

  /// Null if the key is absent or its value is empty, which both mean the default.
  const YamlNode* find(std::string_view word) const;

  /// In the order written, empty ones included.
  const std::vector<Field>& all() const { return fields_; }

 private:
  std::vector<Field> fields_;
};

/// Refuses the `there` of `{say: Hello, there}`, which YAML reads as a key with an empty value.
void require_colon(const YamlNode& key);

/// Refuses a word that is not among `words`, with the likeliest mend. `problem` is, for instance, "unknown verb 'x'".
[[noreturn]] void refuse_word(const YamlNode& typed, Words words, std::string_view problem);

}  // namespace heapbeat::format
