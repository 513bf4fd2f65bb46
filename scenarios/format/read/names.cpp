#include "format/read/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "format/heap_key.hpp"
#include "format/read/scalars.hpp"
#include "format/spelling.hpp"
#include "format/vocabulary.hpp"
#include "support/utf8.hpp"

namespace heapbeat::format {
namespace {

/// The set of keys that a heap scenario's insert steps can produce, as sorted ranges.
class InsertedKeys {
 public:
  explicit InsertedKeys(const std::vector<Step>& steps) {
    for (const Step& step : steps) {
      if (step.verb == Verb::insert) ranges_.push_back(step.amount);
    }
    std::ranges::sort(ranges_, {}, &Amount::low);
    // Make `high` a running maximum, so that one binary search tells whether any range holds a key.
    for (std::size_t i = 1; i < ranges_.size(); ++i) ranges_[i].high = std::max(ranges_[i].high, ranges_[i - 1].high);
  }

  NameId id_of(std::string_view name, const YamlNode& label) const {
    if (const auto key = parse_whole(name)) {
      const auto above = std::ranges::upper_bound(ranges_, *key, {}, &Amount::low);
      if (above != ranges_.begin() && std::prev(above)->high >= *key) return HeapKey{*key}.name();
    }
    label.refuse(fmt::format("{} is never scheduled: no insert gives that key", shown(name)));
  }

 private:
  std::vector<Amount> ranges_;
};

/// Parses the 2 of the label `A#2`, which means the second task that is scheduled under the name A.
std::uint32_t read_use(std::string_view number, const YamlNode& label) {
  const std::int64_t use = is_all_digits(number) ? parse_whole(number).value_or(0) : 0;
  if (use >= 1 && std::in_range<std::uint32_t>(use)) return static_cast<std::uint32_t>(use);
  label.refuse(fmt::format("{} is not a label; after '#' comes a number from 1, as in A#2", shown(label.text)));
}

/// Whether `name` has a combining accent. "é" can be one character or "e" plus an accent: alike to see, but unequal.
bool has_separate_accent(std::string_view name) {
  while (!name.empty()) {
    const char32_t code = take_character(name).code;
    if (code >= U'\u0300' && code <= U'\u036F') return true;
  }
  return false;
}

std::string mend_for(std::string_view name, const std::vector<std::string>& names) {
  const bool is_ascii = character_count(name) == name.size();
  if (has_separate_accent(name) || (!is_ascii && std::ranges::any_of(names, has_separate_accent))) {
    return "this file stores accents apart from their letters in places, so copy the name from its schedule step";
  }
  const std::vector<std::string_view> known{names.begin(), names.end()};
  const auto closest = closest_word(known, name);
  return closest ? fmt::format("did you mean {}?", shown(*closest)) : "use the name of a schedule step";
}

}  // namespace

bool is_worker_name(std::string_view name) {
  return (name.starts_with('w') || name.starts_with('W')) && is_all_digits(name.substr(1));
}

NameId Names::add_task(const std::string& name) {
  const auto [entry, is_new] = ids_.emplace(name, static_cast<NameId>(names_.size()));
  if (is_new) names_.push_back(name);
  return entry->second;
}

void Names::add_reference(StepId step, const YamlNode& label) { references_.push_back({step, &label}); }

void Names::resolve(Scenario& scenario) const {
  scenario.names = names_;
  const InsertedKeys keys{scenario.steps};
  for (const auto& [id, label] : references_) {
    Step& step = scenario.steps[id];
    const std::string text = read_name(*label, word(step.verb));
    const std::size_t hash = text.find('#');
    const std::string name = text.substr(0, hash);
    if (hash != std::string::npos) step.use = read_use(text.substr(hash + 1), *label);
    step.name = scenario.is_heap_only ? keys.id_of(name, *label) : id_of(name, *label);
  }
}

NameId Names::id_of(const std::string& name, const YamlNode& label) const {
  if (const auto entry = ids_.find(name); entry != ids_.end()) return entry->second;
  label.refuse(fmt::format("{} is never scheduled; {}", shown(name), mend_for(name, names_)));
}

}  // namespace heapbeat::format
