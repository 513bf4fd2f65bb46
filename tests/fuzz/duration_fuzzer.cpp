// Any text is a duration or is refused with a cause, and a duration's own text reads back as the same.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "format/duration.hpp"
#include "promise.hpp"

namespace heapbeat::fuzz {
namespace {

std::optional<Nanos> duration_of(std::string_view text) {
  try {
    return format::parse_duration(text);
  } catch (const std::invalid_argument& refusal) {
    promise(*refusal.what() != '\0', "a refusal has a cause");
    return std::nullopt;
  }
}

void try_duration(std::string_view text) {
  if (const auto span = duration_of(text))
    promise(duration_of(format::duration_text(*span)) == span, "a duration's text reads back as the same");
}

}  // namespace
}  // namespace heapbeat::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  heapbeat::fuzz::try_duration({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
