#include "session/document.hpp"

#include <system_error>
#include <utility>

#include "format/load_error.hpp"
#include "support/platform.hpp"

namespace heapbeat::session {

Document::Document(lessons::Source source) : source_{std::move(source)} {
  saved_ = source_.text = format::as_utf8(source_.text, source_.name);
}

void Document::change(SharedText text, Change kind, std::uint64_t step) {
  const bool was_typing = std::exchange(is_typing_, kind == Change::typing);
  if (!was_typing || !is_typing_) earlier_.push_back({source_.text, step});
  later_.clear();
  source_.text = std::move(text);
}

std::optional<std::uint64_t> Document::swap_versions(std::vector<Version>& from, std::vector<Version>& to,
                                                     std::uint64_t step) {
  if (from.empty()) return std::nullopt;
  is_typing_ = false;
  to.push_back({std::exchange(source_.text, std::move(from.back().text)), step});
  const std::uint64_t step_then = from.back().step;
  from.pop_back();
  return step_then;
}

void Document::note_saved(const std::string& path) {
  source_.name = path;
  source_.is_file = !is_in_browser;  // a download is out of a page's reach
  saved_ = source_.text;
  stamp_.reset();
  is_file_gone_ = has_conflict_ = false;
}

std::optional<Document::Stamp> Document::read_stamp() const {
  std::error_code error;
  const Stamp stamp{std::filesystem::last_write_time(source_.name, error),
                    std::filesystem::file_size(source_.name, error)};
  return error ? std::nullopt : std::optional{stamp};
}

bool Document::may_file_have_changed() {
  if (!source_.is_file) return false;
  // A file that is missing or empty may be in the middle of being saved, so that is not yet a new text.
  const auto stamp = read_stamp();
  if (!stamp || stamp->second == 0) {
    std::error_code ignored;
    is_file_gone_ = !source_.text->empty() && !std::filesystem::is_other(source_.name, ignored);  // such as a pipe
    stamp_.reset();
    return false;
  }
  seen_stamp_ = stamp;
  return stamp_ != stamp;
}

bool Document::take_file_text(const std::optional<SharedText>& text) {
  stamp_ = seen_stamp_;
  is_file_gone_ = !text;
  if (!text) has_conflict_ = true;  // whatever the file now holds, it is not this text
  if (!text || saved_ == *text) return false;
  saved_ = *text;
  has_conflict_ = has_edits();
  return has_conflict_;
}

}  // namespace heapbeat::session
