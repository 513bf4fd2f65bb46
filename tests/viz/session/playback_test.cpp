#include <doctest/doctest.h>

#include "format/load_error.hpp"
#include "support/playing.hpp"
#include "support/viewing.hpp"

namespace heapbeat::viewing {
namespace {

TEST_CASE("stepping and playing show the same captions") {
  session::Session session = recorded(playing::case_text("rate-vs-delay"));
  session::Playback& playback = session.playback();
  std::vector<std::string> stepped;
  while (!playback.is_at_end()) {
    playback.step_forward();
    stepped.push_back(playback.moment().caption.text);
  }
  session.restart();
  std::vector<std::string> played;
  while (!playback.is_at_end()) {
    const std::uint64_t before = playback.step();
    if (!playback.is_playing()) playback.play();
    session.advance(0.5);
    if (playback.step() != before) played.push_back(playback.moment().caption.text);
  }
  CHECK(played == stepped);
  CHECK(stepped.size() > 50);
}

TEST_CASE("it opens paused, and playing pauses on a say") {
  session::Session session = recorded("script: [{insert: 1}, {say: Look.}, {insert: 2}]");
  CHECK_FALSE(session.advance(100));
  session.playback().play();
  settle(session);
  CHECK(session.playback().moment().caption.text == "Look.");
}

TEST_CASE("a coarse step ends where a step back from the next one does") {
  for (const session::Detail detail : {session::Detail::story, session::Detail::operation, session::Detail::script}) {
    session::Session session = recorded(playing::case_text("hand-over"));
    session::Playback& playback = session.playback();
    std::vector<std::uint64_t> stops;
    while (!playback.is_at_end()) {
      stops.push_back(playback.step());
      playback.detail = detail;
      playback.step_forward();
      settle(session);
    }
    CHECK(stops.size() * 2 < playback.last_step());
    for (; !stops.empty(); stops.pop_back()) {
      playback.step_back();
      CHECK(playback.step() == stops.back());
    }
  }
}

TEST_CASE("a bad file leaves the run as it is") {
  session::Session session = recorded("script: [{insert: [2, 1]}]");
  session.playback().seek(3);
  CHECK_THROWS_AS(session.open(session::Opened{{"bad.yaml", "script: [{sleep: 5}]"}}), format::LoadError);
  CHECK(session.source().name == "test.yaml");
  CHECK(session.playback().step() == 3);
}

TEST_CASE("an endless simulation stays a bounded way ahead of the viewer") {
  session::Session session{{"test.yaml", "{until: 100d, script: [{schedule: A, fixed_rate: 1ms}]}"}, false};
  while (session.run().job().is_runnable()) session.advance(0);
  CHECK(session.run().recording().end().events < 1'100'000);
  CHECK_FALSE(session.run().recording().is_complete());
}

}  // namespace
}  // namespace heapbeat::viewing
