#include <fmt/format.h>

#include "app/commands.hpp"
#include "app/dialogs/dialogs.hpp"
#include "support/enum_names.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

void begin_view_row(Widgets& widgets, std::string_view label) {
  ImGui::AlignTextToFramePadding();
  widgets.text(words::text_for("view", label), widgets.theme().quiet.strong);
  widgets.go_to_column(6);
  ImGui::Dummy({});
}

}  // namespace

Dialog view_dialog() {
  const auto draw = [](Widgets& widgets, AppState& app) {
    begin_view_row(widgets, "theme");
    for (const scene::Theme& theme : scene::themes()) {
      const bool is_used = theme.name == app.settings.theme;
      ImGui::SameLine();
      if (widgets.button(words::text_for("theme", theme.name), is_used)) app.settings.theme = theme.name;
      if (is_used) focus_on_opening();
    }
    begin_view_row(widgets, "text");
    for (const std::string_view name : {"smaller_text", "larger_text", "usual_text"}) {
      ImGui::SameLine();
      command_button(widgets, app, name);
    }
    ImGui::SameLine();
    widgets.text(fmt::format("{}%", app.settings.text_percent));
    for (const std::string_view action : {"show", "maximise"}) {
      begin_view_row(widgets, action);
      ImGui::PushID(action.data(), action.data() + action.size());
      for (const std::string_view panel : enum_names<scene::Panel>) {
        ImGui::SameLine();
        command_button(widgets, app, fmt::format("{}_{}", action, panel));
      }
      ImGui::PopID();
    }
    begin_view_row(widgets, "focus");
    ImGui::PushID("focus");
    for (const format::Focus focus : enum_values<format::Focus>) {
      ImGui::SameLine();
      const bool is_on = focus == app.view.focus.value_or(app.session.run().overview().focus);
      if (widgets.button(words::text_for("control", fmt::format("show_{}", name_of(focus))), is_on))
        app.view.focus = focus;
    }
    ImGui::PopID();
    begin_view_row(widgets, "detail");
    for (const std::string_view name : {"by_story", "by_operation", "by_line", "by_script"}) {
      ImGui::SameLine();
      command_button(widgets, app, name);
    }
    begin_view_row(widgets, "screen");
    ImGui::SameLine();
    command_button(widgets, app, "full_screen");
    return true;
  };
  return {words::text("control.view"), {36, 0}, draw};
}

}  // namespace heapbeat::app
