#include "cli/transcript.hpp"

#include <fmt/format.h>

#include "cli/terminal_text.hpp"
#include "words/caption.hpp"

namespace heapbeat::cli {

Transcript::Transcript(const format::Scenario& scenario, bool is_live, report::Output& output, play::Audience& next)
    : scenario_{scenario},
      is_live_{is_live},
      out_{output},
      next_{next},
      idle_folder_{[this](const trace::Event& event) { write(event); }} {}

void Transcript::on_event(const trace::Event& event, const trace::State& /*state*/) { idle_folder_.take(event); }

void Transcript::write(const trace::Event& event) {
  state_.apply(event);
  if (!event.is_step) return;
  const words::Naming naming{scenario_, state_, is_live_};
  const std::lock_guard lock{mutex_};
  if (!scenario_.is_heap_only) out_ << fmt::format("{:>8}  ", naming.time(state_.now));
  out_ << one_line(caption(event, naming, notes_)) << "\n";
}

bool Transcript::wants_more() {
  const std::lock_guard lock{mutex_};
  if (is_live_) out_.flush();
  return !out_.has_failed() && next_.wants_more();
}

}  // namespace heapbeat::cli
