#include "session/playback.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include "session/step_caption.hpp"
#include "support/utf8.hpp"
#include "words/catalogue.hpp"
#include "words/search_words.hpp"

namespace heapbeat::session {
namespace {

/// A step by operation or script plays its lines `hurry` times as fast, or skips them if there are too many to watch.
constexpr double hurry = 2.2;
constexpr double story_hurry = 1.5;
constexpr std::uint64_t most_lines_shown = 24;
constexpr std::uint64_t most_lines_in_passage = 90;

bool waits_for_reader(const trace::Event* event) {
  constexpr std::array stops{Point::say, Point::ask, Point::choice_point, Point::broken};
  return event && std::ranges::contains(stops, event->point);
}

/// Interpolates between two times, keeping about two digits of the gap so that the clock does not flicker.
Nanos part_way(Nanos from, Nanos to, double part) {
  Nanos grid{1};
  while (grid <= (to - from) / 100) grid *= 10;
  return from + std::chrono::duration_cast<Nanos>((to - from) * part) / grid * grid;
}

}  // namespace

double reading_seconds(std::string_view caption) {
  return 0.6 + 0.04 * static_cast<double>(std::min<std::size_t>(character_count(caption), 300));
}

Playback::Playback(Track track, Quiz its_quiz, Detail its_detail)
    : quiz{std::move(its_quiz)}, detail{its_detail}, track_{std::move(track)} {
  seek(0);
}

void Playback::jump(std::uint64_t step) {
  quiz.withdraw();
  track_.seek(step);
  age_ = move_seconds;
}

bool Playback::take_step() {
  const auto& [run, cursor] = track_.main();
  if (!quiz.is_posed() && !track_.pairing() && quiz.pose(cursor, {run->scenario(), cursor.state(), run->is_live()})) {
    mode_ = Mode::paused;
    age_ = move_seconds;
    return false;
  }
  jump(step() + 1);
  age_ = 0;
  if (mode_ == Mode::playing && !is_passing()) reading_seconds_ = reading_seconds(moment().caption.text);
  return true;
}

void Playback::step_forward() {
  // A press while a step is still under way finishes that step, and takes the next.
  pause();
  step_to(track_.next_stop(detail));
}

void Playback::step_to(std::uint64_t goal) {
  pause();
  goal_ = goal;
  if (goal_ <= step()) return;
  if (goal_ - step() > (detail == Detail::story ? most_lines_in_passage : most_lines_shown) && !quiz.is_on)
    jump(goal_ - 1);
  if (take_step() && step() < goal_) mode_ = Mode::stepping;
}

void Playback::step_back() {
  pause();
  jump(quiz.is_posed() ? step() : track_.previous_stop(detail));
}

const format::Step* Playback::open_question() const {
  const trace::Event* event = track_.main().cursor.event();
  if (!event || event->point != Point::ask || quiz.is_posed()) return nullptr;
  const format::Step& question = track_.main().run->scenario().steps[event->step()];
  return question.choices.empty() ? nullptr : &question;
}

void Playback::play(std::uint64_t until) {
  if (mode_ == Mode::seeking) advance(0);
  if (is_at_end()) jump(0);
  goal_ = until;
  mode_ = Mode::playing;
  if (step() < last_step() && take_step() && (step() >= goal_ || waits_for_reader(track_.main().cursor.event())))
    mode_ = Mode::paused;
}

void Playback::pause() {
  // Finish a step of several lines at once, but stop at any quiz question in it.
  while (mode_ == Mode::stepping && step() < goal_) take_step();
  mode_ = Mode::paused;
}

void Playback::seek(std::uint64_t step) {
  goal_ = step;
  mode_ = Mode::seeking;
  advance(0);
}

bool Playback::is_in_live_setup() const {
  const Run& run = *track_.main().run;
  return run.is_live() && run.is_setting_up() && !run.job().is_done();
}

bool Playback::is_passing() const {
  const bool is_moving_on = mode_ == Mode::stepping || (mode_ == Mode::playing && step() < last_step());
  return detail == Detail::story && is_moving_on && !track_.is_in_story();
}

double Playback::step_seconds() const {
  if (!is_passing()) return mode_ == Mode::playing ? move_seconds + reading_seconds_ : move_seconds;
  constexpr double glimpse_seconds = 0.01;
  for (std::size_t side = 0; side < track_.sides().size(); ++side) {
    const trace::Event* event = track_.sides()[side].cursor.event();
    if (event && track_.has_just_stepped(side) && is_animated(*event, track_.main().run->overview().focus))
      return move_seconds;
  }
  return glimpse_seconds;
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
  age_ += seconds * (is_passing() ? story_hurry : mode_ == Mode::stepping ? hurry : 1);
  track_.refresh();
  if (step() < first_step()) jump(0);
  if (mode_ == Mode::seeking) {
    const bool is_complete = track_.is_complete();
    const bool shows_setup = is_in_live_setup();
    jump(shows_setup ? the_end : goal_);
    if (!shows_setup && (step() >= goal_ || is_complete)) mode_ = Mode::paused;
  }
  while ((mode_ == Mode::playing || mode_ == Mode::stepping) && age_ >= step_seconds() && step() < last_step()) {
    // Carry leftover time into the next step, but not time spent waiting for the recording.
    const double over = std::min(age_ - step_seconds(), seconds);
    if (!take_step()) break;
    age_ = over;
    if (step() >= goal_ || waits_for_reader(track_.main().cursor.event())) mode_ = Mode::paused;
  }
  if (is_at_end()) mode_ = Mode::paused;
  return was_moving || step() != step_before || mode_ != mode_before || follows_present();
}

scene::Moment Playback::moment(std::size_t side) const {
  const auto& [run, cursor] = track_.sides()[side];
  const trace::State& state = cursor.state();
  const bool is_current = track_.has_just_stepped(side);
  scene::Moment moment{.scenario = run->scenario(),
                       .overview = track_.main().run->overview(),
                       .state = state,
                       .event = cursor.event(),
                       .progress = is_current ? static_cast<float>(std::min(1.0, age_ / move_seconds)) : 1,
                       .now = state.now,
                       .is_live = run->is_live(),
                       .caption = is_passing() ? scene::Caption{words::text("step.passing")}
                                               : step_caption(*run, cursor, quiz, track_.pairing() == nullptr),
                       .pinned = track_.pairing() ? std::nullopt : pinned_caption(*run, cursor, quiz),
                       .lanes = &run->lanes()};
  if (const Pairing* pairing = track_.pairing()) {
    moment.now = pairing->beats()[step()].now;
    const auto difference = track_.first_difference();
    if (difference && *difference <= step()) moment.first_difference = pairing->beats()[*difference].now;
    if (difference == step()) {
      moment.caption.tone = scene::Caption::Tone::question;
      moment.caption.heading = words::text("heading.difference");
    }
  } else if (follows_present()) {
    moment.now = std::max(state.now, run->present());
  } else if ((moment.is(Point::clock) || moment.is(Point::idle_stretch)) && moment.progress < 1) {
    moment.now = part_way(state.before, state.now, moment.eased());
  }
  if (is_in_live_setup()) moment.caption = {words::text("step.live_setup")};
  if (moment.is(Point::choice_point)) {
    const play::ChoicePoint choice_point = run->choice_point(moment.event->note());
    for (const format::Departure& option : choice_point.options)
      moment.choices.push_back({.text = words::move_text(option)});
  }
  if (const format::Step* question = open_question())
    moment.choices = choices_of(*question, quiz.answer_to(*question), moment.naming());
  quiz.show_in(moment);
  return moment;
}

}  // namespace heapbeat::session
