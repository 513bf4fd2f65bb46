#include "format/read/scalars.hpp"

#include <fmt/core.h>

#include <charconv>
#include <limits>
#include <stdexcept>

#include "format/duration.hpp"
#include "format/limits.hpp"
#include "format/read/misplaced_words.hpp"
#include "format/read/numeral.hpp"
#include "format/vocabulary.hpp"
#include "format/yaml/typing_slips.hpp"
#include "support/lines.hpp"
#include "support/utf8.hpp"

namespace heapbeat::format {
namespace {

/// Refuses a value such as `A delay:5s`. Without an ASCII colon and a space, YAML reads an option as part of the value.
void refuse_swallowed_option(const YamlNode& node) {
  const bool has_mark = node.text.find_first_of(":=") != std::string::npos || node.text.contains("：");
  if (!node.is_plain || !has_mark) return;
  const std::string text = simplified(node.text);
  constexpr std::string_view word_letters = "abcdefghijklmnopqrstuvwxyz_";
  for (std::size_t mark = text.find_first_of(":="); mark != std::string::npos;
       mark = text.find_first_of(":=", mark + 1)) {
    const std::size_t end = text.find_last_not_of(' ', mark - 1) + 1;
    const std::size_t begin = text.find_last_not_of(word_letters, end - 1) + 1;
    if (mark == 0 || begin == 0 || !is_step_word(text.substr(begin, end - begin))) continue;
    std::string marks = wide_separator_slip(node.text).value_or("");
    if (node.text.contains("：")) marks += (marks.empty() ? "" : "; ") + *typing_slip("：");
    node.refuse(
        fmt::format("{} is read as one value; {}", shown(node.text),
                    marks.empty() ? "an option needs ': ' after it, and a line of its own or the step in { }" : marks));
  }
}

const std::string& scalar_of(const YamlNode& node, std::string_view key, std::string_view kind) {
  if (node.is_null()) node.refuse(fmt::format("{} needs {}", key, kind));
  if (!node.is_scalar()) node.refuse(fmt::format("{} needs {}, not a {}", key, kind, node.is_list() ? "list" : "map"));
  if (const auto slip = node.is_plain ? comment_slip(node.text) : std::nullopt)
    node.refuse(fmt::format("{} is read as one value; {}", shown(node.text), *slip));
  refuse_swallowed_option(node);
  return node.text;
}

bool is_followed_by_digit_after(const YamlNode& node, std::string_view separator) {
  return node.is_plain && node.following.starts_with(separator) &&
         starts_with_digit(node.following.substr(separator.size()));
}

/// Refuses `A #2`: YAML reads ` #2` as a comment, but the writer most likely meant the label `A#2`.
void refuse_lost_number(const YamlNode& node) {
  if (!is_followed_by_digit_after(node, " #")) return;
  node.refuse(fmt::format(
      "' #' begins a comment, which leaves only {}; write a label as A#2, other text in quotes, or a comment as '# '",
      shown(node.text)));
}

/// Refuses unquoted text that has swallowed the next step, as it does in YAML when that step is indented too far.
void refuse_swallowed_step(const YamlNode& node) {
  const std::string_view last_line = trimmed(node.written.substr(line_begin(node.written, node.written.size())));
  if (!node.is_plain || !last_line.starts_with("- ") || !find_word(verb_words, last_line.substr(2))) return;
  node.refuse(fmt::format("this text runs on into {} below; line that step up with the others", shown(last_line)));
}

void require_intact(const YamlNode& text) {
  refuse_lost_number(text);
  refuse_swallowed_step(text);
}

struct SignedNumber {
  bool is_negative = false;
  std::uint64_t magnitude = 0;

