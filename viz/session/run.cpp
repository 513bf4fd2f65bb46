#include "session/run.hpp"

#include <exception>
#include <ranges>
#include <utility>

#include "play/lesson_marks.hpp"

namespace heapbeat::session {
namespace {

std::list<format::Scenario> list_of(format::Scenario scenario) {
  std::list<format::Scenario> list;
  list.push_back(std::move(scenario));
  return list;
}

}  // namespace

Run::Run(format::Scenario scenario, const play::Options& options)
    : scenarios_{list_of(std::move(scenario))},
      is_live_{play::is_live(scenarios_.front(), options)},
      is_setting_up_{play::setup_length(scenarios_.front(), scenarios_.front().scripts.front().steps) > 0},
      producer_{[this, &first = scenarios_.front(), options] { produce(first, options); }} {}

Run::~Run() {
  abandon();
  producer_.join();
}

void Run::produce(const format::Scenario& first, const play::Options& options) {
  std::string failure;
  try {
    has_unapplied_.store(!play::play(first, options, *this).unapplied.empty());
  } catch (const std::exception& error) {
    failure = error.what();
  }
  const std::lock_guard lock{mutex_};
  failure_ = std::move(failure);
  has_stopped_ = true;
  changed_.notify_all();
}

void Run::on_event(const trace::Event& event, const trace::State& state) {
  lanes_.note(event, state);
  recording_.on_event(event, state);
  if (event.point == Point::end_setup && is_setting_up()) {
    end_of_setup_.store(recording_.end().steps);
    is_setting_up_.store(false);
  }
  if (event.point == Point::choice_point || event.point == Point::depart || event.point == Point::broken)
    is_setting_up_.store(false);
}

std::uint32_t Run::on_choice_point(const play::ChoicePoint& choice_point) {
  constexpr int most_choices = 9;
  const auto offered = choice_point.options | std::views::take(most_choices);
  return choice_points_.add({{offered.begin(), offered.end()}, choice_point.taken, choice_point.earlier});
}

void Run::amend(format::Scenario scenario) {
  const std::lock_guard lock{mutex_};
  scenarios_.push_back(std::move(scenario));
}

const format::Scenario* Run::amended_scenario() {
  const std::lock_guard lock{mutex_};
  return &scenarios_.back();
}

bool Run::is_far_ahead() const {
  // An idle stretch has no step until it ends, so a viewer at the last step cannot come any closer.
  const trace::Position end = recording_.end();
  return !is_live_ && !is_setting_up_.load() && end.events > viewed_.events + lead && end.steps > viewed_.steps;
}

bool Run::wants_more() {
  std::unique_lock lock{mutex_};
  changed_.wait(lock, [this] { return is_abandoned_ || !is_far_ahead(); });
  return !is_abandoned_;
}

void Run::keep_ahead_of(trace::Position viewed) {
  const std::lock_guard lock{mutex_};
  if (viewed.events > viewed_.events) viewed_ = viewed;
  if (!is_far_ahead()) changed_.notify_all();
}

void Run::await_briefly() {
  std::unique_lock lock{mutex_};
  if (!is_live_) changed_.wait_for(lock, std::chrono::milliseconds{8}, [this] { return has_stopped_; });
}

bool Run::is_producing() const {
  const std::lock_guard lock{mutex_};
  return !has_stopped_ && !is_far_ahead();
}

void Run::abandon() {
  const std::lock_guard lock{mutex_};
  is_abandoned_ = true;
  changed_.notify_all();
}

bool Run::has_stopped() const {
  const std::lock_guard lock{mutex_};
  return has_stopped_;
}

std::string Run::take_failure() {
  const std::lock_guard lock{mutex_};
  return std::exchange(failure_, {});
}

}  // namespace heapbeat::session
