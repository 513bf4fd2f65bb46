#pragma once

#include <yaml.h>

#include <string>
#include <string_view>

#include "format/scenario.hpp"

namespace heapbeat::format {

TextPosition position_of(const yaml_mark_t& mark);

/// Wraps libyaml's event parser, and rewords its errors for people who do not know YAML.
class YamlParser {
 public:
  /// `text` is UTF-8. Both arguments must outlive the parser.
  YamlParser(std::string_view text, std::string_view source);
  ~YamlParser();
  YamlParser(const YamlParser&) = delete;
  YamlParser& operator=(const YamlParser&) = delete;

  /// Moves on to the next event, or throws a LoadError.
  const yaml_event_t& next();
  const yaml_event_t& event() const { return event_; }

 private:
  [[noreturn]] void refuse_bytes() const;
  [[noreturn]] void refuse_syntax() const;

  std::string_view source_;
  std::string input_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
};

/// Prepares text for libyaml by rewriting what has one clear meaning but libyaml would refuse or misread: pasted
/// non-breaking spaces in a line's layout, tabs on an empty line, and JSON's white space and emoji.
/// Each value keeps its offset in characters, so libyaml's positions hold for the original.
std::string yaml_input(std::string_view text);

}  // namespace heapbeat::format
