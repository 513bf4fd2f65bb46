#pragma once

// Chooses the stretch of time that the timeline shows. It keeps no state between frames.

#include "scene/panels.hpp"

namespace heapbeat::scene {

/// Rounds a duration up to a round one: ..., 500ms, 1s, 2s, 5s, 10s, 15s, 20s, 30s, 1min and so on.
Nanos round_span(double nanos);

TimeAxis choose_time_axis(const Rect& rect, const Moment& moment, const TimeZoom& zoom);

inline Nanos end_of(const TimeAxis& axis) { return deadline_after(axis.from, axis.span); }
inline bool is_on_axis(const TimeAxis& axis, Nanos time) { return time >= axis.from && time <= end_of(axis); }

/// The x position of a time. Times outside the axis are clamped to its ends.
inline float x_on_axis(const TimeAxis& axis, Nanos time) {
  const std::chrono::duration<double, std::nano> passed = std::clamp(time, axis.from, end_of(axis)) - axis.from;
  return axis.rect.x + axis.rect.w * static_cast<float>(passed / axis.span);
}

/// How many nanoseconds this many ems stand for.
inline double nanos_across(const TimeAxis& axis, float ems) {
  return static_cast<double>(axis.span.count()) * static_cast<double>(ems / std::max(axis.rect.w, ems));
}

}  // namespace heapbeat::scene
