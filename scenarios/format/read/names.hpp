#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "format/scenario.hpp"
#include "format/yaml/tree.hpp"

namespace heapbeat::format {

/// Whether `name` has the form of a worker thread's name: w1, w2, ... in either letter case.
bool is_worker_name(std::string_view name);

/// The names that a file schedules, and the steps that refer to them. A step may name a task that is scheduled
/// further down, so references are resolved last.
class Names {
 public:
  NameId add_task(const std::string& name);
  bool has_task(const std::string& name) const { return ids_.contains(name); }

  /// Records that a cancel, get or remove step refers to a task by `label`, such as `A` or `A#2`.
  void add_reference(StepId step, const YamlNode& label);

  /// Fills in the scenario's names and its steps' references. Refuses a name that the file can never schedule.
  void resolve(Scenario& scenario) const;

 private:
  struct Reference {
    StepId step = 0;
    const YamlNode* label = nullptr;
  };

  NameId id_of(const std::string& name, const YamlNode& label) const;

  std::vector<std::string> names_;
  std::unordered_map<std::string, NameId> ids_;
  std::vector<Reference> references_;
};

}  // namespace heapbeat::format
