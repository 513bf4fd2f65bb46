#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "play/labels.hpp"
#include "scene/threads/card.hpp"
#include "scene/timeline/parts.hpp"
#include "support/enum_names.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::scene {
namespace {

using trace::Lanes;
using Doing = Lanes::Doing;

constexpr float tick_pitch = 0.55F;  // of the bars that stand for runs too short to see
constexpr std::size_t most_ticks = 4;

words::Role role_when(Doing doing) {
  switch (doing) {
    case Doing::leader: return words::Role::leader;
    case Doing::deposed: return words::Role::deposed;
    case Doing::blocked: return words::Role::blocked;
    case Doing::running: return words::Role::running;
    default: return words::Role::follower;
  }
}

/// Candidate labels for the task runs in a span, the most detailed first.
std::vector<std::string> run_labels(const Lanes::Span& span, const Moment& moment) {
  const trace::TaskId task = span.starts.empty() ? span.task : span.starts.front().task;
  if (task == trace::no_task) return {};
  const std::string name = moment.naming().label(task);
  if (span.runs > 1) {
    const words::Blanks blanks{{"task", name}, {"count", span.runs}, {"more", span.runs - 1}};
    const bool is_one_task = std::cmp_equal(std::ranges::count(span.starts, task, &Lanes::Start::task), span.runs);
    return {words::text(is_one_task ? "timeline.burst_of" : "timeline.burst_from", blanks),
            words::text("timeline.burst", blanks), words::text("timeline.burst_short", blanks)};
  }
  if (span.has_failure) return {words::text("timeline.failed", {{"task", name}}), name};
  if (span.doing == Doing::blocked) return {words::text("timeline.blocked", {{"task", name}}), name};
  const Nanos late = span.starts.empty() ? Nanos{} : span.starts.front().at - span.starts.front().due;
  if (late <= (moment.is_live ? std::chrono::milliseconds{5} : Nanos{})) return {name};
  return {words::text("timeline.late", {{"task", name}, {"time", moment.naming().time(late)}}), name};
}

/// Draws one lane: first its bars, then the runs that are too short for a bar, and then the labels, from left to right.
class LaneView {
 public:
  LaneView(Canvas& canvas, const Rect& row, const TimeAxis& axis, const Moment& moment)
      : canvas_{canvas}, row_{row}, axis_{axis}, moment_{moment}, size_{std::clamp(row.h * 0.5F, 1.F, 1.2F)} {}

  void draw(const std::vector<Lanes::Span>& spans, trace::Slot slot, std::vector<PlacedStart>& starts) {
    for (const Lanes::Span& span : spans) {
      if (!span.is_folded) draw_bar(span);
    }
    const std::optional<Label> timer = slot == trace::nobody ? std::nullopt : draw_timer(slot);
    std::vector<Label> labels;
    float ticks_end = row_.x - 1;
    for (const Lanes::Span& span : spans) {
      const float left = x_on_axis(axis_, span.from);
      if (span.is_folded && span.runs > 0) {
        ticks_end = draw_ticks(span, left, left < ticks_end, starts);
        labels.push_back({left, ticks_end, row_.right(), run_labels(span, moment_), tint_of(span).strong, true});
      } else if (!span.is_folded) {
        for (const Lanes::Start& start : span.starts) starts.push_back({start, {left + 0.1F, row_.bottom()}});
        labels.push_back(label_of_bar(span, left, std::max(left, ticks_end)));
      }
      if (span.has_failure)
        failures_.push_back(span.is_folded ? std::max(left, ticks_end - tick_pitch / 2) : x_on_axis(axis_, span.to));
    }
    if (timer) labels.push_back(*timer);
    draw_labels(labels);
    for (const float x : failures_) {
      canvas_.polygon(
          {{x - 0.35F, row_.y}, {x + 0.35F, row_.y}, {x + 0.35F, row_.y + 0.7F}, {x - 0.35F, row_.y + 0.7F}},
          canvas_.theme.danger.strong);
      draw_icon(canvas_, Icon::cross, {x, row_.y + 0.35F}, 0.6F, canvas_.theme.paper);
    }
  }

 private:
  struct Label {
    float begins = 0;  // where the thing that it names begins
    float from = 0;
    float to = 0;
    std::vector<std::string> texts;  // the most detailed first
    Color color;
    bool is_run = false;
    bool is_on_bar = false;
  };

  Tint tint_of(const Lanes::Span& span) const {
    const trace::TaskId task = span.starts.empty() ? span.task : span.starts.front().task;
    const bool is_run = task != trace::no_task && (span.is_folded || span.doing == Doing::running);
    return is_run ? tint_of_task(task, moment_, canvas_.theme) : look_of(role_when(span.doing), canvas_.theme).tint;
  }

  void draw_bar(const Lanes::Span& span) {
    const float left = x_on_axis(axis_, span.from);
    const Rect bar{left + 0.05F, row_.y, x_on_axis(axis_, span.to) - left - 0.1F, row_.h};
    if (span.doing != Doing::absent && span.doing != Doing::other)
      canvas_.box(bar, 0.15F, span.doing == Doing::running ? tint_of(span).strong : tint_of(span).soft);
  }

