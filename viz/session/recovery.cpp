#include "session/recovery.hpp"

#include <algorithm>
#include <fstream>
#include <functional>
#include <iterator>
#include <random>
#include <system_error>
#include <vector>

#include <fmt/format.h>

#include "format/load_error.hpp"
#include "session/background.hpp"
#include "support/files.hpp"

namespace heapbeat::session {
namespace {

namespace fs = std::filesystem;

std::size_t fingerprint(std::string_view text) { return std::hash<std::string_view>{}(text); }

/// A comment, so that a copy is still a scenario: "# file 1234 /path/mine.yaml".
std::string header_of(const lessons::Source& source, std::size_t base) {
  std::string name = source.is_file ? fs::absolute(source.name).string() : source.name;
  std::erase(name, '\n');
  return fmt::format("# {} {} {}\n", source.is_file ? "file" : "built-in", base, name);
}

/// Empty if the file or the lesson is no longer there.
std::string present_text(const lessons::Source& source) {
  if (!source.is_file) {
    const lessons::Lesson* lesson = lessons::find_built_in(source.name);
    return lesson ? std::string{lesson->text} : "";
  }
  try {
    return format::as_utf8(format::read_text_file(source.name));
  } catch (const format::LoadError&) {
    return "";
  }
}

}  // namespace

RecoveryCopy::RecoveryCopy(const fs::path& folder)
    : path_{folder.empty() ? "" : folder / fmt::format("{:08x}.yaml", std::random_device{}())} {}

std::unique_ptr<RecoveryCopy> RecoveryCopy::left_behind(const fs::path& folder) {
  std::vector<std::pair<fs::file_time_type, fs::path>> copies;
  std::error_code error;
  for (fs::directory_iterator entry{folder, error}, end; entry != end; entry.increment(error)) {
    if (entry->path().extension() == ".yaml") copies.emplace_back(entry->last_write_time(error), entry->path());
  }
  std::ranges::sort(copies, std::greater{});
  for (const auto& [time, path] : copies) {
    auto copy = std::make_unique<RecoveryCopy>(folder);
    copy->path_ = path;
    if (copy->lock_.emplace(copy->lock_path(), FileLock::Wait::no).is_held()) return copy;
  }
  return nullptr;
}

RecoveryCopy::Content RecoveryCopy::read() const {
  std::ifstream file{path_, std::ios::binary};
  Content content;
  std::string hash_sign;
  std::string kind;
  std::size_t base = 0;
  file >> hash_sign >> kind >> base;
  std::getline(file.ignore(), content.source.name);
  content.text = std::string{std::istreambuf_iterator{file}, {}};
  content.source.is_file = kind == "file";
  content.source.text = present_text(content.source);
  content.has_file_changed =
      content.source.is_file && !content.source.text->empty() && fingerprint(content.source.text) != base;
  return content;
}

void RecoveryCopy::follow(const Document& document) {
  if (writing_ && !writing_->is_done()) return;
  try {
    if (writing_) writing_->rethrow_failure();
    if (writing_) failure_.clear();
  } catch (const std::system_error& error) {
    failure_ = error.code().message();
  }
  writing_.reset();
  if (!document.is_unsaved()) return discard();
  if (path_.empty() || followed_ == document.source().text) return;
  followed_ = document.source().text;
  const Job::Pump pump = (*followed_)->size() <= Background::quick_bytes ? Job::Pump::caller : Job::background_pump;
  writing_.emplace(
      pump, [this, source = document.source(), saved = document.saved_text(), has_conflict = document.has_conflict()] {
        write(source, has_conflict ? 0 : fingerprint(saved));
      });
  if (pump == Job::Pump::caller && !writing_->advance()) follow(document);  // to learn at once whether it failed
}

bool RecoveryCopy::is_written(const Document& document) {
  for (follow(document); writing_; follow(document)) writing_->advance();
  return failure_.empty();
}

void RecoveryCopy::write(const lessons::Source& source, std::size_t base) {
  Job::lower_priority();
  if (!lock_) {
    fs::create_directories(path_.parent_path());
    fs::permissions(path_.parent_path(), fs::perms::owner_all);  // the original may be private, as an exam is
    lock_.emplace(lock_path(), FileLock::Wait::no);
  }
  write_file(path_, header_of(source, base) + *source.text, Sync::no);
}

void RecoveryCopy::discard() {
  writing_.reset();
  followed_.reset();
  failure_.clear();
  if (!lock_) return;
  std::error_code ignored;
  fs::remove(path_, ignored);
  fs::remove(lock_path(), ignored);
  lock_.reset();
}

}  // namespace heapbeat::session
