#include "scene/overview.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

#include "play/simulated_player.hpp"
#include "support/utf8.hpp"
#include "words/naming.hpp"

namespace heapbeat::scene {
namespace {

class Surveyor final : public play::Listener {
 public:
  explicit Surveyor(const format::Scenario& scenario) : scenario_{scenario} {}

  void on_event(const trace::Event& event, const trace::State& state) override {
    ++events_;
    if (event.point == Point::end)
      survey_.is_whole = event.ending() != trace::Ending::abandoned && event.ending() != trace::Ending::limit;
    if ((trace::is_from_executor(event.point) && event.is_step && event.point != Point::skip_rule) ||
        event.point == Point::clock) {
      for (const std::size_t part : {std::size_t{code(event.point)}, std::size_t{event.thread}, std::size_t{event.task},
                                     static_cast<std::size_t>(event.time.count())})
        survey_.digest = survey_.digest * 1'000'003 + part;
    }
    const trace::ThreadState& thread = state.threads[event.thread];
    switch (event.point) {
      case Point::open_hole:
        survey_.peak_size = std::max(survey_.peak_size, event.hole() + 1);
        if (const std::size_t length = words::Naming{scenario_, state}.key(event.task).size(); length <= 7)
          survey_.key_length = std::max(survey_.key_length, length);
        break;
      case Point::start_thread: count_threads(state); break;
      case Point::create:
      case Point::rearm:
        dues_.push_back(event.time);
        is_about_time_ |= event.point == Point::rearm;
        break;
      case Point::begin_run: is_about_time_ |= state.now > state.tasks[event.task].due; [[fallthrough]];
      case Point::wait_for_result:
      case Point::wait_for_termination: survey_.has_busy_clients |= thread.kind != trace::ThreadKind::worker; break;
      default: break;
    }
    end_ = state.now;
  }

  bool wants_more() override { return events_ < 8000; }

  Survey finish() {
    constexpr std::uint32_t small_heap = 7;
    survey_.focus = survey_.peak_size > small_heap ? format::Focus::heap
                    : is_about_time_               ? format::Focus::timeline
                                                   : format::Focus::threads;
    if (!survey_.is_whole) return survey_;
    // A due time far beyond all else would squeeze the rest of the timeline into a corner.
    constexpr int outlier = 5;
    std::erase_if(dues_, [](Nanos due) { return due <= Nanos{} || due > sim::horizon; });
    std::ranges::sort(dues_);
    survey_.horizon = end_ > Nanos{} || dues_.empty() ? end_ : dues_.front();
    for (const Nanos due : dues_) {
      if (due / outlier <= std::max(survey_.horizon, Nanos{std::chrono::seconds{2}}))
        survey_.horizon = std::max(survey_.horizon, due);
    }
    return survey_;
  }

 private:
  void count_threads(const trace::State& state) {
    std::size_t workers = 0;
    std::size_t scripts = 0;
    for (const trace::ThreadState& thread : state.threads) {
      if (thread.activity != trace::Activity::absent) ++(thread.kind == trace::ThreadKind::worker ? workers : scripts);
    }
    survey_.workers = std::max(survey_.workers, workers);
    survey_.threads = std::max(survey_.threads, survey_.workers + scripts);
  }

  const format::Scenario& scenario_;
  Survey survey_;
  std::vector<Nanos> dues_;
  Nanos end_{};
  std::uint64_t events_ = 0;
  bool is_about_time_ = false;  // a task repeats, or starts late
};

}  // namespace

void Survey::make_room_for(const Survey& other) {
  is_whole &= other.is_whole;
  peak_size = std::max(peak_size, other.peak_size);
  key_length = std::max(key_length, other.key_length);
  workers = std::max(workers, other.workers);
  threads = std::max(threads, other.threads);
  has_busy_clients |= other.has_busy_clients;
  horizon = is_whole ? std::max(horizon, other.horizon) : Nanos{};
}

Survey survey_of(const format::Scenario& scenario) {
  Surveyor surveyor{scenario};
  // The low limits end a loop that makes no events.
  play::SimulatedPlayer{scenario, surveyor, {.limit_divisor = 1000}}.play();
  Survey survey = surveyor.finish();
  survey.focus = scenario.is_heap_only ? format::Focus::heap : scenario.focus.value_or(survey.focus);
  for (const format::Step& step : scenario.steps) {
    survey.has_questions |= step.verb == format::Verb::expect && !step.text.empty();
    survey.has_extractions |= step.verb == format::Verb::extract;
  }
  return survey;
}

Overview::Overview(const format::Scenario& scenario)
    : Survey{survey_of(scenario)}, program{words::program_of(scenario)} {
  for (const words::ProgramLine& line : program.lines | std::views::take(100))
    widest_line = std::max(widest_line, std::size_t{2} * line.depth + character_count(line.code));
}

}  // namespace heapbeat::scene
