#include "format/yaml/parser.hpp"

#include <fmt/core.h>

#include <new>

#include "format/load_error.hpp"
#include "format/spelling.hpp"
#include "format/yaml/typing_slips.hpp"
#include "support/lines.hpp"
#include "support/utf8.hpp"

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

TextPosition position_after(std::string_view text) {
  int line = 1;
  for (; line_end(text, 0) < text.size(); ++line) text.remove_prefix(next_line(text, 0));
  return {line, static_cast<int>(character_count(text)) + 1};
}

/// Looks for a typing slip on the line above. A mistyped key runs on into the next line, and libyaml fails only there.
std::optional<std::string> slip_above(const Spot& spot) {
  const auto slip = typing_slip(spot.line_above);
  if (!slip) return std::nullopt;
  return "on the line above, " + *slip;
}

std::string stray_colon_cause(const Spot& spot) {
  if (!spot.before.contains(": ")) {
    if (const auto slip = slip_above(spot)) return *slip;
    return "this key does not line up; indent an option exactly as far as its verb, and look for a ': ' that is "
           "missing on the line above";
  }
  return "text with ': ' in it must be in quotes; options go on lines of their own, or the whole step in { }";
}

/// Whether the text begins with a quote that it does not close.
bool opens_quote(std::string_view text) {
  if (!text.starts_with('"') && !text.starts_with('\'')) return false;
  for (std::size_t at = 1; at < text.size(); ++at) {
    const bool escapes_next = text[0] == '"' ? text[at] == '\\' : text.substr(at).starts_with("''");
    if (!escapes_next && text[at] == text[0]) return false;
    at += escapes_next;
  }
  return true;
}

/// The error message for text that libyaml cannot scan as a token. `token` is the part that it had read.
std::string token_cause(std::string_view token, const Spot& spot) {
  if (!spot.after.starts_with(':') || token.find_first_of("&*!%|>") == 0)
    return "text that begins with a symbol must be in quotes";
  return token.empty() ? stray_colon_cause(spot) : "put a space after the ':', even if the value is empty";
}

/// The error message for valid tokens in an order that YAML does not allow, outside brackets.
std::string block_cause(const Spot& spot) {
  if (!trimmed(spot.before).empty())
    return "something follows a closing quote or bracket; put the whole text in quotes, or close a quote above";
  return "this line does not line up with those above; steps begin with '- ' in one column, and options stand "
         "under their verb";
}

std::string bracket_cause(TextPosition opened, const Spot& spot) {
  if (const auto slip = typing_slip(spot.line)) return *slip;
  if (const auto slip = slip_above(spot)) return *slip;
  if (spot.before.contains("，")) return *typing_slip("，");
  return fmt::format(
      "a ',' or a closing bracket is missing after line {}, column {}; inside brackets, text with any of , : [ ] {{ }} "
      "or ' #' must be in quotes",
      opened.line, opened.column);
}

}  // namespace

TextPosition position_of(const yaml_mark_t& mark) {
  return {static_cast<int>(mark.line) + 1, static_cast<int>(mark.column) + 1};
}

YamlParser::YamlParser(std::string_view text, std::string_view source) : source_{source}, input_{yaml_input(text)} {
  if (const std::size_t length = well_formed_length(text); length < text.size())
    throw LoadError{source, position_after(text.substr(0, length)), "this is not UTF-8; save the file as UTF-8"};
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
  throw LoadError{source_, position_after(std::string_view{input_}.substr(0, parser_.problem_offset)),
                  fmt::format("the control character U+{:04X} is not allowed; save the file as plain text in UTF-8",
                              parser_.problem_value)};
}

/// Throws a syntax error. libyaml's messages are about its grammar, so a plainer one is derived from where it stopped.
void YamlParser::refuse_syntax() const {
  if (input_.starts_with("//")) throw LoadError{source_, {1, 1}, *typing_slip("//")};
  const yaml_mark_t& stop = parser_.problem_mark;
  const yaml_mark_t& start = parser_.context ? parser_.context_mark : stop;
  CharacterCursor cursor{input_};
  const std::size_t begin = cursor.byte_offset(start.index);
  const std::size_t end = cursor.byte_offset(stop.index);
  const std::string_view token = std::string_view{input_}.substr(begin, end - begin);
  const bool is_bad_token = parser_.error == YAML_SCANNER_ERROR;
  const Spot spot = spot_at(input_, end);
  const auto refusal = [&](const yaml_mark_t& mark, std::string_view cause) {
    return LoadError{source_, position_of(mark), cause};
  };

  if (is_bad_token && opens_quote(token)) {
    if (!spot.before.substr(spot.before.size() - std::min<std::size_t>(2, spot.before.size())).contains("\\") &&
        !spot.after.starts_with('\\'))
      throw refusal(start, "this quote is never closed");
    throw refusal(stop, "a backslash in double quotes begins an escape; double it, or use single quotes");
  }
  if (!is_bad_token && parser_.state >= YAML_PARSE_FLOW_SEQUENCE_FIRST_ENTRY_STATE)
    throw refusal(stop, bracket_cause(position_of(start), spot));
  if (spot.after.starts_with('\t')) throw refusal(stop, "a tab is used for indenting; use spaces");
  // A missing colon shows only on a later line.
  if (is_bad_token && stop.line > start.line && parser_.flow_level == 0) {
    throw refusal(start, typing_slip(spot_at(input_, begin).line)
                             .value_or("a key needs ': ' after it, and a step needs '- ' before it"));
  }
  if (const auto slip = typing_slip(spot.line)) throw refusal(stop, *slip);
  if (is_bad_token) throw refusal(stop, token_cause(token, spot));
  throw refusal(stop, parser_.context ? block_cause(spot) : fmt::format("this is not YAML: {}", parser_.problem));
}

}  // namespace heapbeat::format
