#include "words/code/listing.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "format/spelling.hpp"
#include "support/enum_names.hpp"
#include "words/assets.hpp"

namespace heapbeat::words {
namespace {

using SourceLines = std::vector<std::string_view>;

std::size_t source_indent(std::string_view line) { return std::min(line.find_first_not_of(' '), line.size()); }
std::string_view unindented(std::string_view line) { return line.substr(source_indent(line)); }
bool is_statement(std::string_view line) { return !line.empty() && !unindented(line).starts_with("//"); }

SourceLines source_lines(std::string_view text) {
  SourceLines lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

/// The enumerator that follows `scope` in the text.
template <class Enum>
std::optional<Enum> enumerator_after(std::string_view scope, std::string_view text) {
  if (!text.contains(scope)) return std::nullopt;
  text.remove_prefix(text.find(scope) + scope.size());
  return enum_named<Enum>(text.substr(0, text.find_first_of(",)")));
}

/// Removes ` && Probe::keeps(...)` from a line of source.
std::string without_question(std::string_view text) {
  constexpr std::string_view question = " && Probe::keeps(";
  std::string line{text};
  if (const std::size_t at = line.find(question); at != std::string::npos) line.erase(at, line.find(')', at) + 1 - at);
  return line;
}

/// Lists the function that holds line `entry`, a statement at its top level. The indentation tells where it ends.
Listing list_function(std::string_view file, const SourceLines& source, std::size_t entry) {
  std::size_t first = entry - 1;
  while (first > 0 && source_indent(source[first]) >= source_indent(source[entry])) --first;
  const std::size_t indent = source_indent(source[first]);
  while (first > 0 && unindented(source[first - 1]).starts_with("///")) --first;

  Listing listing{.file = file};
  std::size_t last_statement = 0;
  std::vector<Point> announced;
  std::optional<Rule> block_rule;  // the statements of `if (Probe::keeps(...)) {` are shown without that block
  for (std::size_t at = first; at < source.size(); ++at) {
    const std::optional<Rule> rule = enumerator_after<Rule>("Probe::keeps(Rule::", source[at]);
    if (unindented(source[at]).starts_with("if (Probe::keeps(")) {
      block_rule = rule;
      continue;
    }
    if (block_rule && unindented(source[at]) == "}") {
      block_rule.reset();
      continue;
    }
    if (!rule && source[at].contains("Probe::")) {
      std::string probe{source[at]};
      while (!source[at].contains(";") && at + 1 < source.size()) probe += source[++at];
      if (const auto point = enumerator_after<Point>("Point::", probe)) {
        (probe.contains("Probe::will") ? announced : listing.lines[last_statement].points).push_back(*point);
      }
      continue;
    }
    const std::string_view text = source[at].substr(std::min(indent + (block_rule ? 2 : 0), source_indent(source[at])));
    listing.lines.push_back({without_question(text), {}, rule ? rule : block_rule});
    if (!is_statement(text)) continue;
    last_statement = listing.lines.size() - 1;
    listing.lines.back().points = std::exchange(announced, {});
    if (text == "}") break;
  }
  return listing;
}

/// Appends a static helper, which has no listing of its own, to the listings of its callers in the same file.
template <class Listings>
void append_helper(Listings& all, const Listing& helper) {
  const auto signature =
      std::ranges::find_if(helper.lines, [](const ListingLine& line) { return is_statement(line.text); });
  const std::string_view head = std::string_view{signature->text}.substr(0, signature->text.find('(') + 1);
  if (!head.starts_with("static ")) return;
  for (Listing& listing : all) {
    if (listing.file != helper.file || !listing.line_with(head.substr(head.rfind(' ')))) continue;
    listing.lines.emplace_back();
    listing.lines.append_range(helper.lines);
  }
}

std::optional<std::size_t> first_line(const std::vector<ListingLine>& lines, auto is_wanted) {
  const auto found = std::ranges::find_if(lines, is_wanted);
  return found == lines.end() ? std::nullopt : std::optional<std::size_t>{found - lines.begin()};
}

}  // namespace

std::optional<std::size_t> Listing::line_of(Point point) const {
  return first_line(lines, [&](const ListingLine& line) { return std::ranges::contains(line.points, point); });
}

std::optional<std::size_t> Listing::line_of(Rule rule) const {
  return first_line(lines, [&](const ListingLine& line) { return line.rule == rule; });
}

std::optional<std::size_t> Listing::line_with(std::string_view text) const {
  return first_line(lines, [&](const ListingLine& line) { return line.text.contains(text); });
}

const Listing& listing_of(Method method) {
  static const auto listings = [] {
    std::array<Listing, enum_names<Method>.size()> all;
    for (const EmbeddedFile& file : source_files()) {
      const SourceLines source = source_lines(file.text);
      for (std::size_t at = 1; at < source.size(); ++at) {
        const auto entered = enumerator_after<Method>("Probe::enter(Method::", source[at]);
        if (entered) all[code(*entered)] = list_function(file.path, source, at);
      }
      for (std::size_t at = 1; at < source.size(); ++at) {
        if (source[at].contains("Probe::keeps(")) append_helper(all, list_function(file.path, source, at));
      }
    }
    return all;
  }();
  return listings[code(method)];
}

}  // namespace heapbeat::words
