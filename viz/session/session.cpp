#include "session/session.hpp"

#include <algorithm>
#include <utility>

#include "format/load.hpp"
#include "format/text_edits.hpp"
#include "lessons/lessons.hpp"
#include "session/lookahead.hpp"
#include "support/utf8.hpp"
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
    return quiet ? std::optional{QuietMoment{ahead.now(), quiet->count(), cursor.step() - from.step()}} : std::nullopt;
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

Opened::Opened(lessons::Source source) : document{std::move(source)}, surveyed{lessons::load(document.source())} {}

/// All that it takes to start a run. Making one is the slow part of every change.
struct Session::Plan {
  Plan(const Mode& its_mode, Surveyed its_own) : mode{its_mode}, own{std::move(its_own)} {
    const format::SharedScenario& scenario = own.scenario;
    if (scenario->is_heap_only && std::holds_alternative<Variation>(mode)) mode = Simulated{};
    const auto* variation = std::get_if<Variation>(&mode);
    if (!variation) return;
    if (!variation->is_allowed_by(*scenario)) {
      throw format::LoadError{
          scenario->source, {}, words::text("compare.refused", {{"setting", variation->after(*scenario)}})};
    }
    twin.emplace(variation->applied_to(*scenario));
    // The two sides share a layout, so it must have room for both.
    auto both = std::make_shared<scene::Overview>(*own.overview);
    both->make_room_for(*twin->overview);
    own.overview = both;
  }
  Plan(const Mode& its_mode, const lessons::Source& source) : Plan{its_mode, Surveyed{lessons::load(source)}} {}

  Mode mode;
  Surveyed own;
  std::optional<Surveyed> twin;
};

Session::Session(lessons::Source source, bool real_threads, Job::Pump pump) : background_{pump} {
  if (real_threads) mode_ = RealThreads{};
  open(Opened{std::move(source)});
}

void Session::open(const Opened& opened) {
  background_.cancel();
  document_ = opened.document;
  step_owed_.reset();
  error_.reset();
  start({has_real_threads() ? mode_ : Simulated{}, opened.surveyed});
  quiz().reset_score();
}

void Session::recover(RecoveryCopy::Content content) {
  document_ = Document{std::move(content.source)};
  document_.set_conflict(content.has_file_changed);
  quiz().reset_score();
  change_text(std::move(content.text), Document::Change::other);
  return_to(0);
}

void Session::watch_file(const std::string& heading, const std::function<void(bool)>& then) {
  if (!document_.may_file_have_changed()) return then(false);
  background_.start(source().text->size(), heading, [this, then, path = source().name] {
    std::optional<SharedText> text;
    try {
      text = format::as_utf8(format::read_text_file(path), path);
    } catch (const format::LoadError&) {
      text.reset();
    }
    return [this, then, text] {
      const bool had_edits = document_.has_edits();
      const bool is_new = document_.take_file_text(text);
      if (is_new && !had_edits) reload();
      then(is_new);
    };
  });
}

void Session::reload() {
  document_.set_conflict(false);
  edit(document_.saved_text(), Document::Change::other);
}

void Session::change_text(SharedText text, Document::Change kind) {
  document_.change(std::move(text), kind, playback_->step());
  if (on_change) on_change(document_);
}

void Session::edit(SharedText text, Document::Change kind) {
  change_text(std::move(text), kind);
  return_to(step_owed_.value_or(playback_->destination()));
}

void Session::return_to(std::optional<std::uint64_t> step) {
  if (!step) return;
  step_owed_ = step;
  background_.start(source().text->size(), "", [this, mode = mode_, source = source()]() -> Background::Then {
    try {
      return [this, plan = Plan{mode, source}] {
        error_.reset();
        const std::uint64_t owed = *std::exchange(step_owed_, std::nullopt);
        start(plan, run().is_live() ? 0 : owed);
      };
    } catch (const format::LoadError& refusal) {
      return [this, refusal] {
        error_ = refusal;
        step_owed_.reset();
      };
    }
  });
}

std::string Session::working_heading() const {
  return words::text("window.reading", {{"name", well_formed(source().name)}});
}

void Session::what_if(const std::string& step) {
  if (error_) throw Refusal{words::text("what_if.mend_first")};
  const bool is_live = run().is_live();
  const auto moment = is_live ? QuietMoment{run().present()} : next_quiet_moment(playback_->track().main().cursor);
  if (!moment || (is_live && run().recording().is_complete())) throw Refusal{words::text("what_if.too_late")};

  const auto add = [=](std::string_view text) { return format::with_what_if(text, moment->at, moment->turn, step); };
  rewrite(mode_, add, [=, this](const Plan& plan) { show_what_if(plan, moment->steps_back); });
}

std::optional<Nanos> Session::what_if_time() const {
  if (run().is_live()) return run().recording().is_complete() ? std::nullopt : std::optional{run().present()};
  const auto moment = next_quiet_moment(playback_->track().main().cursor);
  return moment ? std::optional{moment->at} : std::nullopt;
}

void Session::set_broken(bool is_broken) {
  const format::BrokenRun wanted =
      is_broken ? run().scenario().broken.value_or(format::BrokenRun{}) : format::BrokenRun{};
  const auto change = [wanted](std::string_view text) {
    return format::with_departures(format::with_rules(text, wanted.without), wanted.departures);
  };
  rewrite(Simulated{}, change, [this](const Plan& plan) { start(plan); });
}

