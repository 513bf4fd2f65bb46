#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "lessons/lessons.hpp"
#include "scene/view.hpp"

namespace heapbeat::exports {

struct Pixels {
  int width = 0;
  int height = 0;
};

/// Steps count from 0, where the window opens.
struct Request {
  lessons::Source source;
  std::string output;  // its ending chooses the format
  std::optional<std::uint64_t> from;
  std::optional<std::uint64_t> to;
  std::optional<Pixels> size;
  std::optional<scene::Panel> panel;
  std::string theme = "light";
  bool is_worksheet = false;
  bool stops_at_forks = false;  // they are steps while the viewer is the scheduler
};

/// Hears the part that is done, from 0 to 1. False cancels.
using OnProgress = std::function<bool(double)>;

/// Writes the whole file or nothing. Throws std::runtime_error with the cause.
void write_export(const Request& request, const OnProgress& on_progress);

}  // namespace heapbeat::exports