  Label label_of_bar(const Lanes::Span& span, float left, float from) const {
    const bool is_run = span.doing == Doing::running;
    Label label{left,
                from,
                x_on_axis(axis_, span.to),
                run_labels(span, moment_),
                is_run ? canvas_.theme.paper : tint_of(span).strong,
                is_run,
                true};
    // Without that rule every waiter sets a timer, and none is the leader in the usual sense.
    const bool is_false_leader = span.doing == Doing::leader && moment_.scenario.without.has(Rule::single_leader);
    const bool has_role = span.doing != Doing::absent && span.doing != Doing::other && !is_false_leader;
    if (label.texts.empty() && has_role) label.texts.push_back(words::text_for("role", name_of(role_when(span.doing))));
    return label;
  }

  /// Returns the x at which they end. In a crowd, one tick stands for all the runs.
  float draw_ticks(const Lanes::Span& span, float x, bool is_crowded, std::vector<PlacedStart>& starts) {
    const std::size_t ticks = std::min(span.starts.size(), is_crowded ? 1 : most_ticks);
    x = std::min(x, row_.right() - tick_pitch * static_cast<float>(ticks));
    for (std::size_t run = 0; run < span.starts.size(); ++run) {
      if (run < ticks) {
        if (!is_crowded) canvas_.box({x - 0.08F, row_.y, tick_pitch + 0.08F, row_.h}, 0, canvas_.theme.paper);
        canvas_.box({x, row_.y, tick_pitch - 0.1F, row_.h}, 0.1F,
                    tint_of_task(span.starts[run].task, moment_, canvas_.theme).strong);
        x += tick_pitch;
      }
      starts.push_back({span.starts[run], {x - tick_pitch / 2, row_.bottom()}});
    }
    return x;
  }

  /// Draws a line from now to when the thread's wait on the queue or in a call times out. Returns its label.
  std::optional<Label> draw_timer(trace::Slot slot) {
    const trace::ThreadState& thread = moment_.state.threads[slot];
    const bool is_sleep = thread.activity == trace::Activity::sleeping || thread.activity == trace::Activity::working;
    if (!play::has_timer(thread) || is_sleep || thread.deadline < axis_.from) return std::nullopt;
    const Color color = look_of(words::role_of(moment_.state, slot), canvas_.theme).tint.strong;
    const Vec from{x_on_axis(axis_, moment_.now), row_.bottom() - 0.1F};
    const Vec to{x_on_axis(axis_, thread.deadline), from.y};
    if (to.x - from.x > 0.3F) canvas_.dashed_line(from, to, {color, 0.16F});
    const std::string text = words::text("timeline.timer", {{"time", moment_.naming().time(thread.deadline)}});
    const float width = canvas_.width(text, {.size = size_}) + 0.6F;
    if (is_on_axis(axis_, thread.deadline)) {
      canvas_.line({{to.x, row_.y + 0.1F}, {to.x, row_.bottom()}}, {color, 0.2F});
      if (to.x + width < row_.right()) return Label{to.x, to.x, row_.right(), {text}, color};
    }
    const float left = std::max(from.x, to.x - width);
    return Label{left, left, to.x, {text}, color};
  }

  /// The name of a short run goes after it, over whatever follows, as far as the next run.
  void draw_labels(const std::vector<Label>& labels) {
    float free_from = row_.x - 1;
    for (auto label = labels.begin(); label != labels.end(); ++label) {
      const bool covers = label->is_run && !label->is_on_bar;
      const auto is_obstacle = [&](const Label& it) {
        return it.is_run && (!it.is_on_bar || it.begins > label->from + 0.3F);
      };
      const auto next = std::find_if(std::next(label), labels.end(), is_obstacle);
      float from = std::max(label->from, free_from + (label->is_run ? 0 : 0.9F)) + 0.25F;
      for (const float x : failures_) from = std::abs(from - x) < 0.5F ? x + 0.5F : from;
      const float to = std::min(label->to, next == labels.end() ? row_.right() : next->begins) - 0.2F;
      const Style style{label->color, size_, label->is_run ? Face::bold : Face::regular};
      const auto text = std::ranges::find_if(
          label->texts, [&](const std::string& it) { return canvas_.width(it, style) <= to - from; });
      if (text == label->texts.end()) continue;
      const float width = canvas_.width(*text, style) + 0.01F;
      const Rect place = Rect::around({from + width / 2, row_.centre().y - 0.05F}, width, size_ * 1.05F);
      if (covers) canvas_.box(place.inset(-0.2F, -0.03F), 0.2F, canvas_.theme.paper);
      canvas_.label(place, *text, style);
      free_from = place.right() + 0.2F;
    }
  }

  Canvas& canvas_;
  const Rect row_;
  const TimeAxis& axis_;
  const Moment& moment_;
  const float size_;
  std::vector<float> failures_;  // where runs ended by throwing
};

}  // namespace

void draw_lane(Canvas& canvas, const Rect& row, const TimeAxis& axis, const Moment& moment,
               const std::vector<Lanes::Span>& spans, trace::Slot slot, std::vector<PlacedStart>& starts) {
  LaneView{canvas, row, axis, moment}.draw(spans, slot, starts);
}

}  // namespace heapbeat::scene