void Session::show_what_if(const Plan& plan, std::uint64_t steps_back) {
  if (run().is_live()) {
    playback_->seek(playback_->last_step());
    main_run().amend(plan.own);
    return playback_->play();
  }

  // The what-if's steps come last in the scenario's table.
  const std::size_t first_new = run().scenario().steps.size();
  const std::uint64_t here = playback_->step() - std::min(steps_back, playback_->step());
  start(plan, here);
  if (variation()) return;
  Lookahead ahead{playback_->track().main().cursor};
  const auto begun =
      ahead.find([&](const auto& event) { return event.point == Point::begin_step && event.step() >= first_new; });
  const auto is_its_end = [&](const auto& event) {
    return event.point == Point::end_thread && event.thread == begun->thread;
  };
  if (playback_->step() == here && begun && ahead.find(is_its_end)) playback_->step_to(ahead.step());
}

void Session::toggle_rule(Rule rule) {
  const auto toggle = [rule, known = run().scenario().without, is_stale = is_behind()](std::string_view text) {
    RuleSet without = is_stale ? format::load(text, "text").without : known;
    without.toggle(rule);
    return format::with_rules(text, without);
  };
  rewrite(mode_, toggle, [this](const Plan& plan) { replay(plan); });
}

void Session::set_departures(const std::vector<format::Departure>& departures, const Background::Then& then) {
  const auto change = [departures](std::string_view text) { return format::with_departures(text, departures); };
  rewrite(has_real_threads() ? Simulated{} : mode_, change, [this, then](const Plan& plan) {
    replay(plan);
    if (then) then();
  });
}

void Session::watch_departures(const std::vector<format::Departure>& departures) {
  if (variation()) start({Simulated{}, run().surveyed()});
  set_departures(departures, [this] { restart(); });
}

void Session::rewrite(const Mode& mode, const std::function<std::string(std::string_view)>& change,
                      const std::function<void(const Plan&)>& play) {
  if (error_) return;
  background_.start(source().text->size(), working_heading(), [=, this, source = source()]() mutable {
    try {
      source.text = change(source.text);
      return [=, this, plan = Plan{mode, source}] {
        change_text(source.text, Document::Change::other);
        step_owed_.reset();
        play(plan);
      };
    } catch (const format::LoadError& refusal) {
      throw Refusal{refusal.cause()};
    }
  });
}

void Session::choose(std::size_t choice) {
  const trace::Event* event = playback_->track().main().cursor.event();
  if (const format::Step* question = playback_->open_question(); question && choice < question->choices.size())
    return quiz().commit(*question, choice);
  if (quiz().is_posed() || !event || event->point != Point::choice_point) return quiz().answer(choice);
  play::ChoicePoint choice_point = run().choice_point(event->note());
  if (choice >= choice_point.options.size()) return;
  if (choice == choice_point.taken) return playback_->play();
  if (choice > 0) choice_point.earlier.push_back(choice_point.options[choice]);
  set_departures(choice_point.earlier, [this] { playback_->play(); });
}

void Session::set_scheduling(bool on) { switch_to(on ? Mode{Scheduling{}} : Simulated{}); }

void Session::set_real_threads(bool on) {
  if (on != has_real_threads()) switch_to(on ? Mode{RealThreads{}} : Simulated{});
}

void Session::compare(const std::optional<Variation>& wanted) {
  if (wanted || variation()) switch_to(wanted ? Mode{*wanted} : Simulated{});
}

void Session::switch_to(const Mode& mode) {
  // Only a comparison has to copy the scenario.
  const std::size_t bytes = std::holds_alternative<Variation>(mode) ? source().text->size() : 0;
  background_.start(bytes, working_heading(), [this, mode, own = run().surveyed()] {
    return [this, plan = Plan{mode, own}] {
      start(plan);
      if (error_) return_to(0);  // the text may have been refused for the sake of a comparison
    };
  });
}

void Session::restart() {
  quiz().reset_score();
  if (run().is_live() || run().recording().begin().events > 0) return switch_to(mode_);
  playback_->seek(0);
}

void Session::start(const Plan& plan, std::uint64_t step) {
  mode_ = plan.mode;
  const play::Options options{.real_threads = has_real_threads(), .stops_at_choice_points = is_scheduling()};
  const auto first = std::make_shared<Run>(plan.own, options, background_.pump);
  const auto twin = plan.twin ? std::make_shared<Run>(*plan.twin, play::Options{}, background_.pump) : nullptr;
  // Half a frame is all that a lesson needs to be played to its end.
  const Nanos wait = std::chrono::milliseconds{twin ? 4 : 8};
  if (!first->is_live()) first->job().advance(wait);
  if (twin) twin->job().advance(wait);
  Playback fresh{Track{first, twin}, playback_ ? quiz() : Quiz{}, playback_ ? playback_->detail : Detail::story};
  background_.dispose(std::make_shared<std::optional<Playback>>(std::exchange(playback_, std::move(fresh))));
  playback_->seek(step);
}

bool Session::work() {
  constexpr std::chrono::milliseconds share{2};
  bool wants_more = background_.work(share);
  if (background_.pump != Job::Pump::caller) return false;
  for (const Track::Side& side : playback_->track().sides()) wants_more |= side.run->job().advance(share);
  return wants_more;
}

bool Session::advance(double seconds) {
  work();
  const bool has_work_ended = background_.poll();
  if (!background_.is_busy()) return_to(step_owed_);  // other work has cut the reading of the text short
  return playback_->advance(seconds) || has_work_ended;
}

}  // namespace heapbeat::session
