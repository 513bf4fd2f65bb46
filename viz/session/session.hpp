#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "format/load_error.hpp"
#include "session/background.hpp"
#include "session/document.hpp"
#include "session/playback.hpp"
#include "session/quiz.hpp"
#include "session/recovery.hpp"
#include "session/run.hpp"
#include "session/variation.hpp"

namespace heapbeat::session {

/// A change to the text, such as a what-if, cannot be made.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A source whose text has been read, which takes seconds for the largest.
struct Opened {
  /// Throws a format::LoadError for a bad file.
  explicit Opened(lessons::Source source);

  Document document;
  Surveyed surveyed;
};

/// The scenario that is open, its run, and where the viewer is in it. Every change to a run is a change to its
/// text, which is then played again; so what is saved replays what was seen.
///
/// A long text is read by `background` work, so a change to it takes effect in a later call of `advance`.
class Session {
 public:
  /// Throws a format::LoadError for a bad file.
  Session(lessons::Source source, bool real_threads, Job::Pump pump = Job::Pump::caller);
  void open(const Opened& opened);

  /// Opens the source with a text that was never saved, whether or not that loads.
  void recover(RecoveryCopy::Content content);

  /// Takes in what another program has done to the file: it is reloaded, unless that would lose edits.
  /// `then` is told whether there was a new text. With a heading, the user waits for the answer.
  void watch_file(const std::string& heading, const std::function<void(bool)>& then);

  /// Replaces the text with the file's. It can be undone.
  void reload();

  /// Called with a changed text before it is played, which is when memory may run out.
  std::function<void(const Document&)> on_change;

  /// If the text does not load, the run stays and `error` says why.
  void edit(SharedText text, Document::Change kind);
  const std::optional<format::LoadError>& error() const { return error_; }

  /// Whether the text has changed and is still being read, so that the run is that of an earlier text.
  bool is_behind() const { return step_owed_.has_value(); }
  std::string working_heading() const;

  /// Takes a step, written as in a file, at the next moment when no thread is ready; on real threads, now.
  /// This or `advance` throws a Refusal with the cause, and then changes nothing.
  void what_if(const std::string& step);

  /// When a what-if would take effect; empty if the run cannot go on from here.
  std::optional<Nanos> what_if_time() const;

  /// Strikes out the rules and takes the departures of the scenario's `broken` run, or of none; then starts again.
  void set_broken(bool is_broken);

  /// Leaves any comparison, and plays the run with these departures from its start.
  void watch_departures(const std::vector<format::Departure>& departures);

  /// These three change the text, so they can be undone and saved. They do nothing while it has an error, and may be
  /// refused as a what-if may.
  void toggle_rule(Rule rule);
  void set_departures(const std::vector<format::Departure>& departures, const Background::Then& then = nullptr);

  /// Takes one of the choices that the picture offers: an answer, or at a choice point who moves next.
  void choose(std::size_t choice);

  /// The viewer is the scheduler: the run stops wherever more than one thread could move.
  void set_scheduling(bool on);
  bool is_scheduling() const { return std::holds_alternative<Scheduling>(mode_); }

  void undo() { return_to(document_.undo(playback_->step())); }
  void redo() { return_to(document_.redo(playback_->step())); }

  void set_real_threads(bool on);
  bool has_real_threads() const { return std::holds_alternative<RealThreads>(mode_); }

  /// Side by side, both runs are simulated.
  void compare(const std::optional<Variation>& wanted);
  /// Null unless two runs are side by side.
  const Variation* variation() const { return std::get_if<Variation>(&mode_); }

  /// A live run starts afresh.
  void restart();

  /// Gives the jobs that have no thread of their own a few milliseconds. Returns whether any wants more.
  bool work();

  /// Works too. Returns whether the picture changed.
  bool advance(double seconds);

  std::string take_failure() { return main_run().take_failure(); }

  Background& background() { return background_; }
  const Background& background() const { return background_; }
  Document& document() { return document_; }
  const Document& document() const { return document_; }
  const lessons::Source& source() const { return document_.source(); }
  const Run& run() const { return main_run(); }
  Quiz& quiz() { return playback_->quiz; }
  const Quiz& quiz() const { return playback_->quiz; }
  Playback& playback() { return *playback_; }
  const Playback& playback() const { return *playback_; }

 private:
  struct Simulated {};
  struct RealThreads {};
  struct Scheduling {};
  using Mode = std::variant<Simulated, RealThreads, Scheduling, Variation>;

  struct Plan;

  Run& main_run() const { return *playback_->track().main().run; }
  void switch_to(const Mode& mode);
  void start(const Plan& plan, std::uint64_t step = 0);

  /// Changes the text in the background, and hands the plan for the new text to `play`. A refusal changes nothing.
  void rewrite(const Mode& mode, const std::function<std::string(std::string_view)>& change,
               const std::function<void(const Plan&)>& play);
  void replay(const Plan& plan) { start(plan, run().is_live() ? 0 : playback_->destination()); }
  void change_text(SharedText text, Document::Change kind);
  void return_to(std::optional<std::uint64_t> step);
  void show_what_if(const Plan& plan, std::uint64_t steps_back);

  Background background_;
  Document document_{{}};
  std::optional<std::uint64_t> step_owed_;  // while the run is not yet that of the text: where the viewer is to stand
  std::optional<format::LoadError> error_;
  Mode mode_;
  std::optional<Playback> playback_;
};

}  // namespace heapbeat::session
