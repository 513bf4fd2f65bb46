#include "format/text_edits.hpp"

#include <nlohmann/json.hpp>

#include "format/read/scalars.hpp"
#include "format/yaml/tree.hpp"
#include "support/files.hpp"

namespace heapbeat::format {
namespace {

using Json = nlohmann::ordered_json;

/// A scalar becomes a number or a boolean only if it is spelt as JSON spells one, so that `007` and `no` stay names.
Json json_of(const YamlNode& node) {
  if (node.is_null()) return nullptr;
  if (node.is_scalar()) {
    if (node.is_plain && (node.text == "true" || node.text == "false")) return node.text == "true";
    const auto number = parse_whole(node.text);
    return node.is_plain && number && std::to_string(*number) == node.text ? Json(*number) : Json(node.text);
  }
  Json whole = node.is_list() ? Json::array() : Json::object();
  for (const YamlNode* item : node.items) whole.push_back(json_of(*item));
  for (const auto& [key, value] : node.entries) whole[key->text] = json_of(*value);
  return whole;
}

}  // namespace

std::string as_json(std::string_view yaml) { return json_of(YamlTree{yaml, "scenario"}.root()).dump(); }

std::string text_for_file(std::string_view text, const std::filesystem::path& file) {
  if (file_ending(file) != ".json" || Json::accept(text)) return std::string{text};
  const YamlTree tree{text, file.string()};
  return (tree.root().is_null() ? Json::object() : json_of(tree.root())).dump(2) + "\n";
}

}  // namespace heapbeat::format
