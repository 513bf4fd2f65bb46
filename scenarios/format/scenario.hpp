#pragma once

// A scenario file after loading: checked, and in the one form that the player reads.
// Steps, tasks and names lie in flat tables and refer to each other by index, so an event can name any of them.

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "heapbeat/detail/rule.hpp"
#include "heapbeat/time.hpp"
#include "sim/move.hpp"

namespace heapbeat::format {

using StepId = std::uint32_t;
using Steps = std::vector<StepId>;

/// An index into Scenario::names; in a heap scenario, a HeapKey's name.
using NameId = std::uint32_t;

/// A position in a scenario file. Both numbers count from 1, and columns count characters, not bytes.
struct TextPosition {
  int line = 0;
  int column = 0;
};

/// A value or a range, in nanoseconds or heap keys. Playing a range draws a random number even if its ends are equal.
struct Amount {
  std::int64_t low = 0;
  std::int64_t high = 0;
  bool is_range = false;

  bool operator==(const Amount&) const = default;
};

enum class OnReject : std::uint8_t { abort, discard, discard_oldest, caller_runs };

struct Setting {
  enum class Key : std::uint8_t {
    workers,
    max_workers,
    keep_alive,
    idle_timeout,
    remove_on_cancel,
    run_delayed_after_shutdown,
    run_periodic_after_shutdown,
    on_reject,
  };
  /// The settings whose value is a boolean.
  static constexpr std::array switches{Key::remove_on_cancel, Key::run_delayed_after_shutdown,
                                       Key::run_periodic_after_shutdown, Key::idle_timeout};

  Key key{};
  std::int64_t value = 0;  // a count, nanoseconds, 0 or 1, or an OnReject

  bool operator==(const Setting&) const = default;
};

struct TaskOptions {
  static constexpr int never = 0;
  static constexpr int every_run = -1;

  Repeat repeat = Repeat::once;
  Nanos period{};
  Steps does;
  std::vector<Amount> takes{Amount{}};  // how long each run takes; never empty
  int throws_on = never;                // never, every_run, or the number of the run that throws, from 1
  bool ignores_interrupt = false;

  /// The number of the task's last run that the file describes individually, by `throws` or by an entry in `takes`.
  std::uint32_t last_named_run() const {
    return static_cast<std::uint32_t>(std::max(throws_on, static_cast<int>(takes.size())));
  }
};

/// An expected or actual value in an `expect`. Numbers, booleans and keywords are text, spelt as in the JSON report.
struct Value {
  enum class Kind : std::uint8_t { null, text, time, list, map };
  Kind kind = Kind::null;
  std::string text;
  Nanos time{};
  std::vector<Value> items;       // of a list or a map
  std::vector<std::string> keys;  // of a map, one for each item

  bool operator==(const Value&) const = default;
};

struct Check {
  enum class Field : std::uint8_t {
    at,
    pool,
    heap,
    capacity,
    waiting,
    ran,
    result,
    workers,
    timers,
    tasks,
    got,
    starts,
    peak,
    climbs,
    stale_timers,
    reason,
  };
  struct Bounds {
    std::int64_t least = 0;
    std::int64_t most = 0;
  };

  Field field{};
  Value wanted;
  TextPosition where;
  std::optional<Bounds> bounds;  // set if a count has at_least or at_most; `wanted` then holds them as text
};

enum class Verb : std::uint8_t {
  schedule,
  schedule_each,
  sleep,
  cancel,
  get,
  remove,
  purge,
  poll,
  clear,
  prestart,
  set,
  shutdown,
  shutdown_now,
  await_termination,
  repeat,
  say,
  expect,
  insert,
  insert_each,  // `insert` with a list
  extract,
};

/// Which run a `say` or `expect` describes: the default one (no rule struck out, no departure), or the BrokenRun.
enum class WrittenFor : std::uint8_t { default_run, broken_run };

/// An answer that a learner can give to an `ask`.
struct Choice {
  std::string text;
  std::string why;  // it is right, or wrong
  bool is_right = false;
  std::string click;  // a heap index or a thread's name: a click on that in the picture gives this answer too
};

struct Step {
  static constexpr std::uint32_t newest = 0;

