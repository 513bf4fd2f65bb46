#pragma once

// Writes names, texts and times as Java source. Whatever a user has typed stays a name or a string.

#include <initializer_list>
#include <set>
#include <string>
#include <string_view>

#include "format/scenario.hpp"

namespace heapbeat::words {

/// Hands out identifiers that are legal, and differ from each other and from those that the program itself uses.
class JavaNames {
 public:
  /// As close to `wanted` as Java allows. `prefix` goes before one that would not begin with a letter.
  std::string claim(std::string_view wanted, std::string_view prefix = "task");

 private:
  std::set<std::string> taken_;
};

std::string java_string(std::string_view text);

/// Replaces all but ASCII with Java's Unicode escapes, so that a compiler reads the source alike in every encoding.
std::string java_in_ascii(std::string_view source);

/// The arguments for these durations and their common unit, as in "2, 3, SECONDS". Only the first may be a range.
std::string java_durations(std::initializer_list<format::Amount> amounts);

/// A call that sleeps for this long.
std::string java_sleep(const format::Amount& span);

std::string java_number(std::int64_t number);

/// The call on the pool that makes this setting, as in "setRemoveOnCancelPolicy(true)".
std::string java_setter(const format::Setting& setting);

}  // namespace heapbeat::words
