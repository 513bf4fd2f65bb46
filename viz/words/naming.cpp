#include "words/naming.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <span>

#include <fmt/format.h>

#include "format/duration.hpp"
#include "format/heap_key.hpp"
#include "play/labels.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::words {
namespace {

using namespace std::chrono_literals;

struct Unit {
  Nanos from;
  Nanos size;
  std::string_view symbol;
};

constexpr std::chrono::years year{1};
constexpr std::array units{Unit{year, year, "y"}, Unit{100h, 24h, "d"}, Unit{100min, 1h, "h"}, Unit{1000s, 1min, "min"},
                           Unit{1s, 1s, "s"},     Unit{1ms, 1ms, "ms"}, Unit{1us, 1us, "us"},  Unit{0s, 1ns, "ns"}};

}  // namespace

std::string rounded_time(Nanos time, int decimals) {
  const Unit& unit = *std::ranges::find_if(units, [&](const Unit& it) { return std::chrono::abs(time) >= it.from; });
  Nanos grid = unit.size;
  for (int i = 0; i < decimals; ++i) grid = std::max(grid / 10, 1ns);
  if (time % grid == 0ns && unit.size != year) return format::duration_text(time);
  return fmt::format("~{:.{}f}{}", std::chrono::duration<double>{time} / unit.size, decimals, unit.symbol);
}

std::string short_list(const std::vector<std::string>& items, std::size_t most) {
  std::string shown = fmt::to_string(fmt::join(std::span{items}.first(std::min(most, items.size())), ", "));
  return items.size() <= most ? shown : text("word.and_more", {{"items", shown}, {"count", items.size() - most}});
}

std::string Naming::time(Nanos span) const {
  if (span == forever) return format::duration_text(span);
  if (std::chrono::abs(span) >= year) return rounded_time(span, 0);
  if (!is_live) return format::duration_text(span);
  const bool is_brief = std::chrono::abs(span) < 1ms;
  return format::duration_text(is_brief ? Nanos{std::chrono::round<std::chrono::microseconds>(span)}
                                        : Nanos{std::chrono::round<std::chrono::milliseconds>(span)});
}

std::string Naming::thread(trace::Slot slot) const {
  return slot == trace::nobody ? text("word.nobody") : play::thread_name(scenario, state.threads[slot]);
}

std::string Naming::label(trace::TaskId task) const { return play::task_label(scenario, state.tasks[task]); }

std::string Naming::key(trace::TaskId task) const {
  const Nanos due = state.tasks[task].due;
  return scenario.is_heap_only ? std::to_string(format::HeapKey::due_at(due).value) : time(due);
}

std::pair<std::string, std::string> Naming::keys(trace::TaskId first, trace::TaskId second) const {
  std::pair texts{key(first), key(second)};
  const Nanos first_due = state.tasks[first].due;
  const Nanos second_due = state.tasks[second].due;
  if (texts.first != texts.second || first_due == second_due) return texts;
  return {format::duration_text(first_due), format::duration_text(second_due)};
}

std::string Naming::entry(trace::TaskId task, const std::string& key) const {
  std::string name = label(task);
  return scenario.is_heap_only || name == key ? name : text("word.entry", {{"label", name}, {"key", key}});
}

Nanos Naming::period_of(trace::TaskId task) const {
  const format::TaskOptions& options = scenario.task_options[scenario.steps[state.tasks[task].step].options];
  const bool is_capped = options.repeat == Repeat::fixed_delay && !scenario.without.has(Rule::delay_cap);
  return is_capped ? std::min(max_delay, options.period) : options.period;
}

}  // namespace heapbeat::words
