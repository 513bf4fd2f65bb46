#include "scene/drawing/theme.hpp"

#include <algorithm>
#include <ranges>
#include <string_view>

#include "format/yaml/tree.hpp"
#include "words/assets.hpp"

namespace heapbeat::scene {
namespace {

Color read_color(const format::YamlNode& node) {
  const auto digits = std::stoul(node.text, nullptr, 16);
  const auto byte = [&](int shift) { return static_cast<std::uint8_t>(digits >> shift); };
  return {byte(16), byte(8), byte(0), 0xFF};
}

Tint read_tint(const format::YamlNode* pair) {
  return {read_color(*pair->items.at(0)), read_color(*pair->items.at(1))};
}

Theme read_theme(const format::YamlNode::Entry& theme) {
  const auto field = [&](std::string_view key) -> const format::YamlNode& {
    const auto& entries = theme.value->entries;
    const auto found = std::ranges::find(entries, key, [](const auto& entry) { return entry.key->text; });
    if (found == entries.end()) theme.key->refuse("a colour is missing");
    return *found->value;
  };
  const auto color = [&](std::string_view key) { return read_color(field(key)); };
  const auto tint = [&](std::string_view key) { return read_tint(&field(key)); };
  const auto tasks = field("tasks").items | std::views::transform(read_tint) | std::ranges::to<std::vector>();
  return {theme.key->text, color("paper"),     color("ink"),   color("rule"),  color("edge"),
          color("banner"), color("on_banner"), tint("quiet"),  tint("accent"), tint("leader"),
          tint("running"), tint("link"),       tint("danger"), tasks};
}

}  // namespace

const std::vector<Theme>& themes() {
  static const auto all = [] {
    const format::YamlTree file{EmbeddedFile{"themes.yaml", asset("themes.yaml")}};
    return file.root().entries | std::views::transform(read_theme) | std::ranges::to<std::vector>();
  }();
  return all;
}

const Theme* find_theme(std::string_view name) {
  const auto found = std::ranges::find(themes(), name, &Theme::name);
  return found == themes().end() ? nullptr : &*found;
}

}  // namespace heapbeat::scene
