#pragma once

#include <concepts>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

namespace heapbeat {

/// Whether a copy of a T would compile. std::copy_constructible says yes to any container, even to a vector of
/// unique_ptr, so this looks at what the container holds.
template <class T>
inline constexpr bool is_copyable = [] {
  if constexpr (std::copy_constructible<T> && !std::is_trivially_copyable_v<T> &&
                requires { typename T::value_type; }) {
    if constexpr (!std::same_as<T, typename T::value_type>) return is_copyable<typename T::value_type>;
  }
  return std::copy_constructible<T>;
}();

template <class First, class Second>
inline constexpr bool is_copyable<std::pair<First, Second>> = is_copyable<First> && is_copyable<Second>;

template <class... Parts>
inline constexpr bool is_copyable<std::tuple<Parts...>> = (is_copyable<Parts> && ...);

template <class... Alternatives>
inline constexpr bool is_copyable<std::variant<Alternatives...>> = (is_copyable<Alternatives> && ...);

}  // namespace heapbeat
