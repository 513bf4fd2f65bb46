#include "heapbeat/detail/uncaught.hpp"

#include <algorithm>
#include <cstdio>
#include <string>

namespace heapbeat {

void report_uncaught(std::string_view thrower, const std::exception_ptr& error) noexcept {
  std::string line = "heapbeat: " + std::string{thrower} + " threw: ";
  try {
    std::rethrow_exception(error);
  } catch (const std::exception& thrown) {
    line += thrown.what();
  } catch (...) {
    line += "something that is not a std::exception";
  }
  std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
  std::fputs((line + '\n').c_str(), stderr);
}

}  // namespace heapbeat
