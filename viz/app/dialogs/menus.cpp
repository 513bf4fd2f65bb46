// The dialogs that list commands: the two menus of the top bar, and the keys.

#include <functional>
#include <vector>

#include "app/commands.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/frame.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

using CommandNames = std::vector<std::string_view>;

/// A button for each command, with what it does and its key.
Dialog menu_dialog(std::string_view title, CommandNames names) {
  std::erase_if(names, std::not_fn(has_command));
  const auto draw = [names](Widgets& widgets, AppState& app) {
    for (const std::string_view name : names) {
      if (command_button(widgets, app, name, 10.5F)) return false;
      if (name == names.front()) focus_on_opening();
      ImGui::SameLine();
      widgets.text(words::text_for("hint", name));
      if (is_narrow(widgets)) continue;
      ImGui::SameLine(ImGui::GetWindowWidth() - 6.5F * widgets.em());
      widgets.text(command(name).key_names(1), widgets.theme().quiet.strong);
    }
    return true;
  };
  return {words::text(title), {42, 0}, draw};
}

struct KeyGroup {
  std::string_view name;
  CommandNames commands;
};

const std::vector<KeyGroup>& key_groups() {
  static const std::vector<KeyGroup> groups{
      {"first", {"step", "back", "play", "next_lesson", "lessons", "full_screen"}},
      {"moving", {"start", "end", "restart", "by_story", "by_operation", "by_line", "by_script", "slower", "faster"}},
      {"trying",
       {"try", "what_if", "compare", "difference", "predict", "practice", "break_it", "search", "be_scheduler",
        "real_threads", "simulated"}},
      {"files",
       {"more", "edit", "undo", "redo", "file", "open", "save", "save_as", "export", "pool_sandbox", "heap_sandbox",
        "quit"}},
      {"looking",
       {"view", "larger_text", "smaller_text", "usual_text", "source", "follow", "zoom_in", "zoom_out", "pan_left",
        "pan_right", "time_in", "time_out", "time_fit"}},
      {"panels",
       {"show_heap", "show_threads", "show_code", "show_timeline", "show_program", "maximise_heap", "maximise_threads",
        "maximise_code", "maximise_timeline", "maximise_program"}}};
  return groups;
}

}  // namespace

Dialog try_dialog(const AppState& app) {
  if (app.session.run().scenario().is_heap_only)
    return menu_dialog("window.try", {"what_if", "predict", "practice", "break_it"});
  return menu_dialog("window.try", {"what_if", "compare", "predict", "practice", "break_it", "be_scheduler",
                                    app.session.has_real_threads() ? "simulated" : "real_threads"});
}

Dialog more_dialog() {
  return menu_dialog("window.more", {"file", "export", "save_page", "view", "restart", "slower", "faster", "keys"});
}

Dialog keys_dialog() {
  const auto draw = [shown = key_groups().data()](Widgets& widgets, AppState& /*app*/) mutable {
    for (const KeyGroup& group : key_groups()) {
      if (widgets.button(words::text_for("key_group", group.name), &group == shown)) shown = &group;
      if (&group == key_groups().data()) focus_on_opening();
      ImGui::SameLine();
    }
    ImGui::NewLine();
    for (const std::string_view name : shown->commands) {
      if (!has_command(name) || command(name).keys.empty()) continue;
      widgets.text(command(name).key_names(), widgets.theme().accent.strong);
      ImGui::SameLine(13 * widgets.em());
      widgets.text(words::text_for("hint", name));
    }
    widgets.paragraph(words::text("window.other_keys"), widgets.theme().quiet.strong);
    return true;
  };
  return {words::text("control.keys"), {44, 30}, draw};
}

}  // namespace heapbeat::app
