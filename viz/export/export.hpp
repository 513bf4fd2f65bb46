#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "scene/view.hpp"
#include "session/session.hpp"

namespace heapbeat::exports {

struct Pixels {
  int width = 0;
  int height = 0;
};

/// A copy of the viewer's position in a session, which an export can step through without moving the viewer.
struct Viewpoint {
  explicit Viewpoint(const session::Session& session);

  session::Playback playback;
  std::optional<session::Variation> variation;
  std::filesystem::path file;  // the scenario's file, if it has one
};

/// What to export. Steps count from 0, where the window opens. With no steps given, a still shows the viewpoint's step.
struct Request {
  std::string output;  // the file to write; its extension chooses the format
  std::optional<std::uint64_t> from;
  std::optional<std::uint64_t> to;
  std::optional<Pixels> size;
  std::optional<scene::Panel> panel;
  scene::View view;
  std::string theme = "light";
  bool is_worksheet = false;
};

/// Writes the whole file or nothing, and reports progress to the current Job. Throws std::runtime_error on failure.
void write_export(const Request& request, Viewpoint viewpoint);

}  // namespace heapbeat::exports
