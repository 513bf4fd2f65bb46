#include "format/duration.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <stdexcept>

#include "format/read/numeral.hpp"
#include "format/spelling.hpp"

namespace heapbeat::format {
namespace {

using namespace std::chrono_literals;

struct Unit {
  std::string_view symbol;
  Nanos length;
  std::array<std::string_view, 3> names;  // each may take a plural s
};

constexpr std::array<Unit, 7> units{{
    {"d", 24h, {"day"}},
    {"h", 1h, {"hour", "hr"}},
    {"min", 1min, {"minute", "min", "m"}},
    {"s", 1s, {"second", "sec"}},
    {"ms", 1ms, {"millisecond", "milli", "msec"}},
    {"us", 1us, {"microsecond", "micro", "usec"}},
    {"ns", 1ns, {"nanosecond", "nano", "nsec"}},
}};

const Unit* find_unit(std::string_view word) {
  auto unit = std::ranges::find(units, word, &Unit::symbol);  // symbols first: "ms" is not the plural of "m"
  if (unit != units.end()) return &*unit;
  if (word.ends_with('s')) word.remove_suffix(1);
  unit = std::ranges::find_if(units, [&](const Unit& each) { return std::ranges::contains(each.names, word); });
  return unit == units.end() ? nullptr : &*unit;
}

/// Reads one duration: a sign, then terms such as "1min" and "30s", larger units first.
class DurationParser {
 public:
  explicit DurationParser(std::string_view typed)
      : typed_{trimmed(typed)}, simple_{simplified(typed)}, rest_{simple_} {}

  Nanos parse() {
    if (rest_.empty()) throw std::invalid_argument{"a duration is missing; write one such as 5s or 200ms"};
    if (rest_.contains("..")) refuse("is a range, and only delay, takes and sleep take one; write a single duration");
    const bool is_negative = take_sign(rest_);
    if (find_word(std::array<std::string_view, 1>{"forever"}, rest_)) return is_negative ? -forever : forever;
    Nanos total = take_term();
    while (!rest_.empty()) total = deadline_after(total, take_term());
    return is_negative ? -total : total;
  }

 private:
  struct Decimal {
    std::string whole;
    std::string_view fraction;
  };

  [[noreturn]] void refuse(std::string_view cause) const {
    throw std::invalid_argument{fmt::format("{} {}", shown(typed_), cause)};
  }

  [[noreturn]] void refuse_form() const {
    if (previous_unit_ != forever && (simple_.contains("-") || simple_.contains(" to "))) {
      refuse("is not a duration; a range is written with two dots, as in 1s..5s");
    }
    refuse("is not a duration; write a number and a unit, such as 5s, 200ms or 1min 30s");
  }

  std::string_view take_any_of(std::string_view characters) {
    const std::string_view taken = rest_.substr(0, rest_.find_first_not_of(characters));
    rest_.remove_prefix(taken.size());
    return trimmed(taken);
  }

  Nanos take_term() {
    const std::string_view number = take_any_of("0123456789.,_' ");
    const std::string_view unit_word = take_any_of("abcdefghijklmnopqrstuvwxyz");
    if (number.find_first_of(digits) == std::string_view::npos) refuse_form();
    if (unit_word.empty()) return without_unit(number);

    const Unit* unit = find_unit(unit_word);
    if (unit == nullptr) refuse("has an unknown unit; the units are ns, us, ms, s, min, h and d");
    if (unit->length >= previous_unit_)
      refuse("is not one duration; write several as [1s, 2s], or one with larger units first, as in 1min 30s");
    const Nanos term = scaled(split(number, unit->symbol), unit->length);
    previous_unit_ = unit->length;
    return term;
  }

  Nanos without_unit(std::string_view number) const {
    if (!rest_.empty()) refuse_form();
    if (previous_unit_ != forever) refuse("ends in a number with no unit; give each part one, as in 1min 30s");
    if (number.find_first_not_of("0.") != std::string_view::npos) {
      refuse(fmt::format("has no unit; write {0}s for seconds or {0}ms for milliseconds", number.substr(0, 20)));
    }
    return Nanos{0};
  }

  Decimal split(std::string_view number, std::string_view symbol) const {
    std::size_t point = number.find('.');
    const bool has_decimal_comma = point == std::string_view::npos && std::ranges::count(number, ',') == 1;
    if (has_decimal_comma) point = number.find(',');
    const std::string_view whole = number.substr(0, point);
    const std::string_view fraction = point == std::string_view::npos ? "0" : number.substr(point + 1);
    if (has_decimal_comma && ungrouped(number)) {
      refuse(fmt::format("is ambiguous; write {0}.{1}{2} or {0}{1}{2}", whole, fraction, symbol));
    }
    const std::optional<std::string> whole_digits = whole.empty() && !has_decimal_comma ? "0" : ungrouped(whole);
    if (!whole_digits || !is_all_digits(fraction)) refuse_form();
    return {*whole_digits, fraction};
  }

  /// Multiplies `number` by `unit` in integer arithmetic, because a double cannot hold every count of nanoseconds.
  Nanos scaled(const Decimal& number, Nanos unit) const {
    Nanos whole{};
    for (const char digit : number.whole) {
      if (whole > forever / 10) return forever;
      whole = deadline_after(whole * 10, unit * (digit - '0'));
    }
    Nanos fraction{};
    for (const char digit : std::views::reverse(number.fraction)) {
      fraction += unit * (digit - '0');
      if (fraction % 10 != 0ns) refuse("is finer than the clock; round it to whole nanoseconds");
      fraction /= 10;
    }
    return deadline_after(whole, fraction);
  }

  std::string_view typed_;
  std::string simple_;
  std::string_view rest_;
  Nanos previous_unit_ = forever;
};

}  // namespace

Nanos parse_duration(std::string_view text) { return DurationParser{text}.parse(); }

std::string duration_text(Nanos span) {
  if (span < 0ns) return "-" + duration_text(-std::max(span, -forever));
  if (span == forever) return "forever";
  if (span == 0ns) return "0s";
  // A tenth of a minute is hard to read, so only seconds and smaller units take a fraction.
  const Unit& unit = *std::ranges::find_if(
      units, [&](const Unit& each) { return each.length > 1s ? span % each.length == 0ns : span >= each.length; });
  std::string text = std::to_string(span / unit.length);
  Nanos rest = span % unit.length;
  if (rest != 0ns) text += '.';
  for (; rest != 0ns; rest = rest * 10 % unit.length) text += digits[rest * 10 / unit.length];
  return text.append(unit.symbol);
}

}  // namespace heapbeat::format
