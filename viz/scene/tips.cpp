#include "scene/picture.hpp"

#include <vector>

#include <fmt/format.h>

#include "scene/heap/tree_layout.hpp"
#include "support/enum_names.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::scene {
namespace {

std::string entry_tip(std::uint32_t index, const Moment& moment) {
  const std::vector<trace::TaskId>& slots = moment.state.heap.slots;
  const trace::TaskId id = slots[index];
  if (id == trace::no_task) return words::text("term.hole");
  const words::Naming naming = moment.naming();
  const trace::TaskState& task = moment.state.tasks[id];
  const words::Blanks blanks{{"index", index},
                             {"sequence", id},
                             {"parent", index > 0 ? parent_of(index) : 0},
                             {"left", 2 * index + 1},
                             {"right", 2 * index + 2}};
  std::vector<std::string> lines{naming.entry(id), words::text("tip.index", blanks)};
  if (index > 0) lines.push_back(words::text("tip.parent", blanks));
  if (2 * index + 1 < slots.size())
    lines.push_back(words::text(2 * index + 2 < slots.size() ? "tip.children" : "tip.child", blanks));
  if (task.repeat != Repeat::once) {
    lines.push_back(words::text(fmt::format("tip.{}", name_of(task.repeat)), {{"period", naming.period(id)}}));
  }
  if (task.status == Status::cancelled) lines.push_back(words::text("tip.cancelled"));
  return fmt::to_string(fmt::join(lines, "\n"));
}

}  // namespace

std::string tip_for(const Target& target, const Moment& moment) {
  if (target.kind == Target::Kind::entry) return entry_tip(target.id, moment);
  if (target.kind == Target::Kind::rule) {
    const auto rule = static_cast<Rule>(target.id);
    return words::text(moment.scenario.without.has(rule) ? "breaking.tip_restore" : "breaking.tip_strike",
                       {{"rule", name_of(rule)}, {"what", words::text_for("rule", name_of(rule))}});
  }
  if (target.kind == Target::Kind::folded) {
    const auto size = static_cast<std::uint32_t>(moment.state.heap.slots.size());
    return words::text("tip.folded", {{"count", count_below(target.id, size)}, {"index", target.id}});
  }
  return target.term.empty() ? "" : words::text_for("term", target.term);
}

}  // namespace heapbeat::scene
