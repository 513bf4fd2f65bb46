#include "app/commands.hpp"
#include "app/dialogs/dialogs.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {

Dialog compare_dialog(const AppState& state) {
  const auto draw = [variations = session::variations_of(state.session.run().scenario())](Widgets& widgets,
                                                                                          AppState& app) {
    const format::Scenario& scenario = app.session.run().scenario();
    const std::string_view about = scenario.is_heap_only ? "compare.none"
                                   : variations.empty()  ? "compare.no_effect"
                                                         : "compare.about";
    widgets.paragraph(words::text(about), widgets.theme().quiet.strong);
    int number = 0;
    for (const session::Variation& variation : variations) {
      const std::string row =
          words::text("compare.row", {{"before", variation.before(scenario)}, {"after", variation.after(scenario)}});
      if (widgets.row(number, row)) {
        app.session.compare(variation);
        return false;
      }
      if (number++ == 0) focus_on_opening();
    }
    if (!app.session.variation()) return true;
    if (command_button(widgets, app, "difference")) return false;
    ImGui::SameLine();
    if (!widgets.button(words::text("compare.stop"))) return true;
    app.session.compare(std::nullopt);
    return false;
  };
  return {words::text("control.compare"), {46, 0}, draw};
}

}  // namespace heapbeat::app
