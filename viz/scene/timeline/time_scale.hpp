#pragma once

// Which stretch of time the timeline shows. It follows from the present alone.

#include "scene/panels.hpp"

namespace heapbeat::scene {

/// The least of 1s, 2s, 5s, 10s, 15s, 20s, 30s, 1min and so on, in both directions, that is at least this long.
Nanos round_span(double nanos);

TimeAxis choose_time_axis(const Rect& rect, const Moment& moment, const TimeZoom& zoom);

inline Nanos end_of(const TimeAxis& axis) { return deadline_after(axis.from, axis.span); }
inline bool is_on_axis(const TimeAxis& axis, Nanos time) { return time >= axis.from && time <= end_of(axis); }

/// A time outside the axis goes to its nearer end.
inline float x_on_axis(const TimeAxis& axis, Nanos time) {
  const std::chrono::duration<double, std::nano> passed = std::clamp(time, axis.from, end_of(axis)) - axis.from;
  return axis.rect.x + axis.rect.w * static_cast<float>(passed / axis.span);
}

/// How many nanoseconds this many ems stand for.
inline double nanos_across(const TimeAxis& axis, float ems) {
  return static_cast<double>(axis.span.count()) * static_cast<double>(ems / std::max(axis.rect.w, ems));
}

}  // namespace heapbeat::scene
