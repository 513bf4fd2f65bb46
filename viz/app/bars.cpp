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
  widgets.note("[scrubber]", Widgets::Role::other);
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

/// The speed unless it is the usual one, and the score in Predict mode.
std::string status_of(const AppState& app) {
  const session::Quiz& quiz = app.session.quiz();
  std::vector<std::string> parts;
  if (app.speed != 1) parts.push_back(words::text("window.speed", {{"speed", fmt::to_string(app.speed)}}));
  if (quiz.is_on)
    parts.push_back(words::text("window.score", {{"right", quiz.right_answers()}, {"answers", quiz.answers()}}));
  return fmt::to_string(fmt::join(parts, "   "));
}

}  // namespace

scene::Rect draw_top_bar(Widgets& widgets, AppState& app, const scene::Rect& rect) {
  widgets.begin_bar("top", rect);
  draw_buttons(widgets, app, {"lessons"});
  scene::Rect header = rect;
  header.cut_left(ImGui::GetCursorPosX());
  // A mode that is on stays in sight.
  Names tools{"try", "edit", "more"};
  if (app.session.has_real_threads() && !app.session.run().scenario().is_heap_only)
    tools.insert(tools.begin(), "simulated");
  if (app.session.is_scheduling()) tools.insert(tools.begin(), "be_scheduler");
  if (app.session.variation()) tools.insert(tools.begin(), "compare");
  if (buttons_width(widgets, tools) > header.w + group_gap * widgets.em()) tools.erase(tools.begin());
  header.cut_right(buttons_width(widgets, tools));
  ImGui::SetCursorPosX(header.right() - rect.x + group_gap * widgets.em() - 1);
  draw_buttons(widgets, app, tools);
  ImGui::Dummy({});
  Widgets::end_bar();
  return header;
}

void draw_transport_bar(Widgets& widgets, AppState& app, const scene::Rect& rect) {
  widgets.begin_bar("transport", rect);
  draw_buttons(widgets, app, {"back", app.session.playback().is_playing() ? "pause" : "play", "step"});
  Names details{"by_story", "by_operation", "by_line"};
  if (app.session.playback().detail == session::Detail::script) details.emplace_back("by_script");
  if (is_narrow(widgets)) details.clear();  // the View dialog has them too
  const std::string status = status_of(app);
  const std::string label = details.empty() ? "" : words::text("window.detail");
  const float texts =
      ImGui::CalcTextSize((status + label).c_str()).x + 2 * ImGui::GetStyle().ItemSpacing.x + group_gap * widgets.em();
  draw_scrubber(
      widgets, app,
      ImGui::GetContentRegionAvail().x - buttons_width(widgets, details) - texts + ImGui::GetStyle().ItemSpacing.x);
  ImGui::SameLine(0, group_gap * widgets.em());
  widgets.text(status, widgets.theme().link.strong);
  ImGui::SameLine(0, group_gap * widgets.em());
  widgets.text(label, widgets.theme().quiet.strong);
  ImGui::SameLine();
  draw_buttons(widgets, app, details);
  ImGui::Dummy({});
  Widgets::end_bar();
}

}  // namespace heapbeat::app
