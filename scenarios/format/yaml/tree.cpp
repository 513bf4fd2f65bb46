#include "format/yaml/tree.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>

#include "format/limits.hpp"
#include "format/load_error.hpp"
#include "format/spelling.hpp"
#include "format/yaml/parser.hpp"
#include "format/yaml/typing_slips.hpp"
#include "support/job.hpp"
#include "support/utf8.hpp"

namespace heapbeat::format {
namespace {

using Entries = std::vector<YamlNode::Entry>;

std::string_view view_of(const yaml_char_t* text) { return text == nullptr ? "" : reinterpret_cast<const char*>(text); }

bool is_merge_key(const YamlNode& key) { return key.is_plain && key.text == "<<"; }

void check_keys(const Entries& entries) {
  std::unordered_map<std::string_view, int> lines;
  for (const auto& [key, value] : entries) {
    if (!key->is_scalar()) key->refuse("a key must be a word; look for doubled brackets, or put the text in quotes");
    const auto [earlier, is_new] = lines.emplace(key->text, key->where.line);
    if (!is_new) key->refuse(repeated_key_cause(key->text, earlier->second));
  }
}

/// Replaces `<<: *defaults` with the entries of that map, or of that list of maps. The map's own keys win.
Entries merged(const Entries& written) {
  Entries entries;
  std::unordered_map<std::string_view, std::size_t> places;
  const auto place_of = [&](const YamlNode::Entry& entry) -> YamlNode::Entry& {
    const auto [place, is_new] = places.emplace(entry.key->text, entries.size());
    if (is_new) entries.push_back(entry);
    return entries[place->second];
  };
  for (const YamlNode::Entry& entry : written) {
    if (!is_merge_key(*entry.key)) {
      place_of(entry) = entry;
      continue;
    }
    for (const YamlNode* map : entry.value->is_list() ? entry.value->items : std::vector{entry.value}) {
      if (!map->is_map()) map->refuse("'<<' merges a map into this one; write '<<: *name' after a map marked '&name'");
      std::ranges::for_each(map->entries, place_of);
    }
  }
  return entries;
}

/// Turns a map's children, collected as key, value, key, value, into its entries.
void pair_up(YamlNode& map) {
  for (std::size_t i = 0; i < map.items.size(); i += 2) map.entries.push_back({map.items[i], map.items[i + 1]});
  map.items = {};
  check_keys(map.entries);
  if (std::ranges::any_of(map.entries, [](const auto& entry) { return is_merge_key(*entry.key); })) {
    map.entries = merged(map.entries);
  }
}

}  // namespace

class YamlTree::Builder {
 public:
  explicit Builder(YamlTree& tree) : tree_{tree}, parser_{tree.text_, tree.source_}, cursor_{tree.text_} {}

  void build() {
    parser_.next();  // the stream's start
    if (parser_.next().type == YAML_STREAM_END_EVENT) {
      tree_.root_ = &add_node();
      tree_.document_end_ = tree_.text_.size();
      return;
    }
    parser_.next();
    tree_.root_ = &read_node(0);
    tree_.document_end_ = cursor_.byte_offset(parser_.next().start_mark.index);
    skip_empty_documents();
  }

 private:
  /// How much has been read, with each alias counted as a copy of what it names.
  struct Size {
    std::size_t nodes = 0;
    std::size_t text_bytes = 0;
  };

  struct Anchor {
    const YamlNode* node = nullptr;
    std::optional<Size> size;  // none until the node is complete
    std::size_t height = 0;
  };

  void skip_empty_documents() {
    while (parser_.next().type == YAML_DOCUMENT_START_EVENT) {
      const TextPosition start = position_of(parser_.event().start_mark);
      if (parser_.next().type != YAML_SCALAR_EVENT || parser_.event().data.scalar.length > 0) {
        throw LoadError{tree_.source_, start, "a second document begins here; remove the '---' or use two files"};
      }
      parser_.next();  // the document's end
    }
  }

  YamlNode& add_node() {
    YamlNode& node = tree_.nodes_.emplace_back();
    node.source = tree_.source_;
    node.where = position_of(parser_.event().start_mark);
    node.begin = cursor_.byte_offset(parser_.event().start_mark.index);
    end_at(node, event_end());
    if (tree_.has_checkpoints_ && tree_.nodes_.size() % 256 == 0)
      Job::checkpoint(static_cast<double>(node.begin) / static_cast<double>(tree_.text_.size()));
    return node;
  }

  std::size_t event_end() { return cursor_.byte_offset(parser_.event().end_mark.index); }

  void end_at(YamlNode& node, std::size_t end) const {
    node.end = end;
    node.written = tree_.text().substr(node.begin, end - node.begin);
    node.following = tree_.text().substr(end);
  }

