// What a viewer waits for, measured with no window.

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "bench/inputs.hpp"
#include "bench/measure.hpp"
#include "bench/sections.hpp"
#include "bench/table.hpp"
#include "play/random.hpp"
#include "support/viewing.hpp"

namespace heapbeat::bench {
namespace {

double seconds_to_draw(const session::Session& session) {
  return seconds_for([&] { viewing::draw(session.playback().moment(), {1920, 1080}); });
}

/// Of frames in the middle of each of so many steps.
std::vector<double> frame_times(const std::string& scenario, std::uint64_t skipped_steps) {
  session::Session session{{"bench.yaml", scenario}, false, Job::Pump::thread};
  session::Playback& playback = session.playback();
  playback.detail = session::Detail::line;
  while (session.run().is_setting_up()) std::this_thread::yield();
  playback.seek(playback.first_step() + skipped_steps);
  viewing::settle(session);
  while (session.run().job().is_runnable()) std::this_thread::yield();
  std::vector<double> times;
  while (times.size() < 200) {
    playback.step_forward();
    session.advance(0.25);
    times.push_back(median_of(5, [&] { return seconds_to_draw(session); }));
  }
  return times;
}

}  // namespace

void frame_section() {
  const double small = median(frame_times(pending_tasks(31, 2), 0));
  const std::string large = pending_tasks(1'000'000, 64);
  print_row("building a frame, 1,000,000 tasks and 64 workers", {median(frame_times(large, 0))},
            {"31 tasks, 2 workers", small}, at_most(2));
  print_row("the same, 1,000,000 steps later", {median(frame_times(large, 1'000'000))}, {"31 tasks, 2 workers", small},
            at_most(2));
}

void seek_section() {
  session::Session session = viewing::recorded(periodic_tasks(100'000, 10'000, 16));
  session::Playback& playback = session.playback();
  if (session.run().recording().end().events < 10'000'000) throw std::logic_error{"the run is too short"};
  play::Random random{1};
  std::vector<double> seeks;
  std::vector<double> steps_back;
  while (seeks.size() < 300) {
    const std::uint64_t step = playback.first_step() + random.next() % (playback.last_step() - playback.first_step());
    seeks.push_back(seconds_for([&] { playback.seek(step); }) + seconds_to_draw(session));
    steps_back.push_back(seconds_for([&] { playback.step_back(); }) + seconds_to_draw(session));
  }
  print_row("a seek in 10M events with 100,000 pending, worst of 300", {quantile(seeks, 1)}, one_frame, at_most(1));
  print_row("a step back there, worst of 300", {quantile(steps_back, 1)}, one_frame, at_most(1));
}

void edit_section() {
  std::vector<double> what_ifs;
  std::vector<double> edits;
  for (const lessons::Lesson& lesson : lessons::all()) {
    const auto seconds_to = [&](auto change) {
      return median_of(3, [&] {
        session::Session session = viewing::recorded(lesson.source());
        const Stopwatch watch;
        change(session);
        while (session.playback().destination() != session.playback().step()) session.advance(0);
        return watch.seconds() + seconds_to_draw(session);
      });
    };
    what_ifs.push_back(seconds_to([](session::Session& session) {
      session.what_if(session.run().scenario().is_heap_only ? "insert: 4" : "{schedule: extra, delay: 1s}");
    }));
    edits.push_back(seconds_to([](session::Session& session) {
      session.edit(*session.source().text + "\n# edited\n", session::Document::Change::other);
    }));
  }
  print_row("a what-if, slowest lesson", {quantile(what_ifs, 1)}, one_frame, at_most(1));
  print_row("an edit, slowest lesson", {quantile(edits, 1)}, one_frame, at_most(1));
}

}  // namespace heapbeat::bench
