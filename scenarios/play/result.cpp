#include "play/result.hpp"

#include <string>

#include "format/values.hpp"
#include "play/labels.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::play {

format::Value to_value(const Result& result, const format::Scenario& scenario, const trace::State& state) {
  using format::list_value, format::text_value;
  const auto label = [&](trace::TaskId task) { return text_value(task_label(scenario, state.tasks[task])); };
  switch (result.kind) {
    case Result::Kind::null: return {};
    case Result::Kind::yes: return text_value("true");
    case Result::Kind::no: return text_value("false");
    case Result::Kind::count: return text_value(std::to_string(result.number));
    case Result::Kind::task: return label(result.number);
    case Result::Kind::tasks: return list_value(result.tasks, result.tasks.size(), label);
    default: return text_value(name_of(result.kind));
  }
}

}  // namespace heapbeat::play
