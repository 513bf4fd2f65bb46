#include <doctest/doctest.h>

#include "scene/panels.hpp"
#include "support/enum_names.hpp"
#include "support/filming.hpp"
#include "support/viewing.hpp"
#include "words/catalogue.hpp"
#include "words/code/code_place.hpp"
#include "words/code/listing.hpp"

namespace heapbeat::viewing {
namespace {

scene::Scene code_pane(const Film& film, scene::Vec size = {35, 14}, scene::View view = {}) {
  view.shows_source = true;
  scene::Canvas canvas{fonts(), scene::themes().front()};
  draw_code_panel(canvas, {0, 0, size.x, size.y}, film.moment(), view);
  return canvas.finish();
}

std::string highlighted_line(const Film& film) {
  const words::Naming naming = film.moment().naming();
  const auto place = code_place_of(naming, thread_to_follow(naming, film.cursor.event()));
  if (!place) return "";
  const std::string_view text = words::listing_of(place->calls.back()).lines[*place->line].text;
  return std::string{text.substr(text.find_first_not_of(' '))};
}

TEST_CASE("every method has a whole listing without probes") {
  for (std::size_t method = 1; method < enum_names<Method>.size(); ++method) {
    const words::Listing& listing = words::listing_of(static_cast<Method>(method));
    REQUIRE(listing.lines.size() > 2);
    CHECK(listing.lines.back().text == "}");
    CHECK_FALSE(listing.line_with("Probe::"));
    CHECK_FALSE(listing.line_with(".index ="));
  }
}

TEST_CASE("every executor step of every case has its line, in a pane without flaws") {
  for (const std::string& name : playing::case_names()) {
    Film film{playing::case_text(name)};
    std::string flaw;
    while (flaw.empty() && film.next()) {
      const trace::Event& event = *film.cursor.event();
      const bool has_line =
          trace::is_from_heap(event.point) || (trace::is_from_executor(event.point) && !film.scenario.is_heap_only);
      if (has_line && !code_place_of(film.moment().naming(), event.thread)) flaw = name_of(event.point);
      flaw += flaw_in(code_pane(film));
      if (film.cursor.step() % 7 == 0) flaw += flaw_in(code_pane(film, {76, 34}), {1920, 1080});
    }
    CHECK_MESSAGE(flaw == "", name, ", step ", film.cursor.step());
  }
}

TEST_CASE("a probe marks the line before it or after it, and a working task the line that invokes it") {
  Film film{"script: [{schedule: A, delay: 2s, takes: 1s}, {schedule: B, delay: 1s}]"};
  const auto line_at = [&](Point point) { return film.next(point) ? highlighted_line(film) : "never"; };
  CHECK(line_at(Point::new_head) == "leader_ = nullptr;");
  CHECK(line_at(Point::add_worker) == "if (worker->thread.joinable()) {");
  CHECK(line_at(Point::compare_parent) == "const bool climbs = before(key, slots_[parent]);");
  CHECK(count_text(code_pane(film), "parent = 0") == 1);
  CHECK(line_at(Point::clock) == "const bool interrupted = sleep_on_queue(delay);");
  CHECK(line_at(Point::work) == "error_ = invoke_and_catch();");
}

TEST_CASE("the pane stays with a pinned thread while that lives") {
  Film film{"script: [{schedule: A, delay: 2s}, {sleep: 1s}, {schedule: B, delay: 5s}]"};
  REQUIRE(film.next(Point::compare_parent));
  const scene::Scene pinned = code_pane(film, {35, 14}, {.followed = film.cursor.state().leader});
  CHECK(count_text(pinned, "pinned") == 1);
  CHECK(count_text(pinned, "delay = 2s") == 1);
  CHECK(count_text(code_pane(film, {35, 14}, {.followed = 99}), "pinned") == 0);
}

TEST_CASE("a heap scenario shows the heap's functions alone, in a pane of any size") {
  Film film{"script: [{insert: [3, 1]}]"};
  REQUIRE(film.next(Point::compare_parent));
  CHECK(count_text(code_pane(film), "push › sift_up") == 1);
  CHECK(count_text(code_pane(film), "Java: offer › siftUp") == 1);
  for (const scene::Vec size : {scene::Vec{0, 0}, {1, 1}, {5.2F, 40}, {9, 200}, {200, 3}}) {
    for (const scene::Text& text : texts_of(code_pane(film, size))) CHECK(text.rect.right() <= size.x);
  }
}

}  // namespace
}  // namespace heapbeat::viewing
