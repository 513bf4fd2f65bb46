#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "session/pairing.hpp"
#include "session/run.hpp"
#include "trace/cursor.hpp"

namespace heapbeat::session {

/// The numbered steps that a viewer can go through: those of one run, or the beats of two side by side.
class Track {
 public:
  struct Side {
    std::shared_ptr<Run> run;
    trace::Cursor cursor;
  };

  /// `twin` is the second run of a side-by-side comparison, or null.
  Track(const std::shared_ptr<Run>& run, const std::shared_ptr<Run>& twin);

  /// Pairs up newly recorded steps, and tells each run where the viewer is so that it can record further.
  void refresh();

  /// The first step that can be viewed: the end of the set-up, or later if older steps were dropped.
  std::uint64_t first_step() const;
  std::uint64_t last_step() const;
  std::uint64_t step() const { return pairing_ ? beat_ : main().cursor.step(); }
  bool is_complete() const { return pairing_ ? pairing_->is_complete() : main().run->recording().is_complete(); }

  void seek(std::uint64_t step);
  std::uint64_t next_stop(Detail detail) const;
  std::uint64_t previous_stop(Detail detail) const;
  bool is_in_story() const;
  std::uint64_t step_at(Nanos time) const;

  const Side& main() const { return sides_.front(); }
  const std::vector<Side>& sides() const { return sides_; }
  const Pairing* pairing() const { return pairing_ ? &*pairing_ : nullptr; }

  /// Whether this side advanced at the current beat, rather than waiting for the other side.
  bool has_just_stepped(std::size_t side) const;

  /// The first beat at which the two runs differ. A difference during the set-up is reported at the set-up's end.
  std::optional<std::uint64_t> first_difference() const;

 private:
  std::uint64_t next_in_story() const;
  std::uint64_t previous_in_story() const;

  std::vector<Side> sides_;
  std::optional<Pairing> pairing_;
  std::uint64_t beat_ = 0;
};

}  // namespace heapbeat::session
