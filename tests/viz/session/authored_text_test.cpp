#include <algorithm>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "explore/search.hpp"
#include "format/load.hpp"
#include "format/text_edits.hpp"
#include "support/viewing.hpp"

namespace heapbeat::viewing {
namespace {

/// Every caption from the start to the end, a line each.
std::string captions_of(session::Session& session) {
  session::Playback& playback = session.playback();
  playback.seek_end();
  settle(session);
  std::string all;
  for (std::uint64_t step = playback.first_step(); step <= playback.last_step(); ++step) {
    playback.seek(step);
    all += playback.moment().caption.text + "\n";
  }
  return all;
}

bool tells_any(const std::string& captions, const format::Scenario& lesson, format::WrittenFor run) {
  const auto is_told = [&](const format::Step& step) {
    return step.written_for == run && !step.text.empty() && captions.contains(step.text);
  };
  const bool is_default = run == format::WrittenFor::default_run;
  return std::ranges::any_of(lesson.steps, is_told) || (is_default && captions.contains(lesson.takeaway)) ||
         (!is_default && lesson.broken && captions.contains(lesson.broken->takeaway));
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  return text.replace(text.find(old), old.size(), with);
}

TEST_CASE("a lesson's broken run has its own text and checks, and none of the intact run's") {
  int broken_runs = 0;
  for (const lessons::Lesson& lesson : lessons::all()) {
    INFO(std::string{lesson.name});
    const format::Scenario written = format::load(lesson.text, lesson.name);
    CHECK(written.broken.has_value() == (lesson.chapter == "rules"));
    if (!written.broken) continue;
    ++broken_runs;
    session::Session intact = recorded(lesson.source());
    CHECK_FALSE(tells_any(captions_of(intact), written, format::WrittenFor::broken_run));

    // The window's way there: strike the rule out, and watch what the search finds.
    const std::string struck = format::with_rules(lesson.text, written.broken->without);
    std::vector<format::Departure> found;
    if (!written.broken->departures.empty())
      found = explore::Search{format::shared(format::load(struck, lesson.name)), {.budget = std::chrono::minutes{5}}}
                  .wait_for(std::chrono::minutes{6})
                  ->departures;
    session::Session broken = recorded(format::with_departures(struck, found));
    const std::string captions = captions_of(broken);
    CHECK(captions.contains(written.broken->takeaway));
    CHECK_FALSE(tells_any(captions, written, format::WrittenFor::default_run));

    play::Listener nobody;
    const play::Playthrough played = play::play(broken.run().scenario(), {}, nobody);
    CHECK(played.count(trace::Verdict::held) == played.expects.size());
    CHECK_FALSE(played.expects.empty());
  }
  CHECK(broken_runs == 10);
}

TEST_CASE("after a what-if at its start, no lesson shows its own text or a failed check") {
  for (const lessons::Lesson& lesson : lessons::all()) {
    INFO(std::string{lesson.name});
    const format::Scenario written = format::load(lesson.text, lesson.name);
    session::Session session =
        recorded(format::with_what_if(lesson.text, {}, 1, written.is_heap_only ? "{insert: 20}" : "shutdown_now"));
    const std::string captions = captions_of(session);
    CHECK_FALSE(tells_any(captions, written, format::WrittenFor::default_run));
    CHECK_FALSE(captions.contains(written.about));
    CHECK_FALSE(captions.contains("The check on line"));
  }
}

TEST_CASE("a later what-if leaves what was said before it") {
  session::Session session = recorded(lessons::find("insert-6")->source());
  session.playback().seek(session.playback().first_step() + 3);
  session.what_if("{insert: 20}");
  const std::string captions = captions_of(session);
  CHECK(captions.contains("6 is offered, and starts at index 6"));
  CHECK_FALSE(captions.contains("compared only with its parent"));
  CHECK_FALSE(captions.contains("The check on line"));
  session.undo();
  CHECK(captions_of(session).contains("compared only with its parent"));
}

TEST_CASE("a struck-out rule silences a lesson only if it changes the run") {
  session::Session session = recorded(lessons::find("stale-timer")->source());
  const format::Scenario written = session.run().scenario();
  const std::string intact = captions_of(session);
  session.toggle_rule(Rule::delay_cap);
  CHECK(captions_of(session) == intact);
  session.toggle_rule(Rule::depose_leader);
  CHECK_FALSE(tells_any(captions_of(session), written, format::WrittenFor::default_run));
}

TEST_CASE("an edit that changes what a lesson does withdraws the lesson's text, but not the editor's own") {
  const lessons::Source lesson = lessons::find("waiting-for-a-child")->source();
  const format::Scenario written = format::load(lesson.text, lesson.name);
  const std::string cured = replaced(*lesson.text, "script:", "pool: {workers: 2}\nscript:");
  session::Session session = recorded(lesson);
  session.edit(replaced(cured, "takeaway:", "  - say: Cured.\ntakeaway:"), session::Document::Change::typing);
  const std::string captions = captions_of(session);
  CHECK(captions.contains("Cured."));
  CHECK_FALSE(tells_any(captions, written, format::WrittenFor::default_run));
  CHECK_FALSE(captions.contains("There is one worker"));
  CHECK_FALSE(captions.contains("The check on line"));

  session::Session saved_copy = recorded(cured);
  CHECK_FALSE(tells_any(captions_of(saved_copy), written, format::WrittenFor::default_run));
  session::Session retitled = recorded(replaced(cured, written.title, "Mine"));
  CHECK(captions_of(retitled).contains(written.takeaway));
  session::Session reworded = recorded(replaced(*lesson.text, "Neither task", "No task"));
  CHECK(captions_of(reworded).contains(written.takeaway));
}

TEST_CASE("a check names a worker's role as the picture does") {
  session::Session session = recorded(lessons::find("stale-timer")->source());
  CHECK(captions_of(session).contains("w1 is deposed; w2 is leader"));
}

TEST_CASE("an edit whose pool refuses the setting that is compared is refused") {
  session::Session session = recorded("pool: {workers: 2}\nscript: [{schedule: A}]");
  session.compare(session::Variation{{.setting = {{format::Setting::Key::workers, 3}}}});
  session.edit("pool: {workers: 2, max_workers: 2}\nscript: [{schedule: B}]", session::Document::Change::typing);
  REQUIRE(session.error());
  CHECK(session.error()->cause().contains("refuses corePoolSize 3"));
  session.compare(std::nullopt);
  CHECK_FALSE(session.error());
  CHECK(session.run().scenario().names.front() == "B");
}

}  // namespace
}  // namespace heapbeat::viewing
