#include <doctest/doctest.h>

#include "scene/drawing/wrapping.hpp"
#include "support/viewing.hpp"

namespace heapbeat::viewing {
namespace {

void check_every_step(session::Session session, const std::vector<Screen>& screens) {
  session::Playback& playback = session.playback();
  for (std::uint64_t step = playback.first_step(); step <= playback.last_step(); ++step) {
    playback.seek(step);
    for (const Screen& screen : screens) {
      const std::string flaw = flaw_in(draw(playback.moment(), screen), screen);
      if (!flaw.empty()) FAIL_CHECK(session.source().name, ", step ", step, ", ", screen.width, " wide: ", flaw);
      if (!flaw.empty()) return;
    }
  }
  CHECK(playback.is_at_end());
}

TEST_CASE("no text of any lesson overlaps or is cut, on any usual screen") {
  for (const lessons::Lesson& lesson : lessons::all()) {
    check_every_step(recorded(lesson.source()), {{1024, 768}, {1280, 720}, {1920, 1080}});
  }
}

TEST_CASE("nor in any question that Predict asks of a lesson, or in its answer") {
  int questions = 0;
  for (const lessons::Lesson& lesson : lessons::all()) {
    session::Session session = recorded(lesson.source());
    session.quiz().is_on = true;
    while (!session.playback().is_at_end()) {
      session.playback().step_forward(trace::Grain::line);
      if (!session.quiz().awaits_answer()) continue;
      ++questions;
      for (int shown = 0; shown < 2; ++shown) {
        CHECK_MESSAGE(flaw_in(draw(session.playback().moment(), {1024, 768}), {1024, 768}) == "", lesson.name);
        session.quiz().answer(0);
      }
    }
  }
  CHECK(questions > 50);
}

TEST_CASE("nor side by side") {
  for (const auto* name : {"rate-vs-delay", "overrun", "cancel-and-purge", "hand-over"}) {
    session::Session session = recorded(lessons::find(name)->source());
    session.compare(session::variations_of(session.run().scenario()).front());
    session::Playback& playback = session.playback();
    for (std::string flaw; flaw.empty() && !playback.is_at_end(); playback.seek(playback.step() + 1)) {
      settle(session);
      scene::Canvas canvas{fonts(), scene::themes().front()};
      draw_side_by_side(canvas, Screen{}.page().inset(0.6F, 2.8F),
                        {{{playback.moment(0), "A"}, {playback.moment(1), "B"}}}, {});
      flaw = flaw_in(canvas.finish());
      CHECK_MESSAGE(flaw == "", std::string{name}, ", step ", playback.step());
    }
  }
}

TEST_CASE("nor while a heap grows to 31 entries and empties again") {
  check_every_step(recorded("script: [{repeat: 31, do: [{insert: 1..99}]}, {repeat: 31, do: [extract]}]"), {{}});
  check_every_step(recorded("{pool: {workers: 3}, script: [{repeat: 31, do: [{schedule: t, delay: 1s..90s}]}]}"), {{}});
}

TEST_CASE("nor in a folded tree, or with more threads than rows") {
  check_every_step(recorded("script: [{repeat: 150, do: [{insert: 1..9999}]}, {repeat: 3, do: [extract]}]"), {{}});
  check_every_step(recorded("{pool: {workers: 40}, script: [prestart, {schedule: A, delay: 1s}, shutdown]}"), {{}});
}

TEST_CASE("a name that cannot fit is cut, and the check for flaws sees that") {
  session::Session session = recorded("script: [{schedule: " + std::string(300, 'W') + ", delay: forever}]");
  session.playback().seek_end();
  CHECK(flaw_in(draw(session.playback().moment())).starts_with("cut: WW"));
}

TEST_CASE("a label is left out only if its first character does not fit, however many bytes that has") {
  const auto is_drawn = [](std::string_view text, float part_of_its_width) {
    scene::Canvas canvas{fonts(), scene::themes().front()};
    const float width = canvas.width(text, {.size = scene::smallest_text});
    canvas.label({0, 0, width * part_of_its_width, 1}, text, {});
    return !canvas.finish().shapes.empty();
  };
  for (const std::string_view text : {"i", "ï", "任"}) {
    CHECK(is_drawn(text, 1.05F));
    CHECK_FALSE(is_drawn(text, 0.95F));
  }
}

TEST_CASE("Chinese breaks between any two characters, but not before a stop or after an opening bracket") {
  const auto first_line = [](std::string_view text) {
    const float three_wide = fonts().width("一二三", scene::Face::regular);
    return std::string{scene::take_line(fonts(), text, scene::Face::regular, three_wide)};
  };
  CHECK(first_line("一二三四五") == "一二三");
  CHECK(first_line("一二三。五") == "一二");
  CHECK(first_line("一二（四）") == "一二");
  CHECK(first_line("一二 main") == "一二");
}

TEST_CASE("a screen of any size gives a scene whose text stays on it") {
  session::Session session = recorded(lessons::find("stale-timer")->source());
  for (const scene::Vec size : {scene::Vec{0, 0}, {1, 1}, {9, 200}, {200, 9}, {30, 20}}) {
    for (std::uint64_t step = 0; step < 25; ++step) {
      session.playback().seek(step);
      scene::Canvas canvas{fonts(), scene::themes().front()};
      draw_picture(canvas, {0, 0, size.x, size.y}, session.playback().moment(), {});
      for (const scene::Text& text : texts_of(canvas.finish())) CHECK(text.rect.x < size.x + 3);
    }
  }
}

}  // namespace
}  // namespace heapbeat::viewing
