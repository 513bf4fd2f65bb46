#include <doctest/doctest.h>

#include "session/fresh_sources.hpp"
#include "support/viewing.hpp"

namespace heapbeat::viewing {
namespace {

std::vector<std::string> captions_to(session::Session& session, std::uint64_t last) {
  session::Playback& playback = session.playback();
  std::vector<std::string> captions;
  for (playback.seek(0), settle(session); playback.step() < last && !playback.is_at_end();) {
    playback.seek(playback.step() + 1);
    settle(session);
    captions.push_back(playback.moment().caption.text);
  }
  return captions;
}

bool mentions(const std::vector<std::string>& captions, std::string_view part) {
  return std::ranges::any_of(captions, [&](const std::string& caption) { return caption.contains(part); });
}

TEST_CASE("a what-if at any step leaves the past as it was, happens, and can be undone") {
  for (const auto* name : {"stale-timer", "rate-vs-delay", "insert-6"}) {
    session::Session session = recorded(lessons::find(name)->source());
    const bool is_heap = session.run().scenario().is_heap_only;
    const std::uint64_t last = session.playback().last_step();
    for (std::uint64_t step = session.playback().first_step(); step <= last; step += step + 6 > last ? 1 : 5) {
      CAPTURE(step);
      const auto past = captions_to(session, std::min(step, last - 2));
      session.playback().seek(step);
      session.what_if(is_heap ? "{insert: 444}" : "{schedule: x444, delay: 1s}");
      CHECK(captions_to(session, std::min(step, last - 2)) == past);
      CHECK(mentions(captions_to(session, UINT64_MAX), "444"));
      session.undo();
      settle(session);
      CHECK(session.playback().step() == step);
      CHECK_FALSE(session.document().is_unsaved());
    }
  }
}

TEST_CASE("what-ifs in an empty sandbox save as a scenario that replays the same") {
  session::Session session = recorded(session::pool_sandbox());
  for (const auto* step : {"{schedule: A, delay: 5s}", "{schedule: B, fixed_rate: 2s}", "{cancel: A#1}", "shutdown"}) {
    session.what_if(step);
    settle(session);
  }
  session::Session reopened = recorded(*session.source().text);
  const auto captions = captions_to(reopened, UINT64_MAX);
  CHECK(captions_to(session, UINT64_MAX) == captions);
  CHECK(mentions(captions, "what-if cancels A"));
  CHECK(mentions(captions, "the pool has terminated"));
}

TEST_CASE("a what-if that is refused changes nothing") {
  session::Session session = recorded(session::pool_sandbox());
  CHECK_THROWS_WITH(session.what_if("{schedule: A, delay: 5}"), doctest::Contains("no unit"));
  CHECK_FALSE(session.document().is_unsaved());
}

TEST_CASE("side by side, both runs keep one clock, and are the same up to the first difference") {
  session::Session session = recorded("{until: 9s, script: [{schedule: A, delay: 1s, fixed_rate: 2s, takes: 1s}]}");
  session.compare(session::Variation{});
  session::Playback& playback = session.playback();
  playback.seek_end();
  settle(session);
  playback.seek(playback.track().first_difference().value());
  CHECK(playback.moment(0).caption.text.ends_with("at 3s."));
  CHECK(playback.moment(1).caption.text.ends_with("at 4s."));
  playback.step_back();
  CHECK(playback.moment(0).caption.text == playback.moment(1).caption.text);
  CHECK_FALSE(playback.moment().first_difference);
  for (; !playback.is_at_end(); playback.seek(playback.step() + 1)) {
    CHECK(playback.moment().now == std::max(playback.moment(0).state.now, playback.moment(1).state.now));
  }
  CHECK(playback.moment(0).state.tasks[0].runs == 5);
  CHECK(playback.moment(1).state.tasks[0].runs == 3);
}

TEST_CASE("real threads, scheduling and comparing each end the other two, and only real threads outlast the file") {
  session::Session session = recorded(session::pool_sandbox());
  const auto modes = [&] {
    return std::string{session.has_real_threads() ? "real" : ""} + (session.is_scheduling() ? "scheduling" : "") +
           (session.variation() ? "comparing" : "");
  };
  session.set_scheduling(true);
  session.set_real_threads(false);
  session.compare(std::nullopt);
  CHECK(modes() == "scheduling");
  session.compare(session::Variation{});
  CHECK(modes() == "comparing");
  session.open(session::Opened{session::pool_sandbox()});
  CHECK(modes() == "");
  session.set_real_threads(true);
  session.open(session::Opened{session::pool_sandbox()});
  CHECK(modes() == "real");
  session.set_scheduling(true);
  CHECK(modes() == "scheduling");
}

}  // namespace
}  // namespace heapbeat::viewing
