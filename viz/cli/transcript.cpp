#include "cli/transcript.hpp"

#include <fmt/format.h>

#include "cli/terminal_text.hpp"
#include "format/limits.hpp"
#include "words/caption.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::cli {
namespace {

/// The transcript stops at this size, because a run within the player's limits can still have gigabytes of captions.
constexpr std::size_t most_transcript_bytes = 100 * format::limits::mebibyte;

}  // namespace

Transcript::Transcript(const format::Scenario& scenario, bool is_live, report::Output& output, play::Listener& next)
    : scenario_{scenario},
      is_live_{is_live},
      out_{output},
      next_{next},
      idle_folder_{[this](const trace::Event& event) { write(event); }} {}

void Transcript::on_event(const trace::Event& event, const trace::State& /*state*/) { idle_folder_.take(event); }

void Transcript::write(const trace::Event& event) {
  if (bytes_written_ >= most_transcript_bytes) return;
  state_.apply(event);
  if (!event.is_step) return;
  const words::Naming naming{scenario_, state_, is_live_};
  const std::lock_guard lock{mutex_};
  const std::string time = scenario_.is_heap_only ? "" : fmt::format("{:>8}  ", naming.time(state_.now));
  const std::string line = one_line(caption(event, naming, notes_));
  out_ << time << line << "\n";
  bytes_written_ += time.size() + line.size() + 1;
  if (bytes_written_ >= most_transcript_bytes)
    out_ << words::text("transcript.cut", {{"mebibytes", most_transcript_bytes / format::limits::mebibyte}}) << "\n";
}

bool Transcript::wants_more() {
  const std::lock_guard lock{mutex_};
  if (is_live_) out_.flush();
  return !out_.has_failed() && next_.wants_more();
}

}  // namespace heapbeat::cli
