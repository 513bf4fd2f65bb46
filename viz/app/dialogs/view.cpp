#include <array>

#include <fmt/format.h>

#include "app/commands.hpp"
#include "app/dialogs/dialogs.hpp"
#include "support/enum_names.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

/// Draws a label, and then each of the items on its line.
void draw_view_row(Widgets& widgets, const std::string& label, const auto& items, const auto& draw_item) {
  widgets.begin_row(words::text_for("view", label), 6.4F);
  ImGui::PushID(label.c_str());
  for (const auto& item : items) {
    draw_item(item);
    ImGui::SameLine();
  }
  ImGui::PopID();
  ImGui::NewLine();
}

}  // namespace

Dialog view_dialog() {
  const auto draw = [](Widgets& widgets, AppState& app) {
    const auto draw_command = [&](std::string_view name) { command_button(widgets, app, name); };
    draw_view_row(widgets, "theme", scene::themes(), [&](const scene::Theme& theme) {
      const bool is_used = theme.name == app.settings.theme;
      if (widgets.button(words::text_for("theme", theme.name), is_used)) app.settings.theme = theme.name;
      if (is_used) focus_on_opening();
    });
    draw_view_row(widgets, "text", std::array{"smaller_text", "larger_text", "usual_text"}, [&](std::string_view name) {
      draw_command(name);
      if (name != "usual_text") return;
      ImGui::SameLine();
      widgets.text(fmt::format("{}%", app.settings.text_percent));
    });
    for (const char* action : {"show", "maximise"}) {
      draw_view_row(widgets, action, enum_names<scene::Panel>,
                    [&](std::string_view panel) { draw_command(fmt::format("{}_{}", action, panel)); });
    }
    draw_view_row(widgets, "focus", enum_values<format::Focus>, [&](format::Focus focus) {
      const bool is_on = focus == app.view.focus.value_or(app.session.run().overview().focus);
      if (widgets.button(words::text_for("control", fmt::format("show_{}", name_of(focus))), is_on))
        app.view.focus = focus;
    });
    draw_view_row(widgets, "detail", std::array{"by_story", "by_operation", "by_line", "by_script"}, draw_command);
    draw_view_row(widgets, "screen", std::array{"full_screen"}, draw_command);
    return true;
  };
  return {words::text("control.view"), {36, 0}, draw};
}

}  // namespace heapbeat::app
