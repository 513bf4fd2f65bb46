#include "session/session.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "format/text_edits.hpp"
#include "lessons/edited_lesson.hpp"
#include "session/lookahead.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::session {
namespace {

struct QuietMoment {
  Nanos at{};
  std::uint32_t turn = 1;
  std::uint64_t steps_back = 0;  // from the cursor to a step that comes before it
};

/// The end of a run and its last check come after its last quiet moment, so from there it is a step or two back.
std::optional<QuietMoment> next_quiet_moment(const trace::Cursor& cursor) {
  const auto after = [&](const trace::Cursor& from) {
    Lookahead ahead{from};
    const auto quiet = ahead.next(Point::quiet);
    return quiet ? std::optional{QuietMoment{ahead.now(), quiet->index, cursor.step() - from.step()}} : std::nullopt;
  };
  auto moment = after(cursor);
  for (std::uint64_t back = 1; !moment && back <= std::min<std::uint64_t>(2, cursor.step()); ++back) {
    trace::Cursor earlier{cursor.recording()};
    earlier.seek(cursor.step() - back);
    moment = after(earlier);
  }
  return moment;
}

}  // namespace

Session::Session(lessons::Source source, bool real_threads) {
  if (real_threads) mode_ = RealThreads{};
  open(std::move(source));
}

void Session::open(lessons::Source source) {
  format::Scenario scenario = lessons::load(source);
  document_ = Document{std::move(source)};
  error_.reset();
  if (!has_real_threads()) mode_ = Simulated{};
  quiz_->reset_score();
  start(std::move(scenario));
}

void Session::recover(RecoveryCopy::Content content) {
  document_ = Document{std::move(content.source)};
  document_.set_conflict(content.has_file_changed);
  quiz_->reset_score();
  change_text(std::move(content.text), Document::Change::other);
  return_to(0);
}

bool Session::watch_file() {
  const bool had_edits = document_.has_edits();
  if (!document_.take_outside_change()) return false;
  if (!had_edits) reload();
  return true;
}

void Session::reload() {
  document_.set_conflict(false);
  edit(document_.saved_text(), Document::Change::other);
}

void Session::change_text(std::string text, Document::Change kind) {
  document_.change(std::move(text), kind, playback_->step());
  if (on_change) on_change(document_);
}

void Session::edit(std::string text, Document::Change kind) {
  change_text(std::move(text), kind);
  return_to(playback_->destination());
}

void Session::return_to(std::optional<std::uint64_t> step) {
  if (!step) return;
  try {
    format::Scenario scenario = lessons::load(source());
    if (scenario.is_heap_only && variation()) mode_ = Simulated{};
    if (variation() && !variation()->is_allowed_by(scenario))
      throw format::LoadError{
          source().name, {}, words::text("compare.refused", {{"setting", variation()->after(scenario)}})};
    error_.reset();
    start(std::move(scenario), run_->is_live() ? 0 : *step);
  } catch (const format::LoadError& refusal) {
    error_ = refusal;
  }
}

void Session::what_if(const std::string& step) {
  if (error_) throw std::runtime_error{words::text("what_if.mend_first")};
  const bool is_live = run_->is_live();
  const auto moment = is_live ? QuietMoment{run_->present()} : next_quiet_moment(playback_->track().main().cursor);
  if (!moment || (is_live && run_->recording().is_complete()))
    throw std::runtime_error{words::text("what_if.too_late")};

  std::string text;
  format::Scenario scenario;
  try {
    text = format::with_what_if(source().text, moment->at, moment->turn, step);
    scenario = lessons::load({source().name, text, source().is_file});
  } catch (const format::LoadError& refusal) {
    throw std::runtime_error{refusal.cause()};
  }
  change_text(std::move(text), Document::Change::other);
  if (is_live) {
    playback_->seek(playback_->last_step());
    run_->amend(std::move(scenario));
    return playback_->play();
  }

  // Its steps come last in the scenario's table.
  const std::size_t first_new = run_->scenario().steps.size();
  const std::uint64_t here = playback_->step() - std::min(moment->steps_back, playback_->step());
  start(std::move(scenario), here);
  if (variation()) return;
  Lookahead ahead{playback_->track().main().cursor};
  const auto begun =
      ahead.find([&](const auto& event) { return event.point == Point::begin_step && event.index >= first_new; });
  const auto is_its_end = [&](const auto& event) {
    return event.point == Point::end_thread && event.thread == begun->thread;
  };
  if (playback_->step() == here && begun && ahead.find(is_its_end)) playback_->play(ahead.step());
}

void Session::toggle_rule(Rule rule) {
  RuleSet without = run_->scenario().without;
  without.toggle(rule);
  rewrite([&](std::string_view text) { return format::with_rules(text, without); });
}

void Session::set_departures(const std::vector<format::Departure>& departures) {
  if (!error_ && has_real_threads()) mode_ = Simulated{};
  rewrite([&](std::string_view text) { return format::with_departures(text, departures); });
}

void Session::rewrite(const std::function<std::string(std::string_view)>& change) {
  if (error_) return;
  try {
    edit(change(source().text), Document::Change::other);
  } catch (const format::LoadError& refusal) {
    error_ = refusal;
  }
}

void Session::choose(std::size_t choice) {
  const trace::Event* event = playback_->track().main().cursor.event();
  if (quiz_->is_posed() || !event || event->point != Point::choice_point) return quiz_->answer(choice);
  play::ChoicePoint choice_point = run_->choice_point(event->index);
  if (choice >= choice_point.options.size()) return;
  if (choice != choice_point.taken) {
    if (choice > 0) choice_point.earlier.push_back(choice_point.options[choice]);
    set_departures(choice_point.earlier);
  }
  playback_->play();
}

void Session::set_scheduling(bool on) { switch_to(on ? Mode{Scheduling{}} : Simulated{}); }

void Session::set_real_threads(bool on) {
  if (on != has_real_threads()) switch_to(on ? Mode{RealThreads{}} : Simulated{});
}

void Session::compare(const std::optional<Variation>& wanted) {
  if (wanted || variation()) switch_to(wanted ? Mode{*wanted} : Simulated{});
}

void Session::switch_to(const Mode& mode) {
  mode_ = mode;
  start(run_->scenario());
  if (error_) return_to(0);  // the text may have been refused for the sake of a comparison
}

void Session::restart() {
  quiz_->reset_score();
  if (run_->is_live() || run_->recording().begin().events > 0) return start(run_->scenario());
  playback_->seek(0);
}

void Session::start(format::Scenario scenario, std::uint64_t step) {
  for (std::unique_ptr<Run>* old : {&run_, &twin_}) {
    if (!*old) continue;
    (*old)->abandon();
    abandoned_.push_back(std::move(*old));
  }
  if (variation()) twin_ = std::make_unique<Run>(variation()->applied_to(scenario), play::Options{});
  run_ = std::make_unique<Run>(std::move(scenario), play::Options{.real_threads = has_real_threads(),
                                                                  .stops_at_choice_points = is_scheduling()});
  run_->await_briefly();
  if (twin_) twin_->await_briefly();
  playback_.emplace(Track{*run_, twin_.get()}, *quiz_);
  playback_->seek(step);
}

bool Session::advance(double seconds) {
  std::erase_if(abandoned_, [](const auto& run) { return run->has_stopped(); });
  return playback_->advance(seconds);
}

}  // namespace heapbeat::session
