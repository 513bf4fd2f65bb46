#include "play/checks.hpp"

#include <functional>
#include <ranges>
#include <string>
#include <vector>

#include "format/values.hpp"
#include "play/labels.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::play {
namespace {

using format::list_value, format::text_value, format::time_value, format::Value;
using Field = format::Check::Field;

/// A failure message shows at most this many items beyond the expected number.
constexpr std::size_t surplus_shown = 20;

/// Builds a map with the keys of `wanted`; if that has none, with those of `some_keys` whose `entry` is not null.
Value map_value(const Value& wanted, const Value& some_keys, const std::function<Value(const std::string&)>& entry) {
  Value map{.kind = Value::Kind::map, .keys = wanted.keys};
  for (const std::string& key : wanted.keys) map.items.push_back(entry(key));
  if (!wanted.keys.empty()) return map;
  for (const Value& key : some_keys.items) {
    Value item = entry(key.text);
    if (item.kind == Value::Kind::null || std::ranges::contains(map.keys, key.text)) continue;
    map.keys.push_back(key.text);
    map.items.push_back(std::move(item));
  }
  return map;
}

/// Formatting a name or a time costs about as much as visiting this many entries.
constexpr std::uint64_t cost_of_text = 10;

std::uint64_t cost_of(const Value& value) {
  std::uint64_t cost = cost_of_text + value.text.size();
  for (const std::string& key : value.keys) cost += key.size();
  for (const Value& item : value.items) cost += cost_of(item);
  return cost;
}

class Inquiry {
 public:
  Inquiry(const Value& wanted, const Evidence& evidence)
      : wanted_{wanted}, most_{wanted.items.size() + surplus_shown}, evidence_{evidence}, state_{evidence.state} {}

  Value answer(Field field) const {
    switch (field) {
      case Field::at: return time_value(state_.now);
      case Field::pool: return text_value(name_of(state_.pool));
      case Field::heap: return labels(state_.heap.slots, most_);
      case Field::capacity: return text_value(std::to_string(state_.heap.capacity));
      case Field::waiting: return names(state_.waiting);
      case Field::ran: return ran();
      case Field::result: return result(evidence_.last_result);
      case Field::workers: return workers();
      case Field::timers: return timers();
      case Field::tasks: return tasks();
      case Field::got: return got();
      case Field::starts: return starts();
      case Field::peak: return text_value(std::to_string(evidence_.history.peak()));
      case Field::climbs: return text_value(std::to_string(evidence_.history.climbs()));
      case Field::stale_timers: return stale_timers();
      case Field::reason: break;
    }
    return evidence_.ending ? text_value(name_of(*evidence_.ending)) : Value{};
  }

 private:
  template <class Tasks>
  Value labels(const Tasks& tasks, std::size_t most) const {
    return list_value(tasks, most, [&](trace::TaskId task) {
      return text_value(task_label(evidence_.scenario, state_.tasks[task]));
    });
  }

  Value result(const Result& last) const {
    switch (last.kind) {
      case Result::Kind::null: return {};
      case Result::Kind::yes: return text_value("true");
      case Result::Kind::no: return text_value("false");
      case Result::Kind::count: return text_value(std::to_string(last.number));
      case Result::Kind::task: return text_value(task_label(evidence_.scenario, state_.tasks[last.number]));
      case Result::Kind::tasks: return labels(last.tasks, last.tasks.size());
      default: return text_value(name_of(last.kind));
    }
  }

  std::string name(trace::Slot slot) const { return thread_name(evidence_.scenario, state_.threads[slot]); }

  Value names(const std::vector<trace::Slot>& slots) const {
    return list_value(slots, slots.size(), [&](trace::Slot slot) { return text_value(name(slot)); });
  }

  Value ran() const { return labels(evidence_.history.runs() | std::views::transform(&TaskRun::task), most_); }

  template <class Entry>
  Value by_thread(const std::vector<trace::Slot>& slots, Entry entry) const {
    return map_value(wanted_, names(slots), [&](const std::string& key) {
      const auto found = std::ranges::find(slots, key, [&](trace::Slot slot) { return name(slot); });
      return found == slots.end() ? Value{} : entry(*found);
    });
  }

  template <class Entry>
  Value by_task(const Value& some_labels, Entry entry) const {
    return map_value(wanted_, some_labels, [&](const std::string& label) {
      const auto task = evidence_.history.task_labelled(label, evidence_.scenario);
      return task ? entry(*task) : Value{};
    });
  }

  Value workers() const {
    return by_thread(threads_in_order(state_), [&](trace::Slot slot) {
      return state_.threads[slot].kind == trace::ThreadKind::worker ? text_value(role_word(state_, slot)) : Value{};
    });
  }

  Value timers() const {
    return by_thread(state_.waiting, [&](trace::Slot slot) {
      return has_timer(state_.threads[slot]) ? time_value(state_.threads[slot].deadline) : Value{};
    });
  }

  Value tasks() const {
    const auto all = std::views::iota(trace::TaskId{0}, static_cast<trace::TaskId>(state_.tasks.size()));
    return by_task(labels(all, most_), [&](trace::TaskId task) { return text_value(status_word(state_.tasks[task])); });
  }

  Value stale_timers() const {
    return text_value(std::to_string(std::ranges::count_if(state_.waiting, [&](trace::Slot slot) {
      return state_.threads[slot].is_deposed && has_timer(state_.threads[slot]);
    })));
  }

  std::size_t most_in_entry() const {
    std::size_t longest = 0;
    for (const Value& list : wanted_.items) longest = std::max(longest, list.items.size());
    return longest + surplus_shown;
  }

  Value got() const {
    const std::size_t most = most_in_entry();
    return by_task(ran(), [&](trace::TaskId task) {
      const std::vector<trace::TaskId> others = evidence_.history.results_got_by(task);
      return others.empty() ? Value{} : labels(others, most);
    });
  }

  Value starts() const {
    const std::size_t most = most_in_entry();
    return by_task(ran(), [&](trace::TaskId task) {
      const std::vector<Nanos> times = evidence_.history.starts_of(task);
      return times.empty() ? Value{} : list_value(times, most, time_value);
    });
  }

  const Value& wanted_;
  std::size_t most_;
  const Evidence& evidence_;
  const trace::State& state_;
};

}  // namespace

Value actual_value(const format::Check& check, const Evidence& evidence) {
  return Inquiry{check.wanted, evidence}.answer(check.field);
}

std::uint64_t entries_visited_by(const format::Check& check, const Evidence& evidence) {
  const std::uint64_t written = cost_of(check.wanted);
  const std::uint64_t threads = evidence.state.threads.size();
  switch (check.field) {
    case Field::heap:
    case Field::ran:
    case Field::tasks: return written + cost_of_text * surplus_shown;
    case Field::waiting:
    case Field::workers:
    case Field::timers: return written + cost_of_text * threads * (1 + check.wanted.keys.size());
    case Field::stale_timers: return written + threads;
    case Field::result: return written + cost_of_text * evidence.last_result.tasks.size();
    case Field::got:
    case Field::starts: return written + cost_of_text * surplus_shown + evidence.history.runs().size();
    default: return written;
  }
}

bool holds(const format::Check& check, const Value& actual) {
  if (!check.bounds) return actual == check.wanted;
  const std::int64_t count = std::stoll(actual.text);
  return check.bounds->least <= count && count <= check.bounds->most;
}

}  // namespace heapbeat::play
