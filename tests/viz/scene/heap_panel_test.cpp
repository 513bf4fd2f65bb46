#include <doctest/doctest.h>

#include "scene/heap/tree_layout.hpp"
#include "scene/picture.hpp"
#include "support/viewing.hpp"

namespace heapbeat::viewing {
namespace {

void seek_last(session::Session& session, Point point) {
  session::Playback& playback = session.playback();
  playback.seek_end();
  settle(session);
  while (!playback.moment().is(point)) playback.step_back();
}

std::vector<scene::Rect> places_of(const scene::Scene& scene, std::string_view key) {
  std::vector<scene::Rect> places;
  for (const scene::Text& text : texts_of(scene)) {
    if (text.text == key && text.face == scene::Face::bold) places.push_back(text.rect);
  }
  return places;
}

TEST_CASE("a comparison shows the hole, the key, both values and the index arithmetic") {
  session::Session session = recorded("script: [{insert: [10, 30, 50, 70, 90, 110, 60]}]");
  seek_last(session, Point::compare_parent);
  scene::Moment moment = session.playback().moment();
  moment.caption = {};
  const scene::Scene scene = draw(moment);
  for (const auto* text : {"hole", "key", "60", "50 < 60", "parent = (6−1)/2 = 2", "[6]", "size 7, capacity 16"}) {
    CHECK_MESSAGE(count_text(scene, text) == 1, text);
  }
  CHECK(count_text(scene, "110") == 2);
}

TEST_CASE("an entry glides in tree and array at once") {
  session::Session session = recorded("script: [{insert: [80, 50]}]");
  seek_last(session, Point::move_parent_down);
  scene::Moment moment = session.playback().moment();
  moment.caption = {};
  std::vector<std::vector<scene::Rect>> places;
  for (const float progress : {0.F, 0.5F, 1.F}) {
    moment.progress = progress;
    places.push_back(places_of(draw(moment), "80"));
    REQUIRE(places.back().size() == 2);
  }
  CHECK((places[0][0].y < places[1][0].y && places[1][0].y < places[2][0].y));
  CHECK((places[0][1].x < places[1][1].x && places[1][1].x < places[2][1].x));
}

TEST_CASE("the array's gliding entry stays below the tree") {
  const auto is_gliding = [](const scene::Shape& shape) {
    const auto* box = std::get_if<scene::Box>(&shape);
    return box && box->fill == scene::themes().front().accent.soft;
  };
  for (const std::string size : {"6", "14", "30", "99"}) {
    session::Session session =
        recorded("script: [{repeat: " + size + ", do: [{insert: 10..99}], setup: true}, {insert: 1}, extract]");
    int moves = 0;
    for (session::Playback& playback = session.playback(); !playback.is_at_end(); playback.seek(playback.step() + 1)) {
      scene::Moment moment = playback.moment();
      if (!moment.is(Point::move_parent_down) && !moment.is(Point::move_child_up)) continue;
      ++moves;
      for (const float progress : {0.3F, 0.5F, 0.7F}) {
        moment.progress = progress;
        const scene::Scene scene = draw(moment);
        const auto glider = std::ranges::find_if(std::views::reverse(scene.shapes), is_gliding);
        const auto tree = std::ranges::find(scene.targets, scene::Target::Kind::tree, &scene::Target::kind);
        float lowest = 0;
        for (const scene::Target& part : scene.targets) {
          if (&part > &*tree && tree->rect.contains(part.rect.centre())) lowest = std::max(lowest, part.rect.bottom());
        }
        for (const scene::Text& text : texts_of(scene)) {
          if (text.text.starts_with('[')) lowest = std::max(lowest, text.rect.bottom());
        }
        CHECK_MESSAGE(std::get<scene::Box>(*glider).rect.y > lowest, size, " entries, step ", playback.step());
      }
    }
    CHECK(moves >= 3);
  }
}

TEST_CASE("all of 31 entries are shown at 1280x720, in keys of at least 13 pixels") {
  session::Session session = recorded("script: [{repeat: 31, do: [{insert: 77}]}]");
  session.playback().seek_end();
  const std::vector<scene::Rect> keys = places_of(draw(session.playback().moment()), "77");
  CHECK(keys.size() == 62);
  for (const scene::Rect& key : keys) CHECK(key.h * scene::em_for(1280, 720) >= 13);
}

TEST_CASE("a large heap draws no more than a small one, and its wedges count all that is folded") {
  session::Session session = recorded("script: [{repeat: 20000, do: [{insert: 1..999}]}]");
  seek_last(session, Point::end);
  const scene::Scene scene = draw(session.playback().moment());
  CHECK(scene.shapes.size() < 700);
  std::size_t counted = 0;
  for (const scene::Text& text : texts_of(scene)) {
    if (text.text.starts_with('+')) counted += std::stoul(text.text);
    if (text.text.starts_with('[') && text.text.ends_with(']')) ++counted;
  }
  CHECK(counted == 20000);
}

TEST_CASE("the camera keeps the hole of a deep sift in view, with the entry that it is compared with") {
  session::Session session = recorded("script: [{repeat: 3000, do: [{insert: 1..999}]}, extract, {insert: 0}]");
  seek_last(session, Point::vacate);
  int comparisons = 0;
  for (session::Playback& playback = session.playback(); !playback.is_at_end(); playback.seek(playback.step() + 1)) {
    const scene::Moment moment = playback.moment();
    if (!moment.is(Point::compare_child) && !moment.is(Point::compare_parent)) continue;
    ++comparisons;
    const scene::Scene scene = draw(moment);
    CHECK(count_text(scene, "hole") == 1);
    CHECK(count_text(scene, "[" + std::to_string(moment.event->other) + "]") == 1);
    CHECK(flaw_in(scene) == "");
  }
  CHECK(comparisons > 18);
}

TEST_CASE("hovering marks a node, its slot, its parent and its children, in both views") {
  session::Session session = recorded("script: [{insert: [1, 2, 3, 4, 5, 6, 7]}]");
  session.playback().seek_end();
  const scene::Moment moment = session.playback().moment();
  const auto is_linked = [](const scene::Shape& shape) {
    const auto* box = std::get_if<scene::Box>(&shape);
    return box && box->outline.color == scene::themes().front().link.strong;
  };
  CHECK(std::ranges::count_if(draw(moment, {}, {.hovered = 1}).shapes, is_linked) == 8);
  CHECK(scene::tip_for({.kind = scene::Target::Kind::entry, .id = 1}, moment) ==
        "2\nindex 1, sequence number 1\nparent: (1−1)/2 = 0\nchildren: 2·1+1 = 3 and 2·1+2 = 4");
}

TEST_CASE("periodic and cancelled tasks are named in a legend") {
  session::Session session = recorded(
      "{focus: heap, until: 1s, script: [{schedule: A, delay: 5s, fixed_rate: 1s}, {schedule: B, delay: 6s}, {cancel: "
      "B}]}");
  session.playback().seek_end();
  const scene::Scene scene = draw(session.playback().moment());
  CHECK(count_text(scene, "periodic") == 1);
  CHECK(count_text(scene, "cancelled") == 2);  // the other is beside its line of the program
}

}  // namespace
}  // namespace heapbeat::viewing
