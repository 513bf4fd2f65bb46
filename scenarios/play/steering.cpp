#include "play/steering.hpp"

#include <fmt/format.h>

#include "play/labels.hpp"
#include "trace/enum_names.hpp"

namespace heapbeat::play {

Steering::Steering(Referee& referee, Audience& audience, bool stops_at_forks, sim::Chooser* guide)
    : referee_{referee},
      audience_{audience},
      stops_at_forks_{stops_at_forks},
      guide_{guide},
      is_applied_(referee.scenario().departures.size()) {
  const std::vector<format::Departure>& departures = referee.scenario().departures;
  for (std::size_t number = 0; number < departures.size(); ++number)
    departures_by_place_.emplace(key_of(departures[number]), number);
}

void Steering::note_thread(trace::Slot slot) {
  const trace::ThreadState& thread = referee_.tracer().state().threads[slot];
  const bool is_later_what_if = thread.kind == trace::ThreadKind::what_if && thread.number > 0;
  threads_.push_back({slot, thread_name(referee_.scenario(), thread) +
                                (is_later_what_if ? fmt::format("#{}", thread.number + 1) : "")});
}

format::Departure Steering::place_of(sim::Juncture juncture, const sim::SimThread* thread) {
  format::Departure place{.thread = thread ? threads_[thread->ordinal()].name : "clock",
                          .at = std::string{name_of(juncture)}};
  if (juncture < sim::Juncture::leaves) {
    const Method method = trace::innermost(trace::Actor::of(*thread)->path);
    place.at = fmt::format("{}.{}", method == Method::none ? "executor" : name_of(method), place.at);
  }
  place.occurrence = ++occurrences_[{place.thread, place.at}];
  return place;
}

format::Departure Steering::with_option(format::Departure place, const sim::Option& option) const {
  place.move = option.move;
  if (option.thread) place.target = threads_[option.thread->ordinal()].name;
  return place;
}

std::size_t Steering::follow_scenario(const format::Departure& place, std::span<const sim::Option> options) {
  const std::vector<format::Departure>& departures = referee_.scenario().departures;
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

std::size_t Steering::choose(const sim::Place& here, std::span<const sim::Option> options) {
  if (referee_.is_over()) return 0;
  const auto& [juncture, thread, operation] = here;
  const format::Departure place = place_of(juncture, thread);
  const std::size_t chosen = guide_ ? guide_->choose(here, options) : follow_scenario(place, options);
  const bool is_in_call = juncture < sim::Juncture::leaves;
  const trace::Slot actor = is_in_call ? threads_[thread->ordinal()].slot : trace::nobody;
  const trace::CallPath path = is_in_call ? trace::Actor::of(*thread)->path : 0;
  if (stops_at_forks_ && options.size() > 1) {
    Fork fork{.taken = chosen, .earlier = taken_};
    for (const sim::Option& option : options) fork.options.push_back(with_option(place, option));
    referee_.tracer().report(trace::Event{
        .point = Point::fork, .holds = is_in_call, .actor = actor, .index = audience_.on_fork(fork), .path = path});
  }
  if (chosen == 0) return 0;
  taken_.push_back(with_option(place, options[chosen]));
  if (!guide_ && !stops_at_forks_ && taken_.size() == is_applied_.size()) first_wanted = UINT64_MAX;
  referee_.tracer().report(trace::Event{.point = Point::depart,
                                        .holds = is_in_call,
                                        .actor = actor,
                                        .index = static_cast<std::uint32_t>(options[chosen].move),
                                        .other = threads_[options[chosen].thread->ordinal()].slot,
                                        .path = path});
  return chosen;
}

std::vector<format::Departure> Steering::unapplied() const {
  std::vector<format::Departure> left;
  for (std::size_t number = 0; number < is_applied_.size(); ++number) {
    if (!is_applied_[number]) left.push_back(referee_.scenario().departures[number]);
  }
  return left;
}

}  // namespace heapbeat::play
