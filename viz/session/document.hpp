#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "lessons/lessons.hpp"

namespace heapbeat::session {

/// A scenario's text, its earlier versions, and the file that it belongs to.
class Document {
 public:
  enum class Change : std::uint8_t { typing, other };

  explicit Document(lessons::Source source);

  const lessons::Source& source() const { return source_; }
  const SharedText& saved_text() const { return saved_; }
  bool has_edits() const { return source_.text != saved_; }

  /// Whether this may be the only copy of the text: it has edits, or its file has gone.
  bool is_unsaved() const { return has_edits() || is_file_gone_; }

  /// Whether the file holds another program's changes, which saving would overwrite.
  bool has_conflict() const { return has_conflict_; }
  void set_conflict(bool has_one) { has_conflict_ = has_one; }

  /// `step` is where the viewer stands, and where undoing returns to. A stretch of typing is undone as one.
  void change(SharedText text, Change kind, std::uint64_t step);

  /// These give the step to return to, or nothing if there is no such version.
  std::optional<std::uint64_t> undo(std::uint64_t step) { return swap_versions(earlier_, later_, step); }
  std::optional<std::uint64_t> redo(std::uint64_t step) { return swap_versions(later_, earlier_, step); }

  /// The text has been written to this file.
  void note_saved(const std::string& path);

  /// Whether the file's date or size has changed since `take_file_text` was last called.
  bool may_file_have_changed();

  /// Takes the text that the file was found to hold, or nothing if it was unreadable. Returns whether another program
  /// has given it a new text, which is then `saved_text`.
  bool take_file_text(const std::optional<SharedText>& text);

 private:
  struct Version {
    SharedText text;
    std::uint64_t step = 0;
  };
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  std::optional<std::uint64_t> swap_versions(std::vector<Version>& from, std::vector<Version>& to, std::uint64_t step);
  std::optional<Stamp> read_stamp() const;

  lessons::Source source_;
  SharedText saved_;
  std::optional<Stamp> stamp_;       // of the file whose text was last taken
  std::optional<Stamp> seen_stamp_;  // of the file that is being read
  std::vector<Version> earlier_;
  std::vector<Version> later_;
  bool is_typing_ = false;
  bool is_file_gone_ = false;
  bool has_conflict_ = false;
};

}  // namespace heapbeat::session
