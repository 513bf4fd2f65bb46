#include "format/read/numeral.hpp"

#include "format/spelling.hpp"

namespace heapbeat::format {

bool take_sign(std::string_view& text) {
  const bool is_negative = text.starts_with('-');
  if (is_negative || text.starts_with('+')) text.remove_prefix(1);
  return is_negative;
}

std::optional<std::string> ungrouped(std::string_view number) {
  if (is_all_digits(number)) return std::string{number};
  constexpr std::size_t group = 3;
  const std::size_t lead = number.find_first_not_of(digits);
  if (lead == 0 || lead > group || number.starts_with('0')) return std::nullopt;
  const char separator = number[lead];
  if (!std::string_view{",_' "}.contains(separator)) return std::nullopt;

  std::string all{number.substr(0, lead)};
  for (number.remove_prefix(lead); !number.empty(); number.remove_prefix(1 + group)) {
    if (number.size() <= group || number[0] != separator || !is_all_digits(number.substr(1, group)))
      return std::nullopt;
    all += number.substr(1, group);
  }
  return all;
}

}  // namespace heapbeat::format