  std::uint64_t bits() const { return is_negative ? 0 - magnitude : magnitude; }
};

std::optional<SignedNumber> parse_signed(std::string_view typed) {
  const std::string simple = simplified(typed);
  std::string_view text = simple;
  SignedNumber number{take_sign(text)};
  if (text.ends_with(".0")) text.remove_suffix(2);  // some JSON writers print 5 as 5.0
  const bool is_hex = text.starts_with("0x");
  const std::string numeral = is_hex ? std::string{text.substr(2)} : ungrouped(text).value_or("");
  const char* end = numeral.data() + numeral.size();
  const auto [stop, error] = std::from_chars(numeral.data(), end, number.magnitude, is_hex ? 16 : 10);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return number;
}

Nanos duration_in(const YamlNode& node, std::string_view text) {
  try {
    return parse_duration(text);
  } catch (const std::invalid_argument& error) {
    if (is_all_digits(text) && is_followed_by_digit_after(node, ",")) {
      node.refuse(
          fmt::format("{} has no unit; inside brackets a comma ends a value, so write 1.5s for 1,5s", shown(text)));
    }
    node.refuse(error.what());
  }
}

/// Reads "5" or "1..5", given how to read one end.
template <class ReadEnd>
Amount read_amount(const YamlNode& node, ReadEnd read_end) {
  const std::string text = simplified(node.text);
  const std::size_t dots = text.find("..");
  if (dots == std::string::npos) {
    const std::int64_t value = read_end(node.text);
    return {value, value, false};
  }
  const std::string low = text.substr(0, dots);
  const std::string high = text.substr(dots + 2);
  if (low.empty() || high.empty() || high.starts_with('.') || high.contains("..")) {
    node.refuse(fmt::format("{} is not a range; write two ends with two dots between them", shown(node.text)));
  }
  const Amount range{read_end(low), read_end(high), true};
  if (range.low > range.high) {
    node.refuse(fmt::format("the range {} is reversed; write {}", shown(node.text), shown(high + ".." + low)));
  }
  if (range.low < 0 && range.high > forever.count() + range.low) {
    node.refuse(fmt::format("the range {} is wider than the clock can count; begin it at 0", shown(node.text)));
  }
  return range;
}

}  // namespace

void require_short(const YamlNode& node, std::string_view what, std::size_t most_characters) {
  if (character_count(node.text) > most_characters)
    node.refuse(fmt::format("{} is over the limit of {} characters", what, most_characters));
}

std::string read_text(const YamlNode& node, std::string_view key) {
  if (!node.is_scalar()) node.refuse(fmt::format("{} needs text; put text that has brackets or ': ' in quotes", key));
  require_intact(node);
  require_short(node, key, limits::text_characters);
  return node.is_null() ? "" : node.text;
}

std::string read_name(const YamlNode& node, std::string_view key) {
  std::string_view name = scalar_of(node, key, "a name");
  if (trimmed(name).empty()) node.refuse(fmt::format("{} needs a name", key));
  if (!node.is_plain) return std::string{name};
  require_intact(node);
  name = trimmed(name);
  if (std::string_view rest = name; is_curly_quote(take_character(rest).code)) {
    node.refuse("curly quotes would become part of the name; remove them, or type straight ones (\")");
  }
  return std::string{name};
}

std::optional<bool> parse_flag(std::string_view text) {
  if (find_word(word_list("true", "yes", "on"), text)) return true;
  if (find_word(word_list("false", "no", "off"), text)) return false;
  return std::nullopt;
}

bool read_flag(const YamlNode& node, std::string_view key) {
  const std::string& text = scalar_of(node, key, "true or false");
  if (text == "0" || text == "1") return text == "1";
  if (const auto flag = parse_flag(text)) return *flag;
  node.refuse(fmt::format("{} needs true or false, not {}", key, shown(text)));
}

std::size_t read_keyword(const YamlNode& node, std::string_view key, Words words) {
  const std::string& text = scalar_of(node, key, listed(words));
  if (const auto index = find_word(words, text)) return *index;
  const auto closest = closest_word(words, text);
  node.refuse(fmt::format("{} needs {}, not {}{}", key, listed(words), shown(text),
                          closest ? fmt::format("; did you mean '{}'?", *closest) : ""));
}

std::optional<std::int64_t> parse_whole(std::string_view text) {
  const auto number = parse_signed(text);
  if (!number || number->magnitude > std::numeric_limits<std::int64_t>::max()) return std::nullopt;
  return static_cast<std::int64_t>(number->bits());
}

std::int64_t read_whole(const YamlNode& node, std::string_view key, std::int64_t least, std::int64_t most) {
  const auto number = parse_whole(scalar_of(node, key, "a whole number"));
  if (number && *number >= least && *number <= most) return *number;
  node.refuse(fmt::format("{} needs a whole number from {} to {}, not {}", key, least, most, shown(node.text)));
}

std::uint32_t read_ordinal(const YamlNode& node, std::string_view key) {
  return static_cast<std::uint32_t>(read_whole(node, key, 1, std::numeric_limits<std::uint32_t>::max()));
}

std::uint64_t read_seed(const YamlNode& node) {
  if (const auto number = parse_signed(scalar_of(node, "seed", "a whole number"))) return number->bits();
  node.refuse(fmt::format("seed needs a whole number that fits in 64 bits, not {}", shown(node.text)));
}

Nanos read_duration(const YamlNode& node, std::string_view key) {
  return duration_in(node, scalar_of(node, key, "a duration such as 5s"));
}

Amount read_span(const YamlNode& node, std::string_view key) {
  scalar_of(node, key, "a duration such as 5s");
  return read_amount(node, [&](std::string_view end) { return duration_in(node, end).count(); });
}

Amount read_heap_key(const YamlNode& node) {
  // `1,200` may be one key or two.
  if (scalar_of(node, "insert", "a key such as 5").contains(",") || wide_separator_slip(node.text)) {
    node.refuse("write several keys in brackets with plain commas, as in [1, 200], and one key without a comma");
  }
  return read_amount(node, [&](std::string_view end) {
    const auto key = parse_whole(end);
    if (key && *key >= -limits::heap_key && *key <= limits::heap_key) return *key;
    node.refuse(fmt::format("a key is a whole number from -{0} to {0}, not {1}", limits::heap_key, shown(end)));
  });
}

std::vector<const YamlNode*> items_of(const YamlNode& node) {
  if (node.is_list() || node.is_null()) return node.items;
  return {&node};
}

std::vector<const YamlNode*> duration_items_of(const YamlNode& node) {
  const YamlNode* doubtful = nullptr;
  for (const YamlNode* item : node.items) {
    if (const auto slip = wide_separator_slip(item->text)) item->refuse(*slip);
  }
  for (const YamlNode* item : node.items) {
    if (!is_followed_by_digit_after(*item, ",")) continue;
    if (!is_all_digits(item->text)) return node.items;  // in `[0,1s,2s]` no comma has a space
    if (item->text == "0") doubtful = item;
  }
  if (doubtful != nullptr)
    doubtful->refuse("'0,' is ambiguous here; write '0.' for a fraction or '0, ' for two durations");
  if (node.is_scalar() && node.text.contains(", ")) node.refuse("write several durations in brackets, as in [1s, 3s]");
  return items_of(node);
}

}  // namespace heapbeat::format
