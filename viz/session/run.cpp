#include "session/run.hpp"

#include <exception>
#include <ranges>
#include <utility>

namespace heapbeat::session {

Run::Run(const Surveyed& surveyed, const play::Options& options, Job::Pump pump)
    : scenarios_{surveyed},
      is_live_{play::is_live(*surveyed.scenario, options)},
      is_setting_up_{surveyed.scenario->setup_length > 0},
      job_{pump, [this, scenario = surveyed.scenario, options] {
             has_unapplied_.store(!play::play(*scenario, options, *this).unapplied.empty());
           }} {}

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

void Run::amend(Surveyed surveyed) {
  const std::lock_guard lock{mutex_};
  scenarios_.push_back(std::move(surveyed));
}

const format::Scenario* Run::amended_scenario() {
  const std::lock_guard lock{mutex_};
  return scenarios_.back().scenario.get();
}

bool Run::is_far_ahead() const {
  const std::lock_guard lock{mutex_};
  // Keep going if the viewer is at the last step: an idle stretch adds no step until it ends, so both would wait.
  const trace::Position end = recording_.end();
  return !is_live_ && !is_setting_up_.load() && end.events > viewed_.events + lead && end.steps > viewed_.steps;
}

bool Run::wants_more() {
  while (is_far_ahead() && Job::park()) {
  }
  return Job::yield();
}

void Run::keep_ahead_of(trace::Position viewed) {
  std::unique_lock lock{mutex_};
  if (viewed.events > viewed_.events) viewed_ = viewed;
  lock.unlock();
  if (!is_far_ahead()) job_.unpark();
}

std::string Run::take_failure() {
  try {
    job_.rethrow_failure();
    return {};
  } catch (const std::exception& error) {
    return error.what();
  }
}

}  // namespace heapbeat::session
