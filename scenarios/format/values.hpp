#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "format/scenario.hpp"

namespace heapbeat::format {

inline Value text_value(std::string_view text) { return {.kind = Value::Kind::text, .text = std::string{text}}; }

inline Value time_value(Nanos time) { return {.kind = Value::Kind::time, .time = time}; }

/// Makes a list Value by converting each item. Items beyond the first `most` are replaced by one ellipsis.
template <class Items, class Convert>
Value list_value(const Items& items, std::size_t most, Convert convert) {
  Value list{.kind = Value::Kind::list};
  for (const auto& item : items) {
    const bool is_full = list.items.size() == most;
    list.items.push_back(is_full ? text_value("…") : convert(item));
    if (is_full) break;
  }
  return list;
}

}  // namespace heapbeat::format
