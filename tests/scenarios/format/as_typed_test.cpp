// Files as people type, paste and save them: the clean file's meaning, or a message that names the cause.

#include <string>
#include <vector>

#include "loading.hpp"

namespace heapbeat::format::testing {

TEST_CASE("a file means the same however it is saved") {
  using namespace std::string_literals;
  const auto utf16 = [](std::u16string_view text) {
    return std::string{reinterpret_cast<const char*>(text.data()), text.size() * 2};
  };
  for (const std::string& text : {
           "script:\n  - schedule: é\n    delay: 5s\n"s,
           "\uFEFFscript:\r\n\r\n  - schedule: é\r\n    delay: 5s"s,
           "script:\r- schedule: é\r  delay: 5s\r"s,
           "---\nscript:\n\t\n\t# a note\n- {schedule: é, delay: 5s}\n-\n...\n"s,
           "script:\n\u00A0\u00A0-\u00A0schedule:\u00A0é\u00A0\n\u00A0 \u00A0 delay\u00A0:\u00A05\u00A0s\n"s,
           "script:\n  schedule: é\n  delay: “5s”\n---\n"s,
           "{\n\t\"script\":[{\"schedule\":\"\\u00e9\",\"delay\":\"5s\",\"takes\":null}]}"s,
           utf16(u"\uFEFFscript: [{schedule: é, delay: 5s}]"),
       }) {
    INFO(text);
    const Scenario scenario = loaded(text);
    CHECK(scenario.names == std::vector<std::string>{"é"});
    REQUIRE(scenario.steps.size() == 1);
    CHECK(Nanos{scenario.steps[0].amount.low} == 5s);
  }
}

TEST_CASE("JSON's escaped emoji load, and later columns stay right") {
  CHECK(loaded(R"({"title": "\"\ud83d\ude00 \\ud83d"})").title == "\"😀 \\ud83d");
  check_refusals({{R"({"title": "\ud83d\ude00", "x": 1})", 1, 27, "unknown key 'x'"}});
}

TEST_CASE("slips of punctuation are named") {
  check_step_refusals({
      {"  -schedule: A", 2, 3, "a space after the '-'"},
      {"  -sleep: 1s\n  -sleep: 2s", 3, 3, "a space after the '-'"},
      {"  -schedule: A\n   delay: 1s", 3, 9, "on the line above, put a space after the '-'"},
      {"  – purge", 2, 3, "a plain '-'"},
      {"- schedule:A", 2, 3, "a space after the ':'"},
      {"- {schedule: A, delay:1s}", 2, 17, "a space after the ':'"},
      {"- {schedule: A, delay:}", 2, 22, "even if the value is empty"},
      {"- sleep 5s", 2, 3, "put ': ' after 'sleep'"},
      {"- schedule：A", 2, 3, "full-width colon"},
      {"- {schedule: A， delay: 1s}", 2, 22, "full-width comma"},
      {"- {schedule: A, delay:\u00A01s}", 2, 17, "non-breaking"},
      {"- schedule: “A”", 2, 13, "curly quotes"},
      {"- {say: “Hello, world”}", 2, 17, "curly quotes"},
      {"- {schedule: A\n- purge\n", 4, 1, "closing bracket is missing after line 2, column 3"},
  });
  check_refusals({
      {"```yaml\ntitle: A\n```", 1, 1, "remove the ```"},
      {"// A note\n{\n\"title\": \"A\"}", 1, 1, "begins with '#'"},
  });
}

TEST_CASE("text that YAML would cut short or misread is refused") {
  check_step_refusals({
      {"- say: Note: this", 2, 12, "must be in quotes"},
      {"- {say: Hello, world}", 2, 16, "a comma ends it"},
      {"- {say: First, shutdown}", 2, 16, "a comma ends it"},
      {"- say: Task #2 runs", 2, 8, "begins a comment"},
      {"- say: #1 runs", 2, 7, "begins a comment"},
      {"- schedule: A\n- cancel: A #2", 3, 11, "write a label as A#2"},
      {"- say: \"Look\n- purge", 2, 8, "never closed"},
      {"- say: \"Look\" here", 2, 15, "whole text in quotes"},
      {R"(- say: "C:\dir")", 2, 11, "backslash"},
      {"- say: @all", 2, 8, "begins with a symbol"},
      {"- say: !look here", 2, 8, "begins with '!'"},
      {"- say: *look", 2, 8, "begins with '*'"},
  });
  CHECK(main_step(with_script("- say: Look # 2 tasks"), 0).text == "Look");
}

TEST_CASE("a decimal comma inside brackets is refused") {
  check_step_refusals({
      {"- schedule_each: [1,5s]", 2, 19, "write 1.5s for 1,5s"},
      {"- schedule_each: [0,5s]", 2, 19, "ambiguous"},
      {"- {sleep: 0,5s}", 2, 13, "write 1.5s for 1,5s"},
      {"- schedule_each: 1s, 3s", 2, 18, "in brackets"},
  });
}

TEST_CASE("wrong indentation is named") {
  check_step_refusals({
      {"\t- purge", 2, 1, "a tab is used for indenting"},
      {"- schedule: A\n    delay: 1s", 3, 10, "exactly as far as its verb"},
      {"  - schedule: A\n  delay: 1s", 3, 3, "does not line up"},
      {"- schedule: A\ndelay: 1s", 3, 1, "an option of schedule"},
      {"- schedule: A\n- delay: 1s", 3, 3, "no '-' of its own"},
      {"- expect:\n  heap: [A]", 3, 3, "indented under expect"},
      {"- purge\nsleep: 1s", 3, 1, "it is a verb"},
      {"- purge:\n  until: 1s", 3, 3, "a top-level key"},
      {"- say: Now\n    - shutdown", 2, 8, "runs on into '- shutdown'"},
  });
}

TEST_CASE("bytes that are not text are refused") {
  check_refusals({
      {"title: é\nabout: caf\xE9 noir", 2, 11, "save the file as UTF-8"},
      {"title: é\r\nabout: caf\xE9 noir", 2, 11, "save the file as UTF-8"},
      {"title: é\rabout: caf\xE9 noir", 2, 11, "save the file as UTF-8"},
      {"title: é\r\r\x01", 3, 1, "U+0001"},
      {"title: 5 \xB5s", 1, 10, "save the file as UTF-8"},
      {"title: a\x1A", 1, 9, "U+001A"},
      {"\xFF\xFEt", 0, 0, "UTF-16"},
  });
}

}  // namespace heapbeat::format::testing
