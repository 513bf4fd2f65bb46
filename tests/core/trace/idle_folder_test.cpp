#include <algorithm>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "support/playing.hpp"

namespace heapbeat::trace {
namespace {

std::vector<Event> steps_of_case(const std::string& name) {
  playing::Recorder recorder;
  recorder.play(playing::case_text(name));
  std::vector<Event> steps = recorder.events();
  std::erase_if(steps, [](const Event& event) { return !event.is_step; });
  return steps;
}

TEST_CASE("five seconds of idle wake-ups are one step") {
  const std::vector<Event> steps = steps_of_case("zero-workers");
  REQUIRE(std::ranges::count(steps, Point::idle_stretch, &Event::point) == 1);
  const Event& stretch = *std::ranges::find(steps, Point::idle_stretch, &Event::point);
  CHECK(stretch.index == 498);  // of 500 polls of 10 ms, the first is shown and the last takes the task
  CHECK(stretch.holds);
  CHECK(steps.size() < 50);
}

TEST_CASE("a spin is one step too, and says that it never slept") {
  const std::vector<Event> steps = steps_of_case("zero-keep-alive-spins");
  REQUIRE(std::ranges::count(steps, Point::idle_stretch, &Event::point) == 1);
  CHECK_FALSE(std::ranges::find(steps, Point::idle_stretch, &Event::point)->holds);
  CHECK(steps.size() < 50);
}

}  // namespace
}  // namespace heapbeat::trace
