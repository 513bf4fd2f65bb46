#include "app/dialogs/dialog.hpp"

#include <algorithm>

#include <imgui_internal.h>

#include "app/app_state.hpp"
#include "app/backend/gl.hpp"
#include "app/backend/imgui_version.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

/// Draws the title and the Close button. Returns whether the button was pressed.
bool draw_dialog_title(Widgets& widgets, const Dialog& dialog) {
  const std::string& close = words::text("window.close");
  ImGui::AlignTextToFramePadding();
  const float place =
      ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - widgets.button_width(close) * widgets.em();
  widgets.paragraph(dialog.title, widgets.theme().accent.strong, place);
  ImGui::SameLine(place);
  ImGui::PushItemFlag(ImGuiItemFlags_NoNavDefaultFocus, true);
  const bool is_closed = widgets.button(close);
  ImGui::PopItemFlag();
  ImGui::Separator();
  return is_closed;
}

}  // namespace

void focus_on_opening() {
  if (!ImGui::IsWindowAppearing()) return;
  ImGui::SetFocusID(ImGui::GetItemID(), ImGui::GetCurrentWindow());
  keep_and_show_focus();
  ImGui::SetScrollHereY();
}

void draw_dialog(Widgets& widgets, AppState& app, const std::optional<KeyPress>& key) {
  // A new id each time, so that no size or focus is left over from the last dialog.
  const auto id = [&] { return "dialog " + std::to_string(app.dialogs_shown); };
  const bool is_new = app.next_dialog != nullptr;
  if (is_new) {
    app.dialog = std::move(app.next_dialog);
    ++app.dialogs_shown;
    app.session.playback().pause();
    app.await_focus();
    ImGui::OpenPopup(id().c_str());
  }
  if (!app.dialog) return;

  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const scene::Vec size = app.dialog->size * widgets.em();
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({size.x, size.y});
  ImGui::SetNextWindowSizeConstraints({}, {screen.x * 0.96F, screen.y * 0.96F});
  bool stays = ImGui::BeginPopupModal(
      id().c_str(), nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
  if (stays) {
    ImGui::GetCurrentContext()->DimBgRatio = 1;  // no fade-in, which would need extra frames
    if (!is_new && key == KeyPress{GLFW_KEY_ENTER} && !ImGui::IsAnyItemActive()) press_focused_item();
    const bool is_dismissed = std::exchange(app.is_dialog_dismissed, false) || key == KeyPress{GLFW_KEY_ESCAPE};
    const bool is_closed = draw_dialog_title(widgets, *app.dialog) || (!is_new && is_dismissed);
    stays = app.dialog->draw(widgets, app) && !is_closed;
    if (!stays) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
  if (!stays) app.dialog.reset();
}

}  // namespace heapbeat::app