  /// Reads the node that begins at the current event, inside `depth` lists and maps.
  const YamlNode& read_node(std::size_t depth) {
    YamlNode& node = add_node();
    const yaml_event_t& event = parser_.event();
    if (event.type == YAML_ALIAS_EVENT) {
      copy_anchored(node, depth);
      return node;
    }
    const Size before = size_;
    const std::size_t deepest_before = std::exchange(deepest_, depth);
    const std::string anchor = begin_node(node, event);
    if (!anchor.empty()) anchors_[anchor] = {&node};
    grow(node, {1, node.text.size()}, node.is_scalar() ? depth : depth + 1);
    if (!node.is_scalar()) read_children(node, depth + 1);
    if (!anchor.empty() && anchors_[anchor].node == &node) {
      anchors_[anchor] = {&node, Size{size_.nodes - before.nodes, size_.text_bytes - before.text_bytes},
                          deepest_ - depth};
    }
    deepest_ = std::max(deepest_, deepest_before);
    return node;
  }

  /// Returns the node's anchor, if it has one.
  static std::string begin_node(YamlNode& node, const yaml_event_t& event) {
    const auto anchor_of = [&](const auto& data) {
      const std::string_view tag = view_of(data.tag);
      if (tag.starts_with('!')) node.refuse("text that begins with '!' must be in quotes");
      if (tag.ends_with(":str")) node.is_plain = false;
      return std::string{view_of(data.anchor)};
    };
    if (event.type == YAML_SCALAR_EVENT) {
      node.text.assign(reinterpret_cast<const char*>(event.data.scalar.value), event.data.scalar.length);
      node.is_plain = event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
      return anchor_of(event.data.scalar);
    }
    if (event.type == YAML_SEQUENCE_START_EVENT) {
      node.kind = YamlNode::Kind::list;
      node.is_flow = event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
      return anchor_of(event.data.sequence_start);
    }
    node.kind = YamlNode::Kind::map;
    node.is_flow = event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
    return anchor_of(event.data.mapping_start);
  }

  void read_children(YamlNode& node, std::size_t depth) {
    const yaml_event_type_t closing = node.is_list() ? YAML_SEQUENCE_END_EVENT : YAML_MAPPING_END_EVENT;
    while (parser_.next().type != closing) node.items.push_back(&read_node(depth));
    node.inner_end = node.items.empty() ? node.end : node.items.back()->end;
    end_at(node, node.is_flow ? event_end() : node.inner_end);
    if (node.is_map()) pair_up(node);
  }

  void copy_anchored(YamlNode& alias, std::size_t depth) {
    const std::string name{view_of(parser_.event().data.alias.anchor)};
    const auto found = anchors_.find(name);
    if (found == anchors_.end()) {
      alias.refuse(
          fmt::format("nothing above is marked {}; text that begins with '*' must be in quotes", shown("&" + name)));
    }
    const auto& [node, size, height] = found->second;
    if (!size)
      alias.refuse(fmt::format("the alias {} stands inside what it names, so it would never end", shown("*" + name)));
    grow(alias, *size, depth + height);
    alias.is_alias = true;
    alias.kind = node->kind;
    alias.is_plain = node->is_plain;
    alias.text = node->text;
    alias.items = node->items;
    alias.entries = node->entries;
  }

  void grow(const YamlNode& node, Size more, std::size_t depth) {
    size_.nodes += more.nodes;
    size_.text_bytes += more.text_bytes;
    deepest_ = std::max(deepest_, depth);
    if (depth > limits::nesting)
      node.refuse(fmt::format("the nesting is over the limit of {} levels", limits::nesting));
    if (size_.nodes > limits::nodes) {
      node.refuse(
          fmt::format("the file is over the limit of {} nodes, with aliases written out; use repeat", limits::nodes));
    }
    if (size_.text_bytes > limits::text_bytes) {
      node.refuse(fmt::format("the text is over the limit of {} MiB, with aliases written out",
                              limits::text_bytes / limits::mebibyte));
    }
  }

  YamlTree& tree_;
  YamlParser parser_;
  CharacterCursor cursor_;
  std::unordered_map<std::string, Anchor> anchors_;
  Size size_;
  std::size_t deepest_ = 0;  // the deepest nesting level reached within the node being read
};

YamlTree::YamlTree(std::string_view bytes, std::string_view source) : source_{source} {
  check_file_size(source, bytes.size());
  text_ = as_utf8(bytes, source);
  Builder{*this}.build();
}

YamlTree::YamlTree(const EmbeddedFile& file) : has_checkpoints_{false}, source_{file.path}, text_{file.text} {
  Builder{*this}.build();
}

bool YamlNode::is_null() const {
  if (!is_scalar() || !is_plain) return false;
  const std::string word = simplified(text);
  return word.empty() || word == "~" || word == "null";
}

void YamlNode::refuse(std::string_view cause) const { throw LoadError{source, where, cause}; }

}  // namespace heapbeat::format