  Verb verb{};
  TextPosition where;
  NameId name = 0;                // schedule, cancel, get, remove
  std::uint32_t use = newest;     // cancel, get, remove: the 2 of `A#2`
  std::uint32_t options = 0;      // schedule: an index into Scenario::task_options
  Amount amount;                  // schedule: the delay; sleep: how long; insert: the key
  std::optional<Nanos> timeout;   // get, poll, await_termination
  bool interrupt = false;         // cancel
  bool is_setup = false;          // the window opens after such steps
  bool is_in_batch = false;       // it is in another step's `body`
  WrittenFor written_for{};       // say, expect
  bool is_outdated = false;       // say, expect: it was written for a lesson that has since been edited
  std::int64_t times = 1;         // repeat
  Steps body;                     // repeat; schedule_each and insert_each hold one step for each item
  std::vector<Setting> settings;  // set
  std::vector<Check> checks;      // expect
  std::string text;               // say: the caption; expect: the question of its `ask`
  std::vector<Choice> choices;    // expect: none, or several of which one is right

  bool is_remark() const { return verb == Verb::say || verb == Verb::expect; }
};

struct Script {
  std::string thread;
  Steps steps;
};

/// Steps added to a run. A thread of their own runs them at time `at`, the `turn`th time that no other thread is ready.
struct WhatIf {
  Nanos at{};
  std::uint32_t turn = 1;
  Steps steps;
};

/// A forced change to the default thread schedule: `move` is made when `thread` reaches `at` the `occurrence`th time.
struct Departure {
  std::string thread;
  std::string at;
  std::uint32_t occurrence = 1;
  sim::Move move = sim::Move::run;
  std::string target;
  TextPosition where;
};

/// A run with rules struck out or with departures, for which the scenario has text of its own.
struct BrokenRun {
  RuleSet without;
  std::vector<Departure> departures;
  std::string takeaway;
};

/// The panel that gets most of the screen, and whose events the story tells.
enum class Focus : std::uint8_t { heap, threads, timeline };

/// The one thing that differs between the two runs of a side-by-side comparison.
/// With neither a setting nor a rule, fixed-rate tasks become fixed-delay tasks and vice versa.
struct Difference {
  std::optional<Setting> setting;
  std::optional<Rule> rule;  // a rule to strike out, or to restore if the scenario strikes it out
};

struct Scenario {
  std::string source;  // the file's or lesson's name, for messages
  std::string title;
  std::string about;
  std::string goal;
  std::string takeaway;
  std::optional<Focus> focus;
  std::optional<Difference> to_try;  // the comparison that the takeaway offers
  std::vector<Setting> pool;         // in the order written
  std::vector<Script> scripts;       // `main` first, even if it has no steps
  std::vector<WhatIf> what_ifs;      // in order of (at, turn)
  RuleSet without;
  std::vector<Departure> departures;
  std::optional<BrokenRun> broken;
  std::optional<Nanos> until;
  std::optional<Nanos> periodic_tail;  // with a periodic task: how long the run outlasts its scripts, if no `until`
  std::optional<StepId> final_expect;
  std::size_t setup_length = 0;  // the number of main's steps up to and including the last with `is_setup`
  std::uint64_t seed = 1;
  bool is_heap_only = false;

  std::vector<Step> steps;
  std::vector<TaskOptions> task_options;
  std::vector<std::string> names;
};

using SharedScenario = std::shared_ptr<const Scenario>;

inline SharedScenario shared(Scenario scenario) { return std::make_shared<const Scenario>(std::move(scenario)); }

}  // namespace heapbeat::format
