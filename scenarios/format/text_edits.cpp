#include "format/text_edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "format/duration.hpp"
#include "format/quoted.hpp"
#include "format/read/fields.hpp"
#include "format/vocabulary.hpp"
#include "format/yaml/tree.hpp"
#include "support/enum_names.hpp"
#include "support/lines.hpp"
#include "support/utf8.hpp"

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
Edit add_lines(std::string_view text, std::size_t offset, std::size_t indent, const std::vector<std::string>& lines) {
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

/// Adds a top-level key, in whichever of its two forms suits the file.
Edit add_key(const YamlTree& tree, const std::string& in_brackets, const std::vector<std::string>& lines) {
  const YamlNode& root = tree.root();
  if (root.is_flow) return add_inside_brackets(root, in_brackets);
  if (root.is_null() && !root.text.empty()) return {root.begin, root.end, "{" + in_brackets + "}"};
  const std::size_t indent = root.is_null() ? 0 : indent_of(*root.entries.back().key);
  return add_lines(tree.text(), tree.document_end(), indent, lines);
}

bool is_json(const YamlNode& root) {
  return root.is_flow && (root.entries.empty() || root.entries.front().key->written.starts_with('"'));
}

std::string scalar_for(const YamlNode& root, std::string_view text) {
  const std::string scalar = format::quoted(text);
  return is_json(root) && !scalar.starts_with('"') ? '"' + scalar + '"' : scalar;
}

Edit add_entry(const YamlTree& tree, const std::string& entry) {
  const Fields fields{tree.root(), top_level_words, "the file"};
  const auto field = std::ranges::find(fields.all(), "what_if", &Fields::Field::word);
  if (field == fields.all().end())
    return add_key(tree, scalar_for(tree.root(), "what_if") + ": [" + entry + "]", {"what_if:", "  - " + entry});

  const YamlNode& list = *field->value;
  if (list.written.empty() && !tree.root().is_flow) {
    return add_lines(tree.text(), list.end, indent_of(*field->key) + 2, {"- " + entry});
  }
  if (list.is_null()) return {list.begin, list.end, "[" + entry + "]"};
  if (!list.is_list() || list.is_alias) list.refuse("what_if must be a list, written out, before it can be added to");
  if (list.is_flow) return add_inside_brackets(list, entry);
  return add_lines(tree.text(), list.end, dash_column(tree.text(), *field->key), {"- " + entry});
}

/// A top-level key, and the list to write as its value.
struct Listing {
  std::string_view key;
  std::vector<std::string> items;
  bool is_one_to_a_line = false;
};

std::string bracketed(std::string_view text, const Listing& listing) {
  const std::string line_break = listing.is_one_to_a_line ? fmt::format("{}    ", line_break_of(text)) : "";
  const std::string separator = listing.is_one_to_a_line ? "," + line_break : ", ";
  return fmt::format("[{}{}]", line_break, fmt::join(listing.items, separator));
}

Edit add_listing(const YamlTree& tree, const Listing& listing) {
  const std::string entry = scalar_for(tree.root(), listing.key) + ": " + bracketed(tree.text(), listing);
  if (!listing.is_one_to_a_line) return add_key(tree, entry, {entry});
  std::vector lines{fmt::format("{}:", listing.key)};
  for (const std::string& item : listing.items) lines.push_back("  - " + item);
  return add_key(tree, entry, lines);
}

/// Where `value` ends, not counting final line breaks. A `|` scalar includes its line break, which an edit must keep.
std::size_t end_on_its_line(std::string_view text, const YamlNode& value) {
  return text.find_last_not_of("\r\n", value.end - 1) + 1;
}

Edit replace_listing(const YamlTree& tree, const Fields::Field& field, const Listing& listing) {
  const std::string_view text = tree.text();
  const std::size_t end = end_on_its_line(text, *field.value);
  const bool is_below_key = field.value->where.line > field.key->where.line;
  if (tree.root().is_flow || !(listing.is_one_to_a_line || is_below_key)) {
    return {field.key->end, end, ": " + bracketed(text, listing)};
  }
  // If the old list is below the key, the key's line is left alone, because it may have a comment.
  Edit edit = is_below_key ? Edit{line_end(text, field.key->end), end, ""} : Edit{field.key->end, end, ":"};
  for (const std::string& item : listing.items) {
    edit.text.append(line_break_of(text)).append(indent_of(*field.key) + 2, ' ').append("- " + item);
  }
  return edit;
}

/// The offset of the next character that is neither white space nor part of a comment.
std::size_t next_token(std::string_view text, std::size_t offset) {
  while (true) {
    offset = std::min(text.find_first_not_of(" \t\r\n", offset), text.size());
    if (!text.substr(offset).starts_with('#')) return offset;
    offset = line_end(text, offset);
  }
}

/// Removes an entry from a `{ }` map, with the comma before it or, for the first entry, the comma after it.
Edit remove_inside_brackets(const YamlTree& tree, const Fields::Field& field) {
  const std::string_view text = tree.text();
  const auto comments = [&](std::size_t begin, std::size_t end) {
    const std::string_view gap = text.substr(begin, end - begin);
    return std::string{gap.contains("#") ? gap : ""};
  };
  const auto& entries = tree.root().entries;
  const auto entry = std::ranges::find(entries, field.key, &YamlNode::Entry::key);
  if (entry != entries.begin()) {
    const std::size_t comma = next_token(text, std::prev(entry)->value->end);
    return {comma, field.value->end, comments(comma + 1, field.key->begin)};
  }
  const std::size_t comma = next_token(text, field.value->end);
  if (!text.substr(comma).starts_with(',')) return {field.key->begin, field.value->end, ""};
  return {field.key->begin, comma + 1, comments(field.value->end, comma)};
}

Edit remove_key(const YamlTree& tree, const Fields::Field& field) {
  if (tree.root().is_flow) return remove_inside_brackets(tree, field);
  const std::string_view text = tree.text();
  const std::size_t end = end_on_its_line(text, *field.value);
  const std::size_t rest = text.find_first_not_of(" \t", end);
  if (rest < line_end(text, end)) return {field.key->begin, rest, ""};  // keep a trailing comment
  return {line_begin(text, field.key->begin), next_line(text, end), ""};
}

Edit set_listing(const YamlTree& tree, const Listing& listing) {
  const Fields fields{tree.root(), top_level_words, "the file"};
  const auto field = std::ranges::find(fields.all(), listing.key, &Fields::Field::word);
  if (field == fields.all().end()) return listing.items.empty() ? Edit{} : add_listing(tree, listing);
  return listing.items.empty() ? remove_key(tree, *field) : replace_listing(tree, *field, listing);
}

std::string departure_text(const YamlNode& root, const Departure& departure) {
  const auto pair = [&](std::string_view key, std::string_view name) {
    return scalar_for(root, key) + ": " + scalar_for(root, name);
  };
  const std::string occurrence =
      departure.occurrence == 1 ? "" : fmt::format("{}: {}, ", scalar_for(root, "occurrence"), departure.occurrence);
  return fmt::format("{{{}, {}, {}{}}}", pair("thread", departure.thread), pair("at", departure.at), occurrence,
                     pair(name_of(departure.move), departure.target));
}

std::string edited(std::string_view text, const YamlTree& tree, const Edit& edit) {
  return fmt::format("{}{}{}{}", text.starts_with(byte_order_mark) ? byte_order_mark : "",
                     tree.text().substr(0, edit.begin), edit.text, tree.text().substr(edit.end));
}

}  // namespace

std::string with_what_if(std::string_view text, Nanos at, std::uint32_t turn, std::string_view flow_step) {
  const YamlTree tree{text, "scenario"};
  const std::string entry = fmt::format("{{at: {}, turn: {}, do: [{}]}}", duration_text(at), turn, flow_step);
  return edited(text, tree, add_entry(tree, is_json(tree.root()) ? as_json(entry) : entry));
}

std::string with_rules(std::string_view text, RuleSet without) {
  const YamlTree tree{text, "scenario"};
  Listing listing{.key = "without"};
  for (const Rule rule : enum_values<Rule>) {
    if (without.has(rule)) listing.items.push_back(scalar_for(tree.root(), name_of(rule)));
  }
  return edited(text, tree, set_listing(tree, listing));
}

std::string with_departures(std::string_view text, std::span<const Departure> departures) {
  const YamlTree tree{text, "scenario"};
  Listing listing{.key = "departures", .is_one_to_a_line = true};
  for (const Departure& departure : departures) listing.items.push_back(departure_text(tree.root(), departure));
  return edited(text, tree, set_listing(tree, listing));
}

}  // namespace heapbeat::format
