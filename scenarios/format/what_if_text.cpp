#include "format/what_if_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "format/duration.hpp"
#include "format/fields.hpp"
#include "format/lines.hpp"
#include "format/vocabulary.hpp"
#include "format/yaml_tree.hpp"

namespace heapbeat::format {
namespace {

/// Replaces the bytes from `begin` to `end`.
struct Edit {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
};

std::string_view line_break_of(std::string_view text) {
  const std::size_t end = line_end(text, 0);
  return end == text.size() ? "\n" : text.substr(end, next_line(text, 0) - end);
}

/// Adds whole lines at `offset` if a line begins there, or else below the line that it is on.
Edit add_lines(std::string_view text, std::size_t offset, std::size_t indent,
               std::initializer_list<std::string> lines) {
  const auto begins_line = [&] { return line_begin(text, offset) == offset; };
  if (!begins_line()) offset = next_line(text, offset);
  std::string added{begins_line() ? "" : line_break_of(text)};
  for (const std::string& line : lines) added.append(indent, ' ').append(line).append(line_break_of(text));
  return {offset, offset, added};
}

Edit add_inside_brackets(const YamlNode& brackets, const std::string& item) {
  const bool is_first = brackets.items.empty() && brackets.entries.empty();
  return {brackets.inner_end, brackets.inner_end, is_first ? item : ", " + item};
}

/// The column of a block list's dashes, from 0. The list's own position may be that of an anchor on the key's line.
std::size_t dash_column(std::string_view text, const YamlNode& key) {
  std::size_t line = next_line(text, key.end);
  const auto content = [&] { return trimmed(text.substr(line, line_end(text, line) - line)); };
  while (line < text.size() && !content().starts_with('-')) line = next_line(text, line);
  return character_count(text.substr(line, text.find('-', line) - line));
}

std::size_t indent_of(const YamlNode& key) { return static_cast<std::size_t>(key.where.column) - 1; }

Edit add_key(const YamlTree& tree, const std::string& entry) {
  const YamlNode& root = tree.root();
  const std::string in_brackets = fmt::format("what_if: [{}]", entry);
  if (root.is_flow) return add_inside_brackets(root, in_brackets);
  if (root.is_null() && !root.text.empty()) return {root.begin, root.end, "{" + in_brackets + "}"};
  const std::size_t indent = root.is_null() ? 0 : indent_of(*root.entries.back().key);
  return add_lines(tree.text(), tree.document_end(), indent, {"what_if:", "  - " + entry});
}

Edit add_entry(const YamlTree& tree, const std::string& entry) {
  const Fields fields{tree.root(), top_level_words, "the file"};
  const auto field = std::ranges::find(fields.all(), "what_if", &Fields::Field::word);
  if (field == fields.all().end()) return add_key(tree, entry);

  const YamlNode& list = *field->value;
  if (list.written.empty() && !tree.root().is_flow) {
    return add_lines(tree.text(), list.end, indent_of(*field->key) + 2, {"- " + entry});
  }
  if (list.is_null()) return {list.begin, list.end, "[" + entry + "]"};
  if (!list.is_list() || list.is_alias) list.refuse("what_if must be a list, written out, before it can be added to");
  if (list.is_flow) return add_inside_brackets(list, entry);
  return add_lines(tree.text(), list.end, dash_column(tree.text(), *field->key), {"- " + entry});
}

}  // namespace

std::string with_what_if(std::string_view text, Nanos at, std::uint32_t turn, std::string_view flow_step) {
  const YamlTree tree{text, "scenario"};
  const Edit edit = add_entry(tree, fmt::format("{{at: {}, turn: {}, do: [{}]}}", duration_text(at), turn, flow_step));
  return fmt::format("{}{}{}{}", text.starts_with(byte_order_mark) ? byte_order_mark : "",
                     tree.text().substr(0, edit.begin), edit.text, tree.text().substr(edit.end));
}

}  // namespace heapbeat::format
