#include "app/commands.hpp"
#include "app/dialogs/dialogs.hpp"
#include "support/enum_names.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {

Dialog rules_dialog() {
  const auto draw = [](Widgets& widgets, AppState& app) {
    if (app.session.error()) {
      widgets.paragraph(words::text("what_if.mend_first"), widgets.theme().danger.strong);
      return true;
    }
    widgets.paragraph(words::text("breaking.about"), widgets.theme().quiet.strong);
    for (const Rule rule : enum_values<Rule>) {
      const bool is_struck = app.session.run().scenario().without.has(rule);
      if (widgets.button(std::string{name_of(rule)}, is_struck, 12))
        app.click = [rule](AppState& on) { on.session.toggle_rule(rule); };
      if (rule == enum_values<Rule>.front()) focus_on_opening();
      ImGui::SameLine();
      const std::string& what = words::text_for("rule", name_of(rule));
      widgets.text(is_struck ? words::text("breaking.struck", {{"what", what}}) : what,
                   is_struck ? widgets.theme().danger.strong : scene::Color{});
    }
    ImGui::Separator();
    if (command_button(widgets, app, "search")) return false;
    ImGui::SameLine();
    if (command_button(widgets, app, "be_scheduler")) return false;
    if (app.session.run().scenario().departures.empty()) return true;
    ImGui::SameLine();
    if (widgets.button(words::text("breaking.forget"))) app.click = [](AppState& on) { on.session.set_departures({}); };
    return true;
  };
  return {words::text("control.break_it"), {50, 0}, draw};
}

}  // namespace heapbeat::app
