#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

namespace heapbeat {
namespace enum_detail {

/// An enumerator's name, cut out of __PRETTY_FUNCTION__. Empty for a value with no name, which is printed as a cast.
template <auto value>
constexpr std::string_view spelling() {
  std::string_view text = __PRETTY_FUNCTION__;
  text.remove_prefix(text.find("value = "));
  text = text.substr(0, text.find_first_of(";]"));
  return !text.contains('(') ? text.substr(text.rfind(':') + 1) : std::string_view{};
}

template <class Enum, std::size_t count = 0>
constexpr std::size_t count_enumerators() {
  if constexpr (spelling<static_cast<Enum>(count)>().empty()) {
    return count;
  } else {
    return count_enumerators<Enum, count + 1>();
  }
}

template <class Enum, std::size_t... values>
constexpr auto spellings(std::index_sequence<values...> /*unused*/) {
  return std::array{spelling<static_cast<Enum>(values)>()...};
}

}  // namespace enum_detail

/// The enumerators' names, for an enum that counts from 0. Files, reports and captions rely on these spellings.
template <class Enum>
inline constexpr auto enum_names =
    enum_detail::spellings<Enum>(std::make_index_sequence<enum_detail::count_enumerators<Enum>()>{});

template <class Enum>
inline constexpr auto enum_values = [] {
  std::array<Enum, enum_names<Enum>.size()> values{};
  for (std::size_t value = 0; value < values.size(); ++value) values[value] = static_cast<Enum>(value);
  return values;
}();

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return enum_names<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> enum_named(std::string_view name) {
  for (const Enum value : enum_values<Enum>) {
    if (name_of(value) == name) return value;
  }
  return std::nullopt;
}

}  // namespace heapbeat
