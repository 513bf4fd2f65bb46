#include <string>
#include <utility>

#include <doctest/doctest.h>

#include "format/load_error.hpp"
#include "support/playing.hpp"

namespace heapbeat::play {

// Version 0.1.0 saved these. A departure counts the locks and atomics of a method, so their number must not change.
TEST_CASE("a failing run that a release saved still fails in the same way") {
  const auto replay = [](const std::string& name) {
    const std::string text = format::read_text_file(HEAPBEAT_SOURCE_DIR "/tests/scenarios/play/released/" + name);
    const Playthrough played = playing::Recorder{}.play(text);
    CHECK_MESSAGE(played.unapplied.empty(), name);
    return std::pair{played.breach.value_or(trace::Breach{}).invariant, played.runs.size()};
  };
  CHECK(replay("stranded.yaml").first == trace::Invariant::queue_has_worker);
  CHECK(replay("missed.yaml").first == trace::Invariant::shutdown_policy);
  CHECK(replay("cancel.yaml").second == 0);
}

}  // namespace heapbeat::play
