#include <doctest/doctest.h>

#include "scene/timeline/time_scale.hpp"
#include "support/filming.hpp"
#include "support/viewing.hpp"

namespace heapbeat::viewing {
namespace {

using namespace std::chrono_literals;

struct DrawnTimeline {
  scene::TimeAxis axis;
  scene::Scene scene;
};

DrawnTimeline timeline_of(const scene::Moment& moment, float width = 70, const scene::View& view = {}) {
  scene::Canvas canvas{fonts(), scene::themes().front()};
  const scene::Rect rect{0, 0, width, scene::timeline_panel_size(moment.overview, false, false).y + 0.5F};
  return {draw_timeline_panel(canvas, rect, moment, view, false), canvas.finish()};
}

const std::string overrun = "{until: 9s, script: [{schedule: A, fixed_rate: 2s, takes: [5s, 0s], throws: 5}]}";

TEST_CASE("the timeline is the same whether or not the future has been recorded") {
  for (Film whole{overrun}; whole.next();) {
    Film so_far{overrun, whole.cursor.state().serial};
    so_far.cursor.seek(whole.cursor.step());
    const scene::Scene first = timeline_of(whole.moment()).scene;
    const scene::Scene second = timeline_of(so_far.moment()).scene;
    REQUIRE(first.shapes.size() == second.shapes.size());
    CHECK(std::ranges::equal(texts_of(first), texts_of(second), {}, &scene::Text::text, &scene::Text::text));
    const bool has_failed =
        !whole.cursor.state().tasks.empty() && whole.cursor.state().tasks[0].status == Status::failed;
    CHECK(count_text(first, "A failed") == has_failed);
  }
}

TEST_CASE("a late run says how late it is, a failed one that it failed, and a burst is counted") {
  Film late{"script: [{schedule: A, delay: 1s, takes: 3s, throws: true}, {schedule: B, delay: 2s, takes: 3s}]"};
  REQUIRE(late.next(Point::end));
  CHECK(count_text(timeline_of(late.moment()).scene, "B, 2s late") == 1);
  CHECK(count_text(timeline_of(late.moment()).scene, "A failed") == 1);
  Film burst{overrun};
  REQUIRE(burst.next(Point::end));
  CHECK(count_text(timeline_of(burst.moment()).scene, "A ×2") == 1);
}

TEST_CASE("a run that takes no time is named even between two bars, and a timer reaches forward") {
  Film film{"{until: 100s, script: [{schedule: sync, fixed_rate: 5s, takes: 30s}, {schedule: mail, fixed_rate: 10s}]}"};
  REQUIRE(film.next(Point::end));
  const auto texts = texts_of(timeline_of(film.moment()).scene);
  CHECK(std::ranges::count_if(
            texts, [](const scene::Text& it) { return it.text.starts_with("mail") && it.rect.y < 4.5F; }) == 2);
  Film waiting{"script: [{schedule: A, delay: 10s}]"};
  REQUIRE(waiting.next(Point::wait_as_leader));
  CHECK(count_text(timeline_of(waiting.moment()).scene, "timer 10s") == 1);
}

TEST_CASE("a long run costs no more shapes than the width allows, and old spans are dropped") {
  const std::string text = "{until: 100s, script: [{schedule: A, fixed_rate: 5ms, takes: 1ms}]}";
  const scene::View everything{.time_zoom = {100s, 0s}};
  Film film{text};
  film.cursor.seek(film.cursor.last_step());
  const std::size_t shapes = timeline_of(film.moment(), 70, everything).scene.shapes.size();
  CHECK(shapes > 300);
  CHECK(shapes < 2500);
  CHECK(timeline_of(film.moment()).axis.span <= 1s);

  Film forgetful{text, UINT64_MAX, 100};
  forgetful.cursor.seek(forgetful.cursor.last_step());
  CHECK(timeline_of(forgetful.moment(), 70, everything).scene.shapes.size() < 100);
}

TEST_CASE("answers are in range and apart, however close or far their times") {
  Film film{overrun};
  REQUIRE(film.next(Point::rearm));
  scene::Moment moment = film.moment();
  moment.first_difference = 2s;
  for (const Nanos time : {Nanos{5001ms}, Nanos{5s}, Nanos{2s}, Nanos{90s}}) {
    moment.choices.push_back({.kind = scene::Choice::Kind::time, .time = time, .text = moment.naming().time(time)});
  }
  const auto [axis, drawn] = timeline_of(moment, 35, {.time_zoom = {1s, 4s}});
  CHECK(flaw_in(drawn) == "");
  CHECK(count_text(drawn, "first difference") == 1);
  for (std::uint32_t place = 0; place < moment.choices.size(); ++place) {
    CHECK(is_on_axis(axis, moment.choices[place].time));
    const std::vector<scene::Text> texts = texts_of(drawn);
    const auto text = std::ranges::find(texts.rbegin(), texts.rend(), moment.choices[place].text, &scene::Text::text);
    REQUIRE(text != texts.rend());
    CHECK(drawn.target_at(text->rect.centre())->id == place);
  }
}

TEST_CASE("no timeline of any case has a flaw, at full or half width") {
  std::vector<std::string> texts{
      "{pool: {workers: 40}, script: [prestart, {schedule: A, delay: forever}, {sleep: 1s}]}"};
  for (const std::string& name : playing::case_names()) texts.push_back(playing::case_text(name));
  for (const std::string& text : texts) {
    Film film{text};
    std::string flaw;
    while (flaw.empty() && !film.scenario.is_heap_only && film.next()) {
      for (const float width : {70.F, 35.F}) flaw += flaw_in(timeline_of(film.moment(), width).scene);
      CHECK(texts_of(timeline_of(film.moment(), 0).scene).empty());
    }
    CHECK_MESSAGE(flaw == "", film.scenario.title, ", step ", film.cursor.step());
  }
}

}  // namespace
}  // namespace heapbeat::viewing
