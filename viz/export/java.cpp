#include <stdexcept>

#include "export/formats.hpp"
#include "play/play.hpp"
#include "support/job.hpp"
#include "words/catalogue.hpp"
#include "words/code/program.hpp"

namespace heapbeat::exports {

std::string render_java(Storyboard& board) {
  constexpr std::size_t most_steps = 1000;  // Java allows a method 64 kB of code
  const format::Scenario& scenario = board.playback().track().main().run->scenario();
  if (scenario.steps.size() > most_steps)
    throw std::runtime_error{words::text("export.too_long_for_java", {{"most", most_steps}})};

  struct Cancellable final : play::ResultListener {
    bool wants_more() override { return Job::yield(); }
  } listener;
  const Nanos end = play::play(scenario, {}, listener).end.now;
  Job::checkpoint();
  return words::java_file(scenario, board.output.stem().string(), end);
}

}  // namespace heapbeat::exports
