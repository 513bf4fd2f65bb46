#include "format/duration.hpp"

#include <doctest/doctest.h>

#include <stdexcept>
#include <utility>
#include <vector>

namespace heapbeat::format {

using namespace std::chrono_literals;
using Spellings = std::vector<std::pair<std::string, Nanos>>;

TEST_CASE("a duration is read as people type it") {
  const Spellings spellings{
      {"0", 0s},
      {"0ms", 0s},
      {"0.0s", 0s},
      {"0000us", 0s},
      {"7ns", 7ns},
      {"7us", 7us},
      {"7\u00B5s", 7us},
      {"7\u03BCs", 7us},
      {"5ms", 5ms},
      {"5 MS", 5ms},
      {"5 s", 5s},
      {"5\u00A0s", 5s},
      {" 5 Seconds ", 5s},
      {"５ｓ", 5s},
      {"+5sec", 5s},
      {"2m", 2min},
      {"2 mins", 2min},
      {"1min 30s", 90s},
      {"1h30m", 90min},
      {"2 days", 48h},
      {"1.5s", 1500ms},
      {"1,5s", 1500ms},
      {"1.500s", 1500ms},
      {"0,500s", 500ms},
      {".5s", 500ms},
      {"0.25h", 15min},
      {"1 500 ms", 1500ms},
      {"1_000ms", 1s},
      {"1,000,000us", 1s},
      {"1,000.5ms", 1'000'500us},
      {"-1s", -1s},
      {"\u22121min 30s", -90s},
      {"Forever", forever},
      {"for ever", forever},
  };
  for (const auto& spelling : spellings) {
    INFO(spelling.first);
    CHECK(parse_duration(spelling.first) == spelling.second);
  }
}

TEST_CASE("a duration is exact up to forever, and stays there") {
  CHECK(parse_duration("9223372036.854775806s") == forever - 1ns);
  CHECK(parse_duration("9223372036854775808ns") == forever);
  CHECK(parse_duration("106751d") == 106'751 * 24h);
  CHECK(parse_duration("106752d") == forever);
  CHECK(parse_duration("106751d 24h") == forever);
  CHECK(parse_duration("-99999999999999999999999d") == -forever);
}

TEST_CASE("a doubtful duration is refused with its cause") {
  const std::vector<std::pair<std::string, std::string>> causes{
      {"", "is missing"},
      {"5", "write 5s for seconds or 5ms"},
      {"1min 30", "ends in a number with no unit"},
      {"1,500s", "write 1.500s or 1500s"},
      {"1.5ns", "whole nanoseconds"},
      {"5 weeks", "unknown unit"},
      {"30s 1min", "larger units first"},
      {"1s..5s", "is a range"},
      {"1s-5s", "two dots"},
      {"1:30", "a number and a unit"},
      {"1.2.3s", "a number and a unit"},
      {"soon", "a number and a unit"},
  };
  for (const auto& typed : causes) {
    CHECK_THROWS_WITH_AS(parse_duration(typed.first), doctest::Contains(typed.second.c_str()), std::invalid_argument);
  }
}

TEST_CASE("a duration's text is short and loads back") {
  const Spellings spellings{
      {"0s", 0s},
      {"1ns", 1ns},
      {"1.5us", 1500ns},
      {"450ms", 450ms},
      {"1.5s", 1500ms},
      {"90s", 90s},
      {"2min", 2min},
      {"1h", 1h},
      {"2d", 48h},
      {"-1.05s", -1050ms},
      {"1.000000001s", 1s + 1ns},
      {"forever", forever},
      {"-forever", -forever},
      {"9223372036.854775806s", forever - 1ns},
  };
  for (const auto& [text, span] : spellings) {
    CHECK(duration_text(span) == text);
    CHECK(parse_duration(text) == span);
  }
}

}  // namespace heapbeat::format
