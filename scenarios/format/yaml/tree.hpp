#pragma once

// Parses YAML, and so JSON, into a tree whose nodes know their position in the file. Scalars stay text: the code that
// reads the tree decides what `no` or `007` means.

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "format/scenario.hpp"
#include "support/embedded_file.hpp"

namespace heapbeat::format {

struct YamlNode {
  enum class Kind : std::uint8_t { scalar, list, map };

  struct Entry {
    const YamlNode* key = nullptr;  // always a scalar, and unique within its map
    const YamlNode* value = nullptr;
  };

  Kind kind = Kind::scalar;
  bool is_plain = true;   // a scalar without quotes
  bool is_flow = false;   // a list or map in brackets
  bool is_alias = false;  // written as `*name`; its content is a copy of the node marked `&name`
  std::string text;
  std::vector<const YamlNode*> items;
  std::vector<Entry> entries;  // in the order written, with `<<` merged in

  std::string_view source;
  TextPosition where;
  std::size_t begin = 0;       // this and the next two are byte offsets into YamlTree::text()
  std::size_t end = 0;         // after a closing bracket, if it has one
  std::size_t inner_end = 0;   // of a list or map: after the last thing in it
  std::string_view written;    // the file from `begin` to `end`
  std::string_view following;  // the file from `end` on

  bool is_scalar() const { return kind == Kind::scalar; }
  bool is_list() const { return kind == Kind::list; }
  bool is_map() const { return kind == Kind::map; }

  /// Whether the node is empty, `~` or `null`, without quotes.
  bool is_null() const;

  /// Throws a LoadError with this node's position.
  [[noreturn]] void refuse(std::string_view cause) const;
};

/// Owns the nodes of one document.
class YamlTree {
 public:
  /// Throws a LoadError for bad syntax, a repeated key, a second document or anything beyond limits.hpp.
  /// A job that parses a long text reaches checkpoints in here.
  YamlTree(std::string_view bytes, std::string_view source);

  /// Has no checkpoints: a built-in file is read on first use, which may be where no job can be suspended or ended.
  explicit YamlTree(const EmbeddedFile& file);
  YamlTree(const YamlTree&) = delete;
  YamlTree& operator=(const YamlTree&) = delete;

  /// The top-level node. For an empty file it is a node whose is_null() is true.
  const YamlNode& root() const { return *root_; }

  /// The file in UTF-8, without a byte order mark.
  std::string_view text() const { return text_; }

  /// The offset in text() of a closing `...`, or else of the end.
  std::size_t document_end() const { return document_end_; }

 private:
  class Builder;

  bool has_checkpoints_ = true;
  std::string source_;
  std::string text_;
  std::deque<YamlNode> nodes_;
  const YamlNode* root_ = nullptr;
  std::size_t document_end_ = 0;
};

}  // namespace heapbeat::format
