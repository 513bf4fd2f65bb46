#include <doctest/doctest.h>

#include <fmt/format.h>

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
      if (!flaw.empty())
        FAIL_CHECK(session.source().name, ", step ", step, ", ", screen.width, " wide at ", screen.text_scale,
                   ": " + flaw);
      if (!flaw.empty()) return;
    }
  }
  CHECK(playback.is_at_end());
}

TEST_CASE("no text of any lesson overlaps or is cut, on any usual screen") {
  for (const lessons::Lesson& lesson : lessons::all()) {
    check_every_step(recorded(lessons::as_taught(lesson.source())), {{1024, 768}, {1280, 720}});
  }
}

/// Calls `look` at each stop of the lesson's story. Each question gets the answer of this number, if it has one.
void at_each_stop(const lessons::Source& source, std::size_t answer, const auto& look) {
  session::Session session = recorded(source);
  session::Playback& playback = session.playback();
  playback.detail = session::Detail::story;
  for (bool goes_on = true; goes_on; settle(session)) {
    session.choose(answer);
    scene::Moment moment = playback.moment();
    goes_on = !playback.is_at_end();
    if (!goes_on) moment.offers = {"Try removeOnCancelPolicy false", "Next lesson"};
    look(moment);
    playback.step_forward();
  }
}

TEST_CASE("nor with text from 100% to 200%, or beside the editor") {
  for (const lessons::Lesson& lesson : lessons::all()) {
    std::string first;
    at_each_stop(lessons::as_taught(lesson.source()), 0, [&](const scene::Moment& moment) {
      for (const Screen& screen :
           {Screen{}, {1280, 720, 1.2F}, {1280, 720, 1.5F}, {1280, 720, 2}, {1280, 720, 1, true}}) {
        const std::string flaw = flaw_in(draw(moment, screen), screen);
        if (first.empty() && !flaw.empty())
          first = fmt::format("{} at {}, {}", flaw, screen.text_scale, screen.has_editor);
      }
    });
    CHECK_MESSAGE(first == "", std::string{lesson.name});
  }
}

TEST_CASE("at 1280x720 no text of a story is under 16 px, every panel is there, and none moves") {
  for (const lessons::Lesson& lesson : lessons::all()) {
    std::string too_small;
    std::optional<scene::Rect> tree;
    for (std::size_t answer = 0; answer < 3; ++answer) {
      at_each_stop(lessons::as_taught(lesson.source()), answer, [&](const scene::Moment& moment) {
        const scene::Scene scene = draw(moment);
        for (const scene::Text& text : texts_of(scene)) {
          if (text.size * Screen{}.em() < 15.95F)
            too_small = fmt::format("{} at {}", text.text, text.size * Screen{}.em());
        }
        CHECK(count_text(scene, "Program") + count_text(scene, "Outline") + count_text(scene, "Heap") == 3);
        scene::Rect place = std::ranges::find(scene.targets, scene::Target::Kind::tree, &scene::Target::kind)->rect;
        place.h = 0;  // an array that grows may take a second row
        CHECK_MESSAGE(tree.value_or(place) == place, std::string{lesson.name}, ": ", moment.caption.text);
        tree = place;
        const auto cards = std::ranges::count(scene.targets, scene::Target::Kind::thread, &scene::Target::kind);
        CHECK(cards >= std::ranges::count_if(threads_in_order(moment.state), [&](trace::Slot slot) {
                return moment.state.threads[slot].kind == trace::ThreadKind::worker;
              }));
      });
    }
    CHECK_MESSAGE(too_small == "", std::string{lesson.name});
  }
}

TEST_CASE("nor in any question that Predict asks of a lesson, or in its answer") {
  int questions = 0;
  for (const lessons::Lesson& lesson : lessons::all()) {
    session::Session session = recorded(lesson.source());
    session.quiz().is_on = true;
    while (!session.playback().is_at_end()) {
      session.playback().step_forward();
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
  for (const lessons::Lesson& lesson : lessons::all()) {
    const std::string_view name = lesson.name;
    session::Session session = recorded(lesson.source());
    const auto& to_try = session.run().scenario().to_try;
    if (!to_try) continue;
    session.compare(session::Variation{*to_try});
    session.playback().seek_end();
    settle(session);
    CHECK_MESSAGE(session.playback().track().first_difference(), std::string{name},
                  " offers a change that changes nothing");
    session.playback().seek(0);
    session::Playback& playback = session.playback();
    for (std::string flaw; flaw.empty() && !playback.is_at_end(); playback.seek(playback.step() + 1)) {
      settle(session);
      scene::Canvas canvas{fonts(), scene::themes().front()};
      draw_side_by_side(canvas, Screen{}.picture(), {{{playback.moment(0), "A"}, {playback.moment(1), "B"}}}, {});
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

TEST_CASE("a title that cannot fit is cut, and the check for flaws sees that") {
  session::Session session =
      recorded("{script: [{schedule: A, delay: forever}], title: " + std::string(300, 'W') + "}");
  session.playback().seek_end();
  CHECK(flaw_in(draw(session.playback().moment())).starts_with("cut: WW"));
}

TEST_CASE("late keys and long names that differ only at their ends can be told apart") {
  session::Session session = recorded(R"(
until: 130s
script:
  - sleep: 130s
  - {schedule: synchronise-the-customers-database-north, delay: 110ms}
  - {schedule: synchronise-the-customers-database-south, delay: 120ms}
)");
  session.playback().seek_end();
  const scene::Scene scene = draw(session.playback().moment());
  for (const std::string_view end : {"130.11s", "130.12s", "north", "south"}) {
    const auto is_in_heap = [&](const scene::Text& text) {
      const scene::Target* target = scene.target_at(text.rect.centre());
      return text.text.ends_with(end) && target && target->kind == scene::Target::Kind::entry;
    };
    CHECK_MESSAGE(std::ranges::any_of(texts_of(scene), is_in_heap), std::string{end});
  }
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

TEST_CASE("a screen of any size gives a scene whose text stays on it, and whose targets have a place") {
  for (const char* name : {"stale-timer", "whole-machine", "sorted-output", "rate-vs-delay"}) {
    at_each_stop(lessons::find(name)->source(), 0, [&](const scene::Moment& moment) {
      for (const scene::Vec size : {scene::Vec{0, 0}, {-1, -4}, {0, 200}, {-1, 200}, {9, 200}, {200, -4}, {30, 20}}) {
        for (const auto maximised : {std::optional<scene::Panel>{}, {scene::Panel::heap}, {scene::Panel::timeline}}) {
          INFO(std::string{name}, " at ", size.x, " by ", size.y);
          scene::Canvas canvas{fonts(), scene::themes().front()};
          draw_picture(canvas, {0, 0, size.x, size.y}, moment, {.maximised = maximised});
          const scene::Scene scene = canvas.finish();
          for (const scene::Text& text : texts_of(scene)) REQUIRE(text.rect.x < size.x + 3);
          for (const scene::Target& target : scene.targets)
            REQUIRE(std::isfinite(target.rect.right() + target.rect.bottom()));
        }
      }
    });
  }
}

}  // namespace
}  // namespace heapbeat::viewing
