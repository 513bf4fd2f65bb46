#include "words/naming.hpp"

#include <algorithm>
#include <cctype>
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

constexpr std::chrono::years year{1};

std::string marked(std::string_view name, int colour) {
  return std::string{name_begins, static_cast<char>('0' + colour)}.append(name) + name_ends;
}

}  // namespace

std::string short_list(const std::vector<std::string>& items, std::size_t most) {
  std::string shown = fmt::to_string(fmt::join(std::span{items}.first(std::min(most, items.size())), ", "));
  return items.size() <= most ? shown : text("word.and_more", {{"items", shown}, {"count", items.size() - most}});
}

std::string Naming::time(Nanos span) const {
  if (span == forever) return format::duration_text(span);
  if (std::chrono::abs(span) >= year) return fmt::format("~{:.0f}y", std::chrono::duration<double>{span} / year);
  if (!is_live) return format::duration_text(span);
  const bool is_brief = std::chrono::abs(span) < 1ms;
  return format::duration_text(is_brief ? Nanos{std::chrono::round<std::chrono::microseconds>(span)}
                                        : Nanos{std::chrono::round<std::chrono::milliseconds>(span)});
}

std::string Naming::thread(trace::Slot slot) const {
  if (slot == trace::nobody) return text("word.nobody");
  const std::string name = play::thread_name(scenario, state.threads[slot]);
  return marks_names ? marked(name, task_colours) : name;
}

std::string Naming::label(trace::TaskId task) const {
  const std::string name = play::task_label(scenario, state.tasks[task]);
  return marks_names ? marked(name, colour(task)) : name;
}

int Naming::colour(trace::TaskId task) const {
  return scenario.is_heap_only ? task_colours
                               : static_cast<int>(play::name_id(scenario, state.tasks[task]) % task_colours);
}

std::string Naming::with_names_marked(std::string_view text) const {
  constexpr std::size_t names_looked_at = 64;
  const auto names = std::span{scenario.names}.first(std::min(names_looked_at, scenario.names.size()));
  const auto ends_word = [](char byte) { return byte >= 0 && std::isalnum(byte) == 0 && byte != '_'; };
  std::string whole;
  while (!text.empty()) {
    const std::string_view word{text.begin(), std::max(text.begin() + 1, std::ranges::find_if(text, ends_word))};
    const auto task = std::ranges::find(names, word);
    const bool is_worker = word.size() > 1 && word[0] == 'w' && word.find_first_not_of("0123456789", 1) == word.npos;
    if (task != names.end() && word != "A" && word != "a" && word != "I") {  // those three are English words too
      whole += marked(word, static_cast<int>(task - names.begin()) % task_colours);
    } else {
      whole += is_worker || std::ranges::contains(scenario.scripts, word, &format::Script::thread)
                   ? marked(word, task_colours)
                   : word;
    }
    text.remove_prefix(word.size());
  }
  return whole;
}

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
  if (scenario.is_heap_only || play::task_label(scenario, state.tasks[task]) == key) return label(task);
  return text("word.entry", {{"label", label(task)}, {"key", key}});
}

Nanos Naming::period_of(trace::TaskId task) const {
  const format::TaskOptions& options = scenario.task_options[scenario.steps[state.tasks[task].step].options];
  const bool is_capped = options.repeat == Repeat::fixed_delay && !scenario.without.has(Rule::delay_cap);
  return is_capped ? std::min(max_delay, options.period) : options.period;
}

}  // namespace heapbeat::words
