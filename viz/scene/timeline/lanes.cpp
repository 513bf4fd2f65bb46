#include <algorithm>
#include <string>
#include <vector>

#include "play/labels.hpp"
#include "scene/threads/card.hpp"
#include "scene/timeline/parts.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::scene {
namespace {

using trace::Lanes;
using Doing = Lanes::Doing;

constexpr float lowest_lane = 1.4F;
constexpr float highest_lane = 3.6F;
constexpr float narrowest_span = 0.2F;

std::string lane_name(const Lanes::Lane& lane, const format::Scenario& scenario) {
  const std::string first = play::thread_name(scenario, {.kind = lane.kind, .number = lane.first_number});
  const std::string last = play::thread_name(scenario, {.kind = lane.kind, .number = lane.last_number});
  return first == last ? last : words::text("timeline.succession", {{"first", first}, {"last", last}});
}

/// The live thread that has the lane now, or nobody.
trace::Slot thread_in(const Lanes::Lane& lane, const trace::State& state) {
  const auto found = std::ranges::find_if(state.threads, [&](const trace::ThreadState& thread) {
    return thread.activity != trace::Activity::absent && thread.kind == lane.kind && thread.number == lane.last_number;
  });
  return found == state.threads.end() ? trace::nobody : static_cast<trace::Slot>(found - state.threads.begin());
}

/// Trims `lanes` to fit `room` rows. Returns the removed lanes that the last row should summarise.
std::vector<Lanes::Lane> take_surplus(std::vector<Lanes::Lane>& lanes, std::size_t room) {
  // Script threads mostly sleep, so those that ran no task are dropped first.
  for (std::size_t i = lanes.size(); i-- > 0 && lanes.size() > room;) {
    if (lanes[i].kind != trace::ThreadKind::worker && !lanes[i].has_runs)
      lanes.erase(lanes.begin() + static_cast<std::ptrdiff_t>(i));
  }
  if (lanes.size() <= room) return {};
  std::ranges::stable_partition(lanes, &Lanes::Lane::has_runs);
  std::vector<Lanes::Lane> rest{lanes.begin() + static_cast<std::ptrdiff_t>(room - 1), lanes.end()};
  lanes.resize(room - 1);
  std::ranges::sort(lanes, {},
                    [](const Lanes::Lane& lane) { return std::pair{lane.kind != trace::ThreadKind::worker, lane.id}; });
  return rest;
}

std::string summary_of_lanes(const std::vector<Lanes::Lane>& lanes) {
  const auto running = std::ranges::count(lanes, Doing::running, &Lanes::Lane::doing);
  const auto waiting = std::ranges::count_if(
      lanes, [](const Lanes::Lane& lane) { return lane.doing >= Doing::leader && lane.doing <= Doing::blocked; });
  return words::text("timeline.rest", {{"running", running}, {"waiting", waiting}});
}

}  // namespace

std::vector<PlacedStart> draw_lanes(Canvas& canvas, Rect gutter, const TimeAxis& axis, const Moment& moment,
                                    bool has_cards) {
  const auto room = static_cast<std::size_t>(gutter.h / lowest_lane + 0.01F);
  if (!moment.lanes || room == 0) return {};
  const Lanes::Window window{.from = axis.from,
                             .to = std::min(moment.now, end_of(axis)),
                             .grain = Nanos{static_cast<std::int64_t>(nanos_across(axis, narrowest_span))},
                             .serial = moment.state.serial};
  if (window.to < window.from) return {};
  std::vector<Lanes::Lane> lanes = moment.lanes->lanes_in(window);
  std::erase_if(lanes, [&](const Lanes::Lane& lane) {
    return lane.kind != trace::ThreadKind::worker && !moment.overview.has_busy_clients && !lane.has_runs &&
           lane.doing != Doing::blocked;
  });
  const std::vector<Lanes::Lane> rest = take_surplus(lanes, room);
  const std::size_t rows = std::max(lanes.size() + !rest.empty(), std::min(room, expected_lanes(moment.overview)));
  const float pitch = std::min(highest_lane, gutter.h / static_cast<float>(rows));
  const Style name_style{canvas.theme.ink, std::clamp(pitch * 0.65F, 1.F, 1.2F), Face::bold};

  std::vector<PlacedStart> starts;
  for (const Lanes::Lane& lane : lanes) {
    const Rect name = gutter.cut_top(pitch).inset(0, 0.09F);
    const trace::Slot slot = thread_in(lane, moment.state);
    if (!has_cards) {
      const std::string all = lane_name(lane, moment.scenario);
      const std::string last = play::thread_name(moment.scenario, {.kind = lane.kind, .number = lane.last_number});
      canvas.label(name, canvas.width(all, name_style) <= name.w ? all : last, name_style);
    } else if (slot == trace::nobody) {
      canvas.label(name.inset(0.4F, 0), words::text("timeline.gone", {{"thread", lane_name(lane, moment.scenario)}}),
                   {canvas.theme.quiet.strong});
    } else {
      draw_thread_card(canvas, name, slot, moment);
    }
    const Rect row = Rect::around({axis.rect.centre().x, name.centre().y}, axis.rect.w, std::min(name.h, 2.5F));
    draw_lane(canvas, row, axis, moment, moment.lanes->spans_of(lane, window), slot, starts);
  }
  if (!rest.empty()) {
    const Rect name = gutter.cut_top(pitch);
    canvas.label(name, words::text("timeline.more", {{"count", rest.size()}}), name_style);
    canvas.label({axis.rect.x + 0.3F, name.y, axis.rect.w - 0.3F, name.h}, summary_of_lanes(rest),
                 {canvas.theme.quiet.strong});
  }
  return starts;
}

}  // namespace heapbeat::scene
