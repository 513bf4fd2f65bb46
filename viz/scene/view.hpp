#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>

#include "format/scenario.hpp"
#include "heapbeat/task_heap.hpp"
#include "trace/event.hpp"

namespace heapbeat::scene {

/// Which part of a large tree is shown.
struct Camera {
  int depth = 0;        // the level of the top row
  double centre = 0.5;  // from 0 at the tree's left edge to 1 at its right

  bool operator==(const Camera&) const = default;
};

/// Which part of the run the timeline shows.
struct TimeZoom {
  Nanos span{};               // 0 lets the timeline choose
  std::optional<Nanos> from;  // the time at the left edge; if empty, the axis follows the clock
};

enum class Panel : std::uint8_t { heap, threads, code, timeline, program };
using PanelSet = std::array<bool, 5>;

/// How the viewer has chosen to look at a run.
struct View {
  Camera camera;
  TimeZoom time_zoom;
  PanelSet hidden{};
  std::optional<Panel> maximised;
  std::optional<format::Focus> focus;    // in place of the run's own
  bool shows_source = false;             // the code panel has the C++ rather than the outline
  bool is_breaking = false;              // lines that can be struck out are marked
  trace::Slot followed = trace::nobody;  // the thread pinned in the code panel; by default, the acting one
  bool is_camera_chosen = false;         // otherwise it returns to the head after each sift
  bool follows_sift = true;              // the camera tracks the sift, until the viewer moves it in a step
  std::uint32_t hovered = no_index;
  bool is_hovering_tree = false;  // only then may the array scroll to the hovered entry

  void look_through(Camera chosen) {
    camera = chosen;
    is_camera_chosen = true;
    follows_sift = false;
  }

  /// Zooms in by `levels`, or out if negative. `at` is the fixed point, from -0.5 (left edge) to 0.5 (right edge).
  void zoom(int levels, double at) {
    const int depth = std::clamp(camera.depth + levels, 0, 30);
    look_through({depth, camera.centre + std::ldexp(at, -camera.depth) - std::ldexp(at, -depth)});
  }

  void pan(double widths) { look_through({camera.depth, camera.centre + std::ldexp(widths, -camera.depth)}); }
};

}  // namespace heapbeat::scene
