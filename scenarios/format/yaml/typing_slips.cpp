#include "format/yaml/typing_slips.hpp"

#include <fmt/core.h>

#include "format/spelling.hpp"
#include "support/utf8.hpp"

namespace heapbeat::format {
namespace {

constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

std::optional<std::string> lookalike_slip(std::string_view text) {
  // Look only before the first ": ". After it comes the user's own text, where any character is allowed.
  for (text = text.substr(0, text.find(": ")); !text.empty();) {
    const auto [code, bytes] = take_character(text);
    if (std::u32string_view{U"｛｝［］【】＃"}.contains(code))
      return fmt::format("'{}' is a full-width sign; type the plain one", bytes);
    if (code == U'：') return "'：' is a full-width colon; type ':' and a space";
    if (code == U'，') return "'，' is a full-width comma; type ',' and a space";
    if (is_curly_quote(code)) return "curly quotes do not count as quotes; type straight ones (\")";
    if (is_unusual_space(code)) return "there is a non-breaking or wide space here; type a plain space";
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> typing_slip(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('#')) return std::nullopt;
  if (text.starts_with("–") || text.starts_with("—") || text.starts_with("•")) {
    return "a step begins with a plain '-' and a space, not with a long dash or a bullet";
  }
  if (text.size() > 1 && text[0] == '-' && (is_letter(text[1]) || text[1] == '{')) return "put a space after the '-'";
  if (text.starts_with("//") || text.starts_with("/*")) return comment_slip(text);
  if (text.ends_with("};") || text.ends_with("];") || (text.starts_with("- ") && text.ends_with("},")))
    return fmt::format("remove the '{}' at the end of the line", text.back());
  if (text.starts_with("```")) return "remove the ``` lines that came along with the pasted text";
  if (auto slip = lookalike_slip(text)) return slip;
  const std::size_t colon = text.find(':');
  if (colon != std::string_view::npos && colon > 0 && colon + 1 < text.size() && is_letter(text[colon - 1]) &&
      text[colon + 1] != ' ') {
    return "put a space after the ':'";
  }
  return std::nullopt;
}

std::optional<std::string> wide_separator_slip(std::string_view text) {
  for (const std::string_view mark : {"，", "［", "【"}) {
    if (text.contains(mark)) return lookalike_slip(mark);
  }
  for (const std::string_view mark : {"、", "；"}) {
    if (text.contains(mark)) return fmt::format("'{}' does not separate values; type ',' and a space", mark);
  }
  return std::nullopt;
}

std::optional<std::string> comment_slip(std::string_view text) {
  const bool has_slashes = text.contains(" //") || (text.contains("//") && !text.contains("://"));
  const bool has_star = text.starts_with("/*") || text.contains(" /*");
  if (text.contains(" ＃")) return lookalike_slip("＃");
  if (has_slashes || has_star) return "a comment begins with '#'";
  return std::nullopt;
}

std::string repeated_key_cause(std::string_view key, int first_line) {
  return fmt::format("{} is repeated from line {}; {}", shown(key), first_line,
                     typing_slip(key).value_or("keep one, or begin a new step with '- '"));
}

}  // namespace heapbeat::format
