#include "play/departure_chooser.hpp"

#include <fmt/format.h>

#include "play/labels.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::play {

DepartureChooser::DepartureChooser(Supervisor& supervisor, Listener& listener, bool stops_at_choice_points,
                                   sim::Chooser* guide)
    : supervisor_{supervisor},
      listener_{listener},
      stops_at_choice_points_{stops_at_choice_points},
      guide_{guide},
      is_applied_(supervisor.scenario().departures.size()) {
  const std::vector<format::Departure>& departures = supervisor.scenario().departures;
  for (std::size_t number = 0; number < departures.size(); ++number)
    departures_by_place_.emplace(key_of(departures[number]), number);
}

void DepartureChooser::note_thread(trace::Slot slot) {
  const trace::ThreadState& thread = supervisor_.tracer().state().threads[slot];
  const bool is_later_what_if = thread.kind == trace::ThreadKind::what_if && thread.number > 0;
  threads_.push_back({slot, thread_name(supervisor_.scenario(), thread) +
                                (is_later_what_if ? fmt::format("#{}", thread.number + 1) : "")});
}

format::Departure DepartureChooser::place_of(sim::SchedulingPoint scheduling_point, const sim::SimThread* thread) {
  format::Departure place{.thread = thread ? threads_[thread->ordinal()].name : "clock",
                          .at = std::string{name_of(scheduling_point)}};
  if (scheduling_point < sim::SchedulingPoint::leaves) {
    const Method method = trace::innermost(trace::TracedThread::of(*thread)->path);
    place.at = fmt::format("{}.{}", method == Method::none ? "executor" : name_of(method), place.at);
  }
  place.occurrence = ++occurrences_[{place.thread, place.at}];
  return place;
}

format::Departure DepartureChooser::with_option(format::Departure place, const sim::Option& option) const {
  place.move = option.move;
  if (option.thread) place.target = threads_[option.thread->ordinal()].name;
  return place;
}

std::size_t DepartureChooser::follow_scenario(const format::Departure& place, std::span<const sim::Option> options) {
  const std::vector<format::Departure>& departures = supervisor_.scenario().departures;
  for (auto [here, end] = departures_by_place_.equal_range(key_of(place)); here != end; ++here) {
    const std::size_t number = here->second;
    const format::Departure& wanted = departures[number];
    for (std::size_t option = 0; option < options.size(); ++option) {
      const format::Departure offered = with_option(place, options[option]);
      if (offered.move != wanted.move || offered.target != wanted.target) continue;
      is_applied_[number] = true;
      return option;
    }
  }
  return 0;
}

std::size_t DepartureChooser::choose(const sim::Place& here, std::span<const sim::Option> options) {
  if (supervisor_.is_over()) return 0;
  const auto& [scheduling_point, thread, operation] = here;
  const format::Departure place = place_of(scheduling_point, thread);
  const std::size_t chosen = guide_ ? guide_->choose(here, options) : follow_scenario(place, options);
  const bool is_in_call = scheduling_point < sim::SchedulingPoint::leaves;
  const trace::Slot slot = is_in_call ? threads_[thread->ordinal()].slot : trace::nobody;
  const trace::CallPath path = is_in_call ? trace::TracedThread::of(*thread)->path : 0;
  if (stops_at_choice_points_ && options.size() > 1) {
    ChoicePoint choice_point{.taken = chosen, .earlier = taken_};
    for (const sim::Option& option : options) choice_point.options.push_back(with_option(place, option));
    supervisor_.tracer().report(trace::Event{.point = Point::choice_point,
                                             .holds = is_in_call,
                                             .thread = slot,
                                             .index = listener_.on_choice_point(choice_point),
                                             .path = path});
  }
  if (chosen == 0) return 0;
  taken_.push_back(with_option(place, options[chosen]));
  if (!guide_ && !stops_at_choice_points_ && taken_.size() == is_applied_.size()) first_wanted = UINT64_MAX;
  supervisor_.tracer().report(trace::Event{.point = Point::depart,
                                           .holds = is_in_call,
                                           .thread = slot,
                                           .index = static_cast<std::uint32_t>(options[chosen].move),
                                           .other = threads_[options[chosen].thread->ordinal()].slot,
                                           .path = path});
  return chosen;
}

std::vector<format::Departure> DepartureChooser::unapplied() const {
  std::vector<format::Departure> left;
  for (std::size_t number = 0; number < is_applied_.size(); ++number) {
    if (!is_applied_[number]) left.push_back(supervisor_.scenario().departures[number]);
  }
  return left;
}

}  // namespace heapbeat::play
