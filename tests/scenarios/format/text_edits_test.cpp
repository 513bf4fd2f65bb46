#include "format/text_edits.hpp"

#include <string>
#include <vector>

#include "format/quoted.hpp"
#include "loading.hpp"
#include "support/utf8.hpp"

namespace heapbeat::format::testing {

TEST_CASE("a what-if is added and all else stays byte for byte") {
  // Each text after the edit, with what was added between « and », and @ for the entry.
  const std::vector<std::string> edits{
      "«what_if:\n  - @\n»",
      "# only a note«\nwhat_if:\n  - @\n»",
      "---\n«what_if:\n  - @\n»",
      "title: 任务 é # note\n# last\n«what_if:\n  - @\n»",
      "\uFEFFtitle: é\r\nabout: b«\r\nwhat_if:\r\n  - @\r\n»",
      "  title: a\n«  what_if:\n    - @\n»...\n",
      "about: |\n  text\n«what_if:\n  - @\n»",
      "{«\"what_if\": [@]»}",
      "{\n  \"title\": \"\\ud83d\\ude00\"«, \"what_if\": [@]»\n}\n",
      "{title: a«, what_if: [@]», # note\n}",
      "{title: «, what_if: [@]»}",
      "{\"what_if\": [«@»], \"title\": \"é\"}",
      "{what_if: «[@]», title: a}",
      "what_if: # none yet\n«  - @\n»title: a\n",
      "What If:«\n  - @\n»",
      "title: é\r\nwhat_if: [{at: 1s, do: []}«, @»] # note\r\n",
      "what_if:\n- {at: 1s, do: []} # note\n«- @\n»\n# the title\ntitle: a\n",
      "what_if: &all\n  # - old\n    - at: 1s\n      do:\n        - say: |\n            é\n«    - @\n»title: a",
      "script: &s [purge]\nwhat_if:\n  - at: 1s\n    do: *s«\n  - @\n»",
  };
  const std::string open = "«";
  const std::string close = "»";
  for (const std::string& edit : edits) {
    INFO(edit);
    const std::size_t begin = edit.find(open) + open.size();
    const std::string before = edit.substr(0, edit.find(open));
    const std::string after = edit.substr(edit.find(close) + close.size());
    std::string added = edit.substr(begin, edit.find(close) - begin);
    const bool is_json = edit.contains("\"what_if\"");
    added.replace(added.find('@'), 1,
                  is_json ? R"({"at":"4s","turn":2,"do":["shutdown"]})" : "{at: 4s, turn: 2, do: [shutdown]}");

    const std::string text = with_what_if(before + after, 4s, 2, "shutdown");
    CHECK(text == std::string{before}.append(added).append(after));
    const Scenario scenario = loaded(with_what_if(text, 4500ms, 1, "{say: again}"));
    CHECK(scenario.what_ifs.size() == loaded(before + after).what_ifs.size() + 2);
    CHECK(scenario.what_ifs.back().at == 4500ms);
  }
}

TEST_CASE("a what-if takes the place of a null") {
  CHECK(with_what_if("what_if: null # note", 0s, 1, "purge") == "what_if: [{at: 0s, turn: 1, do: [purge]}] # note");
  CHECK(with_what_if("~", 0s, 1, "purge") == "{what_if: [{at: 0s, turn: 1, do: [purge]}]}");
}

TEST_CASE("a what-if is not added to what cannot hold it") {
  CHECK_THROWS_AS(with_what_if("- purge", 0s, 1, "purge"), LoadError);
  CHECK_THROWS_AS(with_what_if("script: &none []\nwhat_if: *none", 0s, 1, "purge"), LoadError);
}

TEST_CASE("quoted text is plain when that is safe") {
  for (const char* text : {"ping", "A#2", "tâche 1", "任务", "2s", "it's"}) CHECK(format::quoted(text) == text);
  CHECK(format::quoted("007") == "\"007\"");
  CHECK(format::quoted("no") == "\"no\"");
  CHECK(format::quoted("a \"b\"\n") == R"("a \"b\"\n")");
}

TEST_CASE("quoted text loads as itself, inside brackets and outside") {
  std::vector<std::string> texts{"",     "null",    "a: b",     "a #2",     "a, b", "- a",     " a ",
                                 "a\\n", "\u00A0a", "a\u2028b", "a\u0085b", "“a”",  "\uFEFFa", "😀"};
  for (int code = 0; code < 128; ++code) {
    const std::string symbol(1, static_cast<char>(code));
    texts.insert(texts.end(), {symbol, symbol + "a", "a" + symbol, "a" + symbol + " b"});
  }
  for (const std::string& text : texts) {
    const std::string scalar = format::quoted(text);
    INFO(scalar);
    CHECK(main_step(with_script("- say: " + scalar), 0).text == text);
    CHECK(main_step(with_script("- {say: " + scalar + "}"), 0).text == text);
  }
}

TEST_CASE("an editor gets UTF-8 without a byte order mark") {
  using namespace std::string_literals;
  CHECK(as_utf8("\uFEFFé\r\n") == "é\r\n");
  CHECK(as_utf8("\xFF\xFE\xE9\x00\x3D\xD8\x00\xDE"s) == "é😀");
  CHECK(as_utf8("\xFE\xFF\x00\xE9"s) == "é");
  CHECK(as_utf8("plain") == "plain");
}

}  // namespace heapbeat::format::testing
