#include "format/read/sections.hpp"

#include <fmt/core.h>

#include <limits>

#include "format/limits.hpp"
#include "format/read/fields.hpp"
#include "format/read/scalars.hpp"
#include "format/vocabulary.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::format {
namespace {

using Key = Setting::Key;

std::int64_t read_value(Key key, const YamlNode& node) {
  using JavaInt = std::numeric_limits<std::int32_t>;
  switch (key) {
    case Key::workers:
      if (parse_whole(node.text) > limits::workers) {
        node.refuse(fmt::format("workers is over the limit of {}", limits::workers));
      }
      if (!parse_whole(node.text)) node.refuse("workers needs a whole number such as 2");
      [[fallthrough]];
    case Key::max_workers: return read_whole(node, name_of(key), JavaInt::min(), JavaInt::max());
    case Key::keep_alive: return read_duration(node, name_of(key)).count();
    case Key::on_reject: return static_cast<std::int64_t>(read_keyword(node, name_of(key), on_reject_words));
    default: return read_flag(node, name_of(key)) ? 1 : 0;
  }
}

std::vector<Setting> read_settings(const Fields& fields) {
  std::vector<Setting> settings;
  for (const Fields::Field& field : fields.all()) {
    const auto key = static_cast<Key>(field.index);
    if (!field.value->is_null()) settings.push_back({key, read_value(key, *field.value)});
  }
  return settings;
}

/// Refuses the values that ThreadPoolExecutor's constructor and setters would. An absent setting gets a legal stand-in.
void check_as_java_does(const Fields& fields) {
  const auto value_of = [&](Key key, std::int64_t fallback) {
    const YamlNode* node = fields.find(name_of(key));
    return node == nullptr ? fallback : read_value(key, *node);
  };
  const auto require = [&](bool holds, Key key, std::string_view rule) {
    if (!holds) fields.find(name_of(key))->refuse(fmt::format("Java refuses this pool: {} {}", name_of(key), rule));
  };
  const std::int64_t workers = value_of(Key::workers, 1);
  const std::int64_t max_workers = value_of(Key::max_workers, limits::workers);
  const std::int64_t keep_alive = value_of(Key::keep_alive, 1);
  require(workers >= 0, Key::workers, "must be 0 or more");
  require(max_workers >= 1, Key::max_workers, "must be 1 or more");
  require(max_workers >= workers, Key::max_workers, fmt::format("must be at least workers, which is {}", workers));
  require(keep_alive >= 0, Key::keep_alive, "must be 0 or more");
  require(keep_alive > 0 || value_of(Key::idle_timeout, 0) == 0, Key::keep_alive, "must be above 0 with idle_timeout");
}

}  // namespace

std::vector<Setting> read_set(const YamlNode& map) {
  if (map.is_null()) map.refuse("set needs settings, such as {workers: 2}");
  return read_settings(Fields{map, setting_words, "set"});
}

std::vector<Setting> read_pool(const YamlNode& map) {
  const Fields fields{map, setting_words, "pool"};
  std::vector<Setting> settings = read_settings(fields);
  check_as_java_does(fields);
  return settings;
}

}  // namespace heapbeat::format
