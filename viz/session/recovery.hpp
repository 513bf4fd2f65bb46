#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "session/document.hpp"
#include "session/file_lock.hpp"
#include "support/job.hpp"

namespace heapbeat::session {

/// A file that mirrors one window's unsaved text, so that the text outlives a crash, a kill or a lost display.
/// The window holds a lock beside it, so a copy that nobody has locked was left behind.
class RecoveryCopy {
 public:
  struct Content {
    lessons::Source source;  // as its file or lesson is now
    SharedText text;
    bool has_file_changed = false;  // since the copy was made
  };

  /// Nothing is written until there is unsaved text. With an empty folder, nothing ever is.
  explicit RecoveryCopy(const std::filesystem::path& folder);

  /// Takes over the newest copy that no window holds; null if there is none.
  static std::unique_ptr<RecoveryCopy> left_behind(const std::filesystem::path& folder);

  std::filesystem::path folder() const { return path_.parent_path(); }

  Content read() const;

  /// Writes the document's text if it is unsaved, or else removes the copy. A long text is written by a job, and
  /// calls are ignored until that is done; so call this again and again.
  void follow(const Document& document);
  void discard();

  /// Waits until the copy holds the document's text, and returns false if that cannot be written.
  bool is_written(const Document& document);

  /// Why the last write failed; empty if it did not.
  const std::string& failure() const { return failure_; }

 private:
  std::filesystem::path lock_path() const { return std::filesystem::path{path_}.replace_extension(".lock"); }
  void write(const lessons::Source& source, std::size_t base);

  std::filesystem::path path_;
  std::optional<FileLock> lock_;
  std::optional<SharedText> followed_;  // the text that was last written, or failed to be
  std::string failure_;
  std::optional<Job> writing_;  // last, because it uses the path and the lock
};

}  // namespace heapbeat::session
