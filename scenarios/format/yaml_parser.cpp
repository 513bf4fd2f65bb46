#include "format/yaml_parser.hpp"

#include <fmt/core.h>

#include <new>

#include "format/lines.hpp"
#include "format/load_error.hpp"
#include "format/spelling.hpp"
#include "format/typing_slips.hpp"
#include "format/utf8.hpp"
#include "format/yaml_input.hpp"

namespace heapbeat::format {
namespace {

/// The line on which libyaml gave up, split at that place.
struct Spot {
  std::string_view line;
  std::string_view before;
  std::string_view after;
  std::string_view line_above;
};

Spot spot_at(std::string_view text, std::size_t offset) {
  const std::size_t begin = line_begin(text, offset);
  const std::string_view line = text.substr(begin, line_end(text, offset) - begin);
  const std::string_view above = trimmed(text.substr(0, begin));
  return {line, line.substr(0, offset - begin), line.substr(offset - begin),
          above.substr(line_begin(above, above.size()))};
}

Position position_after(std::string_view text) {
  int line = 1;
  for (; line_end(text, 0) < text.size(); ++line) text.remove_prefix(next_line(text, 0));
  return {line, static_cast<int>(character_count(text)) + 1};
}

/// A line that is not read as a key runs on into the next, and only there goes wrong.
std::optional<std::string> slip_above(const Spot& spot) {
  const auto slip = typing_slip(spot.line_above);
  if (!slip) return std::nullopt;
  return "on the line above, " + *slip;
}

std::string stray_colon_cause(const Spot& spot) {
  if (!contains(spot.before, ": ")) {
    if (const auto slip = slip_above(spot)) return *slip;
    return "this key does not line up; indent an option exactly as far as its verb, and look for a ': ' that is "
           "missing on the line above";
  }
  return "text with ': ' in it must be in quotes; options go on lines of their own, or the whole step in { }";
}

/// What was most likely meant, since libyaml's own words are about its grammar.
std::string syntax_cause(std::string_view problem, std::string_view context, const Spot& spot) {
  if (contains(problem, "tab character") || spot.after.starts_with('\t'))
    return "a tab is used for indenting; use spaces";
  if (contains(problem, "escape") || contains(problem, "hexdecimal")) {
    return "a backslash in double quotes begins an escape; double it, or use single quotes";
  }
  if (const auto slip = typing_slip(spot.line)) return *slip;
  if (contains(problem, "mapping values are not allowed")) return stray_colon_cause(spot);
  if (contains(problem, "unexpected ':'")) return "put a space after the ':', even if the value is empty";
  if (contains(problem, "expected ':'")) return "a key needs ': ' after it, and a step needs '- ' before it";
  if (contains(problem, "cannot start any token") || contains(context, "scanning a") ||
      contains(problem, "entries are not allowed")) {
    return "text that begins with a symbol must be in quotes";
  }
  if (contains(context, "block") && trimmed(spot.before).empty()) {
    return "this line does not line up with those above; steps begin with '- ' in one column, and options stand "
           "under their verb";
  }
  if (contains(context, "block"))
    return "something follows a closing quote or bracket; put the whole text in quotes, or close a quote above";
  return fmt::format("this is not YAML: {}", problem);
}

std::string bracket_cause(Position opened, const Spot& spot) {
  if (const auto slip = typing_slip(spot.line)) return *slip;
  if (const auto slip = slip_above(spot)) return *slip;
  if (contains(spot.before, "，")) return *typing_slip("，");
  return fmt::format(
      "a ',' or a closing bracket is missing after line {}, column {}; inside brackets, text with any of , : [ ] {{ }} "
      "or ' #' must be in quotes",
      opened.line, opened.column);
}

}  // namespace

Position position_of(const yaml_mark_t& mark) {
  return {static_cast<int>(mark.line) + 1, static_cast<int>(mark.column) + 1};
}

YamlParser::YamlParser(std::string_view text, std::string_view source) : source_{source}, input_{yaml_input(text)} {
  if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc{};
  yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
  yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(input_.data()), input_.size());
}

YamlParser::~YamlParser() {
  yaml_event_delete(&event_);
  yaml_parser_delete(&parser_);
}

const yaml_event_t& YamlParser::next() {
  yaml_event_delete(&event_);
  if (yaml_parser_parse(&parser_, &event_) != 0) return event_;
  if (parser_.error == YAML_MEMORY_ERROR) throw std::bad_alloc{};
  if (parser_.error == YAML_READER_ERROR) refuse_bytes();
  refuse_syntax();
}

void YamlParser::refuse_bytes() const {
  // For a character that breaks off, libyaml points at the byte after its first.
  const std::size_t offset = parser_.problem_offset - (contains(parser_.problem, "trailing") ? 1 : 0);
  const Position where = position_after(std::string_view{input_}.substr(0, offset));
  if (!contains(parser_.problem, "control"))
    throw LoadError{source_, where, "this is not UTF-8; save the file as UTF-8"};
  throw LoadError{source_, where,
                  fmt::format("the control character U+{:04X} is not allowed; save the file as plain text in UTF-8",
                              parser_.problem_value)};
}

void YamlParser::refuse_syntax() const {
  const std::string_view problem = parser_.problem;
  const std::string_view context = parser_.context == nullptr ? "" : parser_.context;
  if (input_.starts_with("//")) throw LoadError{source_, {1, 1}, *typing_slip("//")};
  const Position opened = position_of(parser_.context_mark);
  if (contains(context, "quoted scalar") && contains(problem, "found unexpected")) {
    throw LoadError{source_, opened, "this quote is never closed"};
  }
  // A missing colon shows only on the next line.
  const yaml_mark_t& mark = contains(context, "simple key") ? parser_.context_mark : parser_.problem_mark;
  const Spot spot = spot_at(input_, CharacterCursor{input_}.byte_offset(mark.index));
  if (!contains(context, "flow")) throw LoadError{source_, position_of(mark), syntax_cause(problem, context, spot)};
  throw LoadError{source_, position_of(mark), bracket_cause(opened, spot)};
}

}  // namespace heapbeat::format
