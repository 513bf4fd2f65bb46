#include "words/catalogue.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "format/yaml/tree.hpp"
#include "words/assets.hpp"

namespace heapbeat::words {

const std::map<std::string, std::string, std::less<>>& catalogue() {
  static const auto texts = [] {
    std::map<std::string, std::string, std::less<>> all;
    for (const EmbeddedFile& part : asset_files()) {
      if (!part.path.starts_with("wording/")) continue;
      const format::YamlTree file{part};
      for (const auto& section : file.root().entries) {
        for (const auto& [key, value] : section.value->entries) all[section.key->text + "." + key->text] = value->text;
      }
    }
    return all;
  }();
  return texts;
}

const std::string& text(std::string_view key) {
  const auto found = catalogue().find(key);
  if (found == catalogue().end()) throw std::out_of_range{fmt::format("no wording for {}", key)};
  return found->second;
}

std::string text(std::string_view key, const Blanks& blanks) { return filled(text(key), blanks); }

std::string filled(std::string_view text, const Blanks& blanks) {
  std::string_view rest = text;
  std::string whole;
  for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const auto close = rest.find('}', open);
    const std::string_view name = rest.substr(open + 1, close - open - 1);
    const auto blank = std::ranges::find(blanks, name, &Blank::name);
    if (blank == blanks.end()) throw std::out_of_range{fmt::format("no value for {{{}}} in {}", name, text)};
    whole.append(rest.substr(0, open)).append(blank->value);
    rest.remove_prefix(close + 1);
  }
  return whole.append(rest);
}

const std::string& text_for(std::string_view section, std::string_view name) {
  return text(fmt::format("{}.{}", section, name));
}

}  // namespace heapbeat::words
