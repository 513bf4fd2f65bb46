#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "scene/view.hpp"
#include "session/session.hpp"

namespace heapbeat::exports {

struct Pixels {
  int width = 0;
  int height = 0;
};

/// A copy of a viewer's place in a session's runs.
struct Viewpoint {
  explicit Viewpoint(const session::Session& session);

  std::shared_ptr<session::Quiz> quiz;
  session::Playback playback;
  std::optional<session::Variation> variation;
  std::filesystem::path file;  // the scenario's, if it has one
};

/// Steps count from 0, where the window opens. With none, a format that holds one step shows the viewpoint's.
struct Request {
  std::string output;  // its ending chooses the format
  std::optional<std::uint64_t> from;
  std::optional<std::uint64_t> to;
  std::optional<Pixels> size;
  std::optional<scene::Panel> panel;
  scene::View view;
  std::string theme = "light";
  bool is_worksheet = false;
};

/// Writes the whole file or nothing, and tells its job the progress. Throws std::runtime_error with the cause.
void write_export(const Request& request, Viewpoint viewpoint);

}  // namespace heapbeat::exports
