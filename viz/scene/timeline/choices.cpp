#include <algorithm>
#include <ranges>
#include <string>
#include <vector>

#include "scene/timeline/parts.hpp"

namespace heapbeat::scene {
namespace {

struct TimeMarker {
  std::uint32_t place = 0;
  float x = 0;  // where the marker's time is on the axis
  Rect rect;
};

constexpr float marker_gap = 0.3F;

/// Moves the markers so that they do not overlap and stay inside the row. They must be sorted by time.
void spread_markers(std::vector<TimeMarker>& markers, const Rect& row) {
  float edge = row.x;
  for (TimeMarker& marker : markers) {
    marker.rect.x = std::max(marker.rect.x, edge);
    edge = marker.rect.right() + marker_gap;
  }
  edge = row.right();
  for (auto& marker : std::views::reverse(markers)) {
    marker.rect.x = std::min(marker.rect.x, edge - marker.rect.w);
    edge = marker.rect.x - marker_gap;
  }
}

}  // namespace

void draw_time_choices(Canvas& canvas, const Rect& row, const TimeAxis& axis, const Moment& moment) {
  constexpr float number_width = 1.3F;
  const Tint link = canvas.theme.link;
  const Style style{link.strong, 1, Face::bold, Align::centre};
  Rect band = row;
  band.cut_top(0.35F);

  std::vector<TimeMarker> markers;
  float total = 0;
  for (std::uint32_t place = 0; place < moment.choices.size(); ++place) {
    const Choice& choice = moment.choices[place];
    if (choice.kind != Choice::Kind::time) continue;
    const float width = number_width + canvas.width(choice.text, style) + 0.8F;
    markers.push_back({place, x_on_axis(axis, choice.time), {0, band.y, width, band.h}});
    total += width;
  }
  const float squeeze = std::clamp((row.w - marker_gap * static_cast<float>(markers.size())) / total, 0.F, 1.F);
  for (TimeMarker& marker : markers) {
    marker.rect.w *= squeeze;
    marker.rect.x = marker.x - marker.rect.w / 2;
  }
  std::ranges::stable_sort(markers, {}, &TimeMarker::x);
  spread_markers(markers, row);

  for (const TimeMarker& marker : markers) {
    canvas.dashed_line({marker.x, axis.rect.y}, {marker.x, row.y - 0.3F}, {link.strong, 0.12F});
    canvas.line({{marker.x, row.y - 0.3F}, {marker.rect.centre().x, band.y}}, {link.strong, 0.12F});
    canvas.box(marker.rect, 0.3F, link.soft, {link.strong, 0.1F});
    Rect rest = marker.rect;
    const Rect number = rest.cut_left(number_width * squeeze);
    canvas.box(number, 0.3F, link.strong);
    canvas.label(number, letter_of(marker.place), {canvas.theme.paper, 1, Face::bold, Align::centre});
    canvas.label(rest.inset(0.2F, 0), moment.choices[marker.place].text, style);
    // The dashed line takes a click too.
    canvas.target({Target::Kind::choice, {marker.x - 0.5F, axis.rect.y, 1, band.y - axis.rect.y}, marker.place});
  }
  for (const TimeMarker& marker : markers) canvas.target({Target::Kind::choice, marker.rect, marker.place});
}

}  // namespace heapbeat::scene
