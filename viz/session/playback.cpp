#include "session/playback.hpp"

#include <algorithm>
#include <chrono>

#include "words/caption.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::session {
namespace {

/// A coarse step shows the lines inside it this many times as fast, unless there are too many to watch.
constexpr double hurry = 2.2;
constexpr std::uint64_t most_lines_shown = 24;

bool waits_for_reader(const trace::Event& event) { return event.point == Point::say || event.point == Point::end; }

}  // namespace

void Playback::jump(std::uint64_t step) {
  cursor_.seek(std::max(step, first_step()));
  age_ = move_seconds;
}

void Playback::take_step() {
  jump(step() + 1);
  age_ = 0;
}

void Playback::step_forward(trace::Grain grain) {
  pause();
  goal_ = cursor_.next_stop(grain).value_or(last_step());
  if (goal_ <= step()) return;
  if (goal_ - step() > most_lines_shown) jump(goal_ - 1);
  take_step();
  if (step() < goal_) mode_ = Mode::stepping;
}

void Playback::step_back(trace::Grain grain) {
  pause();
  jump(cursor_.previous_stop(grain));
}

void Playback::play() {
  if (is_at_end()) jump(first_step());
  mode_ = Mode::playing;
  age_ = std::max(age_, step_seconds());
}

void Playback::pause() {
  if (mode_ == Mode::stepping) jump(goal_);
  mode_ = Mode::paused;
}

void Playback::seek(std::uint64_t step) {
  goal_ = step;
  mode_ = Mode::seeking;
  advance(0);
}

double Playback::step_seconds() const {
  constexpr double reading_seconds = 1.5;
  return mode_ == Mode::playing ? move_seconds + reading_seconds : move_seconds;
}

double Playback::seconds_to_next() const {
  constexpr double recheck_seconds = 0.05;
  const bool has_next = mode_ == Mode::playing && step() < last_step();
  return has_next ? std::max(0.0, step_seconds() - age_) : recheck_seconds;
}

bool Playback::advance(double seconds) {
  const std::uint64_t step_before = step();
  const Mode mode_before = mode_;
  const bool was_moving = age_ < move_seconds;
  age_ += mode_ == Mode::stepping ? seconds * hurry : seconds;
  if (mode_ == Mode::seeking) {
    const bool is_complete = run_->recording().is_complete();
    jump(goal_);
    if (step() >= goal_ || is_complete) mode_ = Mode::paused;
  }
  while ((mode_ == Mode::playing || mode_ == Mode::stepping) && age_ >= step_seconds() && step() < last_step()) {
    // Time that is left over counts towards the next step, but not time spent waiting for the recording.
    const double over = std::min(age_ - step_seconds(), seconds);
    take_step();
    age_ = over;
    if (mode_ == Mode::stepping ? step() >= goal_ : waits_for_reader(*cursor_.event())) mode_ = Mode::paused;
  }
  run_->keep_ahead_of(cursor_.position().events);
  return was_moving || step() != step_before || mode_ != mode_before;
}

scene::Caption Playback::caption() const {
  using Tone = scene::Caption::Tone;
  const format::Scenario& scenario = run_->scenario();
  const trace::Event* event = cursor_.event();
  if (!event)
    return scenario.about.empty() ? scene::Caption{words::text("step.start")}
                                  : scene::Caption{scenario.about, Tone::teacher};
  scene::Caption caption{words::caption(*event, {scenario, cursor_.state(), run_->is_live()}, run_->notes())};
  if (event->point == Point::say) caption.tone = Tone::teacher;
  if (event->point == Point::check && event->other == code(trace::Verdict::failed)) caption.tone = Tone::wrong;
  return caption;
}

scene::Moment Playback::moment() const {
  const trace::State& state = cursor_.state();
  scene::Moment moment{.scenario = run_->scenario(),
                       .state = state,
                       .event = cursor_.event(),
                       .progress = static_cast<float>(std::min(1.0, age_ / move_seconds)),
                       .now = state.now,
                       .is_live = run_->is_live(),
                       .caption = caption()};
  if ((moment.is(Point::clock) || moment.is(Point::idle_stretch)) && moment.progress < 1) {
    // Two digits of the way, or the clock would flicker through nanoseconds.
    Nanos grid{1};
    while (grid <= (state.now - state.before) / 100) grid *= 10;
    moment.now = state.before +
                 std::chrono::duration_cast<Nanos>((state.now - state.before) * double{moment.eased()}) / grid * grid;
  }
  return moment;
}

}  // namespace heapbeat::session
