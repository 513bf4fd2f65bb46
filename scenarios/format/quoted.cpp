#include "format/quoted.hpp"

#include <fmt/core.h>

#include "format/spelling.hpp"
#include "format/vocabulary.hpp"
#include "support/utf8.hpp"

namespace heapbeat::format {
namespace {

/// True for control characters, line breaks and invisible characters.
bool needs_escape(char32_t code) {
  return code < ' ' || (code >= 0x7F && code < 0xA0) || code == U'\u2028' || code == U'\u2029' || code == 0xFFFE ||
         code == 0xFFFF || is_unusual_space(code);
}

/// Whether other YAML readers would take the text, such as `no` or `007`, for null, a boolean or a number.
bool reads_as_another_type(std::string_view text) {
  constexpr auto keywords = word_list("null", "true", "false", "yes", "no", "on", "off");
  if (find_word(keywords, text)) return true;
  if (text.starts_with("0x") || text.starts_with("0o") || text.starts_with("0b")) return true;
  return starts_with_digit(text) && text.find_first_not_of("0123456789._eE+-") == std::string_view::npos;
}

bool is_safe_unquoted(std::string_view text) {
  if (text.empty() || text.ends_with(' ') || text.contains(" #") || reads_as_another_type(text)) return false;
  if (text.find_first_of(" -+.#&*!|>'%@`~<=") == 0) return false;
  if (text.find_first_of(":,[]{}?\"\\") != std::string_view::npos) return false;
  while (!text.empty()) {
    const char32_t code = take_character(text).code;
    if (needs_escape(code) || is_curly_quote(code)) return false;
  }
  return true;
}

std::string escaped(const Character& character) {
  if (character.code == '\n') return "\\n";
  if (character.code == '"' || character.code == '\\') return fmt::format("\\{}", character.bytes);
  if (needs_escape(character.code)) return fmt::format("\\u{:04X}", static_cast<std::uint32_t>(character.code));
  return std::string{character.bytes};
}

}  // namespace

std::string quoted(std::string_view text) {
  if (is_safe_unquoted(text)) return std::string{text};
  std::string scalar = "\"";
  while (!text.empty()) scalar += escaped(take_character(text));
  return scalar + '"';
}

}  // namespace heapbeat::format
