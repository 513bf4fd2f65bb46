#include "format/limits.hpp"

#include <fmt/core.h>

#include <string>

#include "loading.hpp"

namespace heapbeat::format::testing {
namespace {

std::string with_threads(std::size_t count) {
  std::string text = "threads:\n";
  for (std::size_t i = 0; i < count; ++i) text += fmt::format("  t{}: []\n", i);
  return text;
}

std::string with_what_ifs(std::size_t count) { return "what_if:\n" + repeated("- {at: 0, do: []}\n", count); }

/// Each line holds ten aliases of the line above.
std::string multiplied(std::string_view first, int lines) {
  std::string text = fmt::format("a0: &a0 {}\n", first);
  for (int i = 1; i < lines; ++i)
    text += fmt::format("a{0}: &a{0} [{1}]\n", i, repeated(fmt::format("*a{}, ", i - 1), 10));
  return text;
}

std::string nested(std::size_t depth, const std::string& inside = "") {
  return repeated("[", depth) + inside + repeated("]", depth);
}

}  // namespace

TEST_CASE("a file at a limit loads") {
  CHECK(loaded("pool: {workers: 1024}").pool.at(0).value == limits::workers);
  CHECK(loaded(with_threads(256)).scripts.size() == 257);
  CHECK(loaded("title: deep\n$schema: " + nested(63)).title == "deep");
  CHECK(loaded(with_what_ifs(1000)).what_ifs.size() == limits::what_ifs);
  CHECK(with_script("- schedule: " + repeated("é", 300)).names.at(0).size() == 2 * limits::name_characters);
  CHECK(loaded("about: " + repeated("é", 100'000)).about.size() == 2 * limits::text_characters);
  CHECK(main_step(with_script("- insert: -999999..999999"), 0).amount.high == limits::heap_key);
}

TEST_CASE("a file over a limit is refused, and the limit is named") {
  check_refusals({
      {std::string(limits::file_bytes + 1, ' '), 0, 0, "limit of 16 MiB"},
      {nested(100'000), 1, 65, "limit of 64 levels"},
      {"a: &a " + nested(40) + "\nb: " + nested(24, "*a"), 2, 28, "limit of 64 levels"},
      {multiplied("x", 30), 8, 10, "limit of 2000000 nodes"},
      {multiplied(repeated("x", 10'000), 5), 5, 35, "limit of 64 MiB"},
      {"pool: {workers: 1025}", 1, 17, "limit of 1024"},
      {"script: [set: {workers: 1025}]", 1, 25, "limit of 1024"},
      {with_threads(257), 258, 3, "limit of 256"},
      {with_what_ifs(1001), 1002, 3, "limit of 1000 entries"},
      {"script: [schedule: " + repeated("a", 301) + "]", 1, 20, "limit of 300 characters"},
      {"script: [schedule_each: " + repeated("0", 300) + "s]", 1, 25, "limit of 300 characters"},
      {"threads: {" + repeated("a", 301) + ": []}", 1, 11, "limit of 300 characters"},
      {"script: [say: " + repeated("a", 100'001) + "]", 1, 15, "limit of 100000 characters"},
      {"script: [insert: 1000000]", 1, 18, "from -999999 to 999999"},
      {"script: [insert: -1000000]", 1, 18, "from -999999 to 999999"},
      {"script: [{repeat: 9223372036854775808, do: []}]", 1, 19, "repeat"},
  });
}

TEST_CASE("a hundred thousand steps and names load") {
  constexpr int count = 100'000;
  std::string steps = "- cancel: t99999\n";
  for (int i = 0; i < count; ++i) steps += fmt::format("- schedule: t{}\n", i);
  const Scenario scenario = with_script(steps);
  CHECK(scenario.names.size() == count);
  CHECK(main_step(scenario, 0).name == main_step(scenario, count).name);
}

}  // namespace heapbeat::format::testing
