#include <doctest/doctest.h>

#include "session/fresh_sources.hpp"
#include "support/viewing.hpp"

namespace heapbeat::viewing {
namespace {

using Answers = std::vector<std::string>;

/// The right choice of each question, found by trying them all.
Answers right_answers(session::Session session) {
  Answers answers;
  session.quiz().is_on = true;
  session::Playback& playback = session.playback();
  while (!playback.is_at_end()) {
    playback.step_forward();
    const std::vector<scene::Choice> choices = playback.moment().choices;
    for (std::size_t choice = 0; choice < choices.size(); ++choice) {
      playback.step_back();
      playback.step_forward();
      session.quiz().answer(choice);
      if (playback.moment().caption.tone == scene::Caption::Tone::right) answers.push_back(choices[choice].text);
    }
  }
  CHECK(session.quiz().answers() == answers.size());
  return answers;
}

Answers heap_answers(const std::string& keys, const std::string& step) {
  return right_answers(recorded("script: [{insert: " + keys + ", setup: true}, " + step + "]"));
}

TEST_CASE("the heap's questions have the textbook's answers") {
  CHECK(heap_answers("[1, 3, 5, 7, 9, 11]", "{insert: 6}") == Answers{"index 6"});
  CHECK(heap_answers("[1, 3, 5, 7, 9, 11]", "{insert: 2}") == Answers{"index 2"});
  CHECK(heap_answers("[1, 3, 5, 7, 9, 11]", "{insert: 0}") == Answers{"index 0"});
  CHECK(heap_answers("[1, 3, 5, 7, 9, 6]", "extract") == Answers{"3", "neither"});
  CHECK(heap_answers("[1, 10, 2, 11, 12, 3, 4]", "{remove: 11}") == Answers{"climbs"});
  CHECK(heap_answers("[1, 2, 10, 3, 4, 11]", "{remove: 2}") == Answers{"sinks"});
  CHECK(heap_answers("[1, 2, 3, 8, 9, 4]", "{remove: 2}") == Answers{"stays"});
}

TEST_CASE("an answer calls the child that moves up the smaller, or of two that tie the older") {
  const auto reason = [](const std::string& keys) {
    session::Session session = recorded("script: [{insert: [" + keys + "], setup: true}, extract]");
    session.quiz().is_on = true;
    while (!session.quiz().awaits_answer()) session.playback().step_forward();
    session.quiz().answer(0);
    return session.playback().moment().caption.text;
  };
  CHECK(reason("1, 5, 3, 9").starts_with("3 moves up. It is the smaller of the two children"));
  CHECK(reason("1, 3, 3, 9").starts_with("3 moves up. It is the older of the two children"));
}

TEST_CASE("who wakes, and when the next run starts, come from the run") {
  CHECK(
      right_answers(recorded(
          "{until: 1s, pool: {workers: 2}, script: [prestart, {schedule: A, delay: 5s}, {schedule: B, delay: 9s}]}")) ==
      Answers{"w1", "index 1", "nobody"});
  CHECK(right_answers(recorded("{until: 7s, script: [{schedule: A, fixed_rate: 2s, takes: [3s, 100ms, 9s]}]}")) ==
        Answers{"3s", "4s"});
}

TEST_CASE("a coarse step and playing both stop at a question") {
  session::Session session = recorded("script: [{insert: [5, 1]}]");
  session.quiz().is_on = true;
  session.playback().play();
  settle(session);
  CHECK(session.quiz().awaits_answer());
  session.restart();
  session.playback().detail = session::Detail::script;
  for (int press = 0; press < 2; ++press) session.playback().step_forward();
  settle(session);
  CHECK(session.quiz().awaits_answer());
}

TEST_CASE("a teacher's question comes before the step that it is about") {
  session::Session session =
      recorded("script: [{insert: 5}, {insert: 1}, {say: Hm.}, {ask: Who leads?, expect: {heap: [1, 5]}}]");
  while (!session.playback().moment().is(Point::ask)) session.playback().step_forward();
  CHECK(session.playback().moment().caption.text == "Who leads?");
  CHECK(session.playback().moment().state.heap.slots.size() == 1);
}

TEST_CASE("practice deals the same heap for a seed, another for the next, and always has questions") {
  CHECK(session::practice(7).text == session::practice(7).text);
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const auto script = [](const lessons::Source& source) { return source.text->substr(source.text->find("script:")); };
    CHECK(script(session::practice(seed)) != script(session::practice(seed + 1)));
    CHECK(right_answers(recorded(session::practice(seed))).size() >= 5);
  }
}

}  // namespace
}  // namespace heapbeat::viewing
