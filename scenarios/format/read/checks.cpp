#include "format/read/sections.hpp"

#include <fmt/core.h>

#include <limits>

#include "format/load_error.hpp"
#include "format/read/fields.hpp"
#include "format/read/scalars.hpp"
#include "format/values.hpp"
#include "format/vocabulary.hpp"
#include "format/yaml/typing_slips.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::format {
namespace {

using Field = Check::Field;
using Read = Value (*)(const YamlNode&, std::string_view key);

Value read_time(const YamlNode& node, std::string_view key) { return time_value(read_duration(node, key)); }

Value read_label(const YamlNode& node, std::string_view key) { return text_value(read_name(node, key)); }

Value read_thread(const YamlNode& node, std::string_view key) {
  const std::string name = read_name(node, key);
  return text_value(is_worker_name(name) ? simplified(name) : name);
}

template <const auto& words>
Value read_one_of(const YamlNode& node, std::string_view key) {
  return text_value(words.at(read_keyword(node, key, words)));
}

Value list_of(const std::vector<const YamlNode*>& items, std::string_view key, Read read_item) {
  Value list{.kind = Value::Kind::list};
  for (const YamlNode* item : items) list.items.push_back(read_item(*item, key));
  return list;
}

Value read_times(const YamlNode& node, std::string_view key) {
  return list_of(duration_items_of(node), key, read_time);
}

Value read_names(const YamlNode& node, std::string_view key, Read read_item) {
  if (node.is_null()) node.refuse(fmt::format("{} needs a list; write [] for an empty one", key));
  if (node.is_scalar() && node.text.contains(",")) node.refuse("write several names in brackets, as in [A, B]");
  return list_of(items_of(node), key, read_item);
}

Value read_map(const YamlNode& node, std::string_view key, Read read_key, Read read_item) {
  if (!node.is_map())
    node.refuse(fmt::format("{} needs a map, as in {{name: value}}; write {{}} for an empty one", key));
  Value map{.kind = Value::Kind::map};
  for (const auto& [name, item] : node.entries) {
    require_colon(*name);
    map.keys.push_back(read_key(*name, key).text);
    map.items.push_back(item->is_null() ? Value{} : read_item(*item, key));
  }
  return map;
}

Value read_result(const YamlNode& node, std::string_view key) {
  if (node.is_null()) return {};
  return node.is_list() ? read_names(node, key, read_label) : read_label(node, key);
}

Value read_labels(const YamlNode& node, std::string_view key) { return read_names(node, key, read_label); }

constexpr std::int64_t no_bound = std::numeric_limits<std::int64_t>::max();

bool is_count(Field field) {
  return field == Field::capacity || field == Field::peak || field == Field::climbs || field == Field::stale_timers;
}

Check::Bounds read_bounds(const YamlNode& map, std::string_view key) {
  const Fields fields{map, bound_words, key};
  const YamlNode* least = fields.find("at_least");
  const YamlNode* most = fields.find("at_most");
  if (least == nullptr && most == nullptr) map.refuse(fmt::format("{} needs a number, at_least or at_most", key));
  Check::Bounds bounds{.least = 0, .most = no_bound};
  if (least != nullptr) bounds.least = read_whole(*least, "at_least", 0, std::numeric_limits<int>::max());
  if (most != nullptr) bounds.most = read_whole(*most, "at_most", 0, std::numeric_limits<int>::max());
  if (bounds.least > bounds.most) map.refuse("at_least is above at_most, so the check can never hold");
  return bounds;
}

Value bounds_in_words(Check::Bounds bounds) {
  if (bounds.most == no_bound) return text_value(fmt::format("at least {}", bounds.least));
  if (bounds.least == 0) return text_value(fmt::format("at most {}", bounds.most));
  return text_value(fmt::format("{} to {}", bounds.least, bounds.most));
}

Value read_wanted(Field field, const YamlNode& node) {
  const std::string_view key = name_of(field);
  switch (field) {
    case Field::at: return read_time(node, key);
    case Field::pool: return read_one_of<pool_state_words>(node, key);
    case Field::peak:
    case Field::climbs:
    case Field::stale_timers:
    case Field::capacity: return text_value(std::to_string(read_whole(node, key, 0, std::numeric_limits<int>::max())));
    case Field::heap:
    case Field::ran: return read_names(node, key, read_label);
    case Field::waiting: return read_names(node, key, read_thread);
    case Field::workers: return read_map(node, key, read_thread, read_one_of<role_words>);
    case Field::timers: return read_map(node, key, read_thread, read_time);
    case Field::tasks: return read_map(node, key, read_label, read_one_of<task_state_words>);
    case Field::got: return read_map(node, key, read_label, read_labels);
    case Field::starts: return read_map(node, key, read_label, read_times);
    case Field::reason: return read_one_of<reason_words>(node, key);
    default: return read_result(node, key);
  }
}

std::string respelled(const std::string& result) {
  if (const auto index = find_word(result_words, result)) return std::string{result_words.at(*index)};
  if (const auto flag = parse_flag(result)) return *flag ? "true" : "false";
  return result;
}

/// An error message if `value` holds names that a full-width separator has joined into one unknown name.
std::optional<std::string> joined_names(const Value& value, const Scenario& scenario, const Names& names) {
  const std::string name = value.text.substr(0, value.text.find('#'));
  const auto slip = wide_separator_slip(value.text);
  if (slip && !names.has_task(name) && !std::ranges::contains(scenario.scripts, name, &Script::thread))
    return fmt::format("{} is read as one name; {}", shown(value.text), *slip);
  for (const Value& item : value.items) {
    if (auto cause = joined_names(item, scenario, names)) return cause;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Check> read_checks(const YamlNode& map, CheckTime moment) {
  if (map.is_null()) map.refuse("expect needs checks, such as {heap: [A]}");
  const Fields fields{map, check_words, "expect"};
  std::vector<Check> checks;
  for (const Fields::Field& written : fields.all()) {
    const auto field = static_cast<Field>(written.index);
    if (field == Field::reason && moment == CheckTime::during_run) {
      written.key->refuse("reason tells why the run ended; move it to the top-level expect");
    }
    if (is_count(field) && written.value->is_map()) {
      const Check::Bounds bounds = read_bounds(*written.value, name_of(field));
      checks.push_back({field, bounds_in_words(bounds), written.key->where, bounds});
    } else {
      checks.push_back({field, read_wanted(field, *written.value), written.key->where, std::nullopt});
    }
  }
  return checks;
}

void resolve_checks(Scenario& scenario, const Names& names) {
  for (Step& step : scenario.steps) {
    for (Check& check : step.checks) {
      if (const auto cause = joined_names(check.wanted, scenario, names))
        throw LoadError{scenario.source, check.where, *cause};
      std::string& text = check.wanted.text;
      if (check.field == Field::result && !names.has_task(text)) text = respelled(text);
    }
  }
}

}  // namespace heapbeat::format
