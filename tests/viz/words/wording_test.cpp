#include <filesystem>
#include <set>

#include <doctest/doctest.h>

#include "format/load_error.hpp"
#include "support/enum_names.hpp"
#include "support/playing.hpp"
#include "words/caption.hpp"
#include "words/catalogue.hpp"
#include "words/roles.hpp"

namespace heapbeat::words {
namespace {

/// Calls `visit` at each step of the scenario.
template <class Visit>
void at_each_step(const std::string& text, Visit visit) {
  playing::Recorder recorder;
  recorder.play(text);
  const format::Scenario scenario = format::load(text, "test.yaml");
  for (trace::Cursor cursor{recorder.recording}; cursor.step() < cursor.last_step();) {
    cursor.seek(cursor.step() + 1);
    visit(*cursor.event(), Naming{scenario, cursor.state()});
  }
}

TEST_CASE("every key that the source spells out is in the catalogue") {
  std::set<std::string> sections;
  for (const auto& entry : catalogue()) sections.insert(entry.first.substr(0, entry.first.find('.')));
  int keys = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator{HEAPBEAT_SOURCE_DIR "/viz"}) {
    if (!file.is_regular_file()) continue;
    const std::string source = format::read_text_file(file.path());
    for (const std::string& section : sections) {
      for (auto at = source.find('"' + section + '.'); at != std::string::npos;
           at = source.find('"' + section + '.', at + 1)) {
        const std::string key = source.substr(at + 1, source.find('"', at + 1) - at - 1);
        if (key.contains('{') || key.ends_with('.') || key.ends_with(';')) continue;  // the last is Java
        ++keys;
        CHECK_MESSAGE(catalogue().contains(key), key);
      }
    }
  }
  CHECK(keys > 50);
}

TEST_CASE("every step of every case has a sentence, and every thread a role with a reason") {
  std::set<Role> seen;
  for (const std::string& name : playing::case_names()) {
    at_each_step(playing::case_text(name), [&](const trace::Event& event, const Naming& naming) {
      CHECK(caption(event, naming, {}).size() > 10);
      for (const trace::Slot slot : threads_in_order(naming.state)) {
        seen.insert(role_of(naming.state, slot));
        CHECK_FALSE(reason_for_role(naming, slot, naming.state.now).empty());
      }
    });
  }
  CHECK(seen.size() == enum_names<Role>.size());
  for (const std::string_view role : enum_names<Role>)
    CHECK(text_for("term", role).size() > text_for("role", role).size());
}

TEST_CASE("a deposed leader, a woken follower and the signal between them are told apart") {
  std::vector<std::string> told;
  at_each_step(playing::case_text("stale-timer"), [&](const trace::Event& event, const Naming& naming) {
    if (event.point != Point::signal_new_head) return;
    told = {caption(event, naming, {}), naming.thread(thread_acted_on(event, naming.state))};
    for (const trace::Slot slot : threads_in_order(naming.state)) told.push_back(reason_for_role(naming, slot, {}));
  });
  CHECK(told ==
        std::vector<std::string>{"soon is the new head, so main signals. w2 wakes, because it has waited longest.",
                                 "w2", "awaits until 10s, on its old timer", "signalled by main, needs the lock",
                                 "in offer, holds the lock"});
}

TEST_CASE("a name that looks like a blank stays as it is") {
  CHECK(text("word.entry", {{"label", "{key} %s"}, {"key", "{label}"}}) == "{key} %s ({label})");
}

}  // namespace
}  // namespace heapbeat::words
