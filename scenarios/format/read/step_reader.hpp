#pragma once

#include <cstdint>

#include "format/read/fields.hpp"
#include "format/read/names.hpp"
#include "format/scenario.hpp"
#include "format/yaml/tree.hpp"

namespace heapbeat::format {

/// Reads steps into a scenario's tables.
class StepReader {
 public:
  enum class Place : std::uint8_t { main_script, elsewhere };

  StepReader(Scenario& scenario, Names& names) : scenario_{scenario}, names_{names} {}

  /// Reads a list of steps, a single step or an empty value, and returns the steps' ids.
  Steps read_steps(const YamlNode& node, Place place = Place::elsewhere);

  StepId add(Step step);

 private:
  StepId read_step(const YamlNode& node, Place place);
  void read_arguments(Step& step, const YamlNode& value, const Fields& options);
  void read_schedule(Step& step, const YamlNode& name, const Fields& options);
  void read_schedule_each(Step& step, const YamlNode& delays, const Fields& options);
  void read_repeat(Step& step, const YamlNode& count, const Fields& options);
  void read_insert(Step& step, const YamlNode& keys);
  std::uint32_t read_task_options(const Fields& options);

  Scenario& scenario_;
  Names& names_;
};

}  // namespace heapbeat::format
