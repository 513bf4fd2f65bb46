#include "app/frame.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "app/backend/painter.hpp"
#include "app/commands.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

using Names = std::vector<std::string_view>;

constexpr float group_gap = 0.9F;
constexpr float button_gap = 0.2F;

/// Draws a group of command buttons. The next widget goes on the same line.
void draw_buttons(Widgets& widgets, AppState& app, const Names& names) {
  for (const std::string_view name : names) {
    // Play and Pause replace each other, so a fixed width keeps the other buttons from moving.
    command_button(widgets, app, name, name == "play" || name == "pause" ? 4 : 0);
    ImGui::SameLine(0, widgets.em() * (name == names.back() ? group_gap : button_gap));
  }
}

float buttons_width(const Widgets& widgets, const Names& names) {
  float width = names.empty() ? 0 : group_gap - button_gap;
  for (const std::string_view name : names)
    width += widgets.button_width(words::text_for("control", name)) + button_gap;
  return width * widgets.em();
}

void draw_scrubber(Widgets& widgets, AppState& app, float width) {
  session::Playback& playback = app.session.playback();
  const float knob = 0.5F * widgets.em();
  const std::uint64_t first = playback.first_step();
  const auto span = static_cast<double>(std::max(playback.last_step(), first + 1) - first);
  ImGui::InvisibleButton("scrubber", {std::max(width, 3 * knob), ImGui::GetFrameHeight()});
  widgets.note("[scrubber]");
  const float left = ImGui::GetItemRectMin().x + knob;
  const float right = ImGui::GetItemRectMax().x - knob;
  const float middle = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
  if (ImGui::IsItemActive()) {
    const double part = std::clamp((ImGui::GetIO().MousePos.x - left) / (right - left), 0.F, 1.F);
    playback.seek(std::min(playback.last_step(), first + static_cast<std::uint64_t>(std::llround(part * span))));
  }
  const std::uint64_t step = std::max(playback.step(), first) - first;
  if (ImGui::IsItemActive() || (ImGui::IsItemHovered() && widgets.has_pointer_rested())) {
    const bool is_complete = playback.track().is_complete();
    widgets.tooltip(words::text(is_complete ? "window.position" : "window.position_open",
                                {{"step", step}, {"steps", playback.last_step() - first}}));
  }

  const float x = scene::mix(left, right, static_cast<float>(static_cast<double>(step) / span));
  const ImU32 accent = packed(widgets.theme().accent.strong);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddLine({left, middle}, {right, middle}, packed(widgets.theme().rule), knob * 0.6F);
  list.AddLine({left, middle}, {x, middle}, accent, knob * 0.6F);
  list.AddCircleFilled({x, middle}, knob, accent);
}

void draw_speed(Widgets& widgets, AppState& app, float width) {
  command_button(widgets, app, "slower");
  const std::string speed = words::text("window.speed", {{"speed", fmt::to_string(app.speed)}});
  ImGui::SameLine(0, 0);
  const float start = ImGui::GetCursorPosX();
  ImGui::SetCursorPosX(start + (width - ImGui::CalcTextSize(speed.c_str()).x) / 2);
  widgets.text(speed);
  ImGui::SameLine(start + width);
  draw_buttons(widgets, app, {"faster"});
}

}  // namespace

scene::Rect draw_top_bar(Widgets& widgets, AppState& app, const scene::Rect& rect) {
  widgets.begin_bar("top", rect);
  draw_buttons(widgets, app, {"lessons", "next_lesson", "file"});
  scene::Rect header = rect;
  header.cut_left(ImGui::GetCursorPosX());
  const Names runtimes = app.session.run().scenario().is_heap_only ? Names{} : Names{"simulated", "real_threads"};
  const Names changes{"what_if", "edit"};
  header.cut_right(buttons_width(widgets, runtimes) + buttons_width(widgets, changes));
  ImGui::SetCursorPosX(header.right() - rect.x + group_gap * widgets.em() - 1);
  draw_buttons(widgets, app, runtimes);
  draw_buttons(widgets, app, changes);
  ImGui::Dummy({});
  Widgets::end_bar();
  return header;
}

void draw_transport_bar(Widgets& widgets, AppState& app, const scene::Rect& rect) {
  widgets.begin_bar("transport", rect);
  draw_buttons(widgets, app, {"restart", "back", app.session.playback().is_playing() ? "pause" : "play", "step"});
  widgets.text(words::text("window.step_by"), widgets.theme().quiet.strong);
  ImGui::SameLine();
  draw_buttons(widgets, app, {"by_line", "by_operation", "by_script"});
  const float speed_width = 3 * widgets.em();
  const session::Quiz& quiz = app.session.quiz();
  const std::string score = words::text("window.score", {{"right", quiz.right_answers()}, {"answers", quiz.answers()}});
  const float score_width = quiz.is_on ? ImGui::CalcTextSize(score.c_str()).x + ImGui::GetStyle().ItemSpacing.x : 0;
  const Names tools{"predict", "compare", "break_it", "view", "keys"};
  const float rest =
      buttons_width(widgets, {"slower", "faster"}) + speed_width + score_width + buttons_width(widgets, tools);
  draw_scrubber(widgets, app, ImGui::GetContentRegionAvail().x - rest);
  ImGui::SameLine(0, group_gap * widgets.em());
  draw_speed(widgets, app, speed_width);
  if (score_width > 0) {
    widgets.text(score, widgets.theme().link.strong);
    ImGui::SameLine();
  }
  draw_buttons(widgets, app, tools);
  Widgets::end_bar();
}

}  // namespace heapbeat::app
