#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace heapbeat::format {

/// Removes a leading `+` or `-` from `text`, and says whether it was a minus.
bool take_sign(std::string_view& text);

/// Strips the thousands separators from 1,000,000 or 1_000 or 1 000. Returns nothing if `number` is malformed.
std::optional<std::string> ungrouped(std::string_view number);

}  // namespace heapbeat::format
