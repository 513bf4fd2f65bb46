#include "format/read/sections.hpp"

#include <fmt/core.h>

#include "format/read/fields.hpp"
#include "format/read/scalars.hpp"
#include "format/vocabulary.hpp"
#include "support/enum_names.hpp"

namespace heapbeat::format {
namespace {

const Fields::Field& only_move(const YamlNode& node, const Fields& fields) {
  const Fields::Field* move = nullptr;
  for (const Fields::Field& field : fields.all()) {
    if (!find_word(move_words, field.word)) continue;
    if (move != nullptr)
      field.key->refuse(fmt::format("a departure makes one move; keep {} or {}", move->word, field.word));
    move = &field;
  }
  if (move == nullptr) node.refuse(fmt::format("a departure needs one of {}, as in run: w1", listed(move_words)));
  return *move;
}

Departure read_departure(const YamlNode& node) {
  const Fields fields{node, departure_words, "a departure"};
  const YamlNode* thread = fields.find("thread");
  const YamlNode* at = fields.find("at");
  if (thread == nullptr || at == nullptr) {
    node.refuse("a departure needs thread and at, as in {thread: main, at: offer.lock, run: w1}");
  }
  const Fields::Field& move = only_move(node, fields);
  Departure departure{.thread = read_name(*thread, "thread"),
                      .at = read_name(*at, "at"),
                      .move = *enum_named<sim::Move>(move.word),
                      .target = read_name(*move.value, move.word),
                      .where = node.where};
  if (const YamlNode* nth = fields.find("occurrence")) departure.occurrence = read_ordinal(*nth, "occurrence");
  return departure;
}

}  // namespace

std::vector<Departure> read_departures(const YamlNode& list) {
  if (!list.is_list()) list.refuse("departures needs a list; begin each entry with '- '");
  std::vector<Departure> departures;
  departures.reserve(list.items.size());
  for (const YamlNode* item : list.items) departures.push_back(read_departure(*item));
  return departures;
}

}  // namespace heapbeat::format
