#pragma once

// Small files that ask for more than any machine has.

#include <string>

namespace heapbeat::outsized {

inline constexpr auto empty_repeats = "script: [{repeat: 1000000000, do: [{repeat: 1000000000, do: []}]}]";
inline constexpr auto nested_repeats =
    "script: [{repeat: 1000000000, do: [{repeat: 1000000000, do: [{schedule: a, delay: 1s}]}]}]";
inline constexpr auto endless_setup =
    "script: [{setup: true, repeat: 1000000000, do: [{repeat: 1000000000, do: [{schedule: a, delay: 1s}]}]}]";
inline constexpr auto tiny_period = "{until: 1h, script: [{schedule: a, fixed_rate: 1ns}]}";
inline constexpr auto endless_wait = "{pool: {workers: 0}, script: [{schedule: a, delay: forever}]}";
inline constexpr auto alias_in_itself = "script: &steps [{repeat: 2, do: *steps}]";

/// Each line holds ten aliases of the line above.
inline std::string alias_bomb() {
  std::string text = "script:\n  - &a0 purge\n";
  for (int line = 1; line < 30; ++line) {
    text += "  - &a" + std::to_string(line) + " {repeat: 1, do: [";
    for (int copy = 0; copy < 10; ++copy) text += "*a" + std::to_string(line - 1) + ", ";
    text += "]}\n";
  }
  return text;
}

}  // namespace heapbeat::outsized
