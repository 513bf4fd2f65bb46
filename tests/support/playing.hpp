#pragma once

// For tests that play scenarios and look at what was recorded.

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "format/load.hpp"
#include "play/play.hpp"
#include "trace/cursor.hpp"
#include "trace/recording.hpp"

namespace heapbeat::playing {

inline const std::filesystem::path cases_folder = HEAPBEAT_SOURCE_DIR "/tests/conformance/cases";

/// The one case in which the JDK's own heap gets out of order.
inline constexpr std::string_view overflowing_case = "huge-period";

inline std::vector<std::string> case_names() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator{cases_folder}) {
    if (entry.path().extension() == ".yaml") names.push_back(entry.path().stem().string());
  }
  std::ranges::sort(names);
  return names;
}

inline std::string case_text(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream{cases_folder / (name + ".yaml")}.rdbuf();
  return text.str();
}

class Recorder : public play::Listener {
 public:
  explicit Recorder(std::size_t cap_bytes = trace::Recording::default_cap_bytes) : recording{cap_bytes} {}

  void on_event(const trace::Event& event, const trace::State& state) override { recording.on_event(event, state); }

  play::Playthrough play(const std::string& text, const play::Options& options = {}) {
    scenario_ = format::load(text, "test.yaml");
    return play::play(scenario_, options, *this);
  }

  /// Those that the recording still holds.
  std::vector<trace::Event> events() const {
    std::vector<trace::Event> all;
    trace::EventReader reader{recording};
    while (const trace::Event* event = reader.at(recording.begin().events + all.size())) all.push_back(*event);
    return all;
  }

  trace::Recording recording;

 private:
  format::Scenario scenario_;  // a playthrough points into it
};

}  // namespace heapbeat::playing
