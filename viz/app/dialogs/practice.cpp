#include <random>

#include "app/dialogs/dialogs.hpp"
#include "session/fresh_sources.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {

Dialog practice_dialog() {
  const auto draw = [typed = std::to_string(1 + std::random_device{}() % 9999)](Widgets& widgets,
                                                                                AppState& app) mutable {
    widgets.paragraph(words::text("practice.text"));
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    bool is_asked = widgets.text_field("seed", typed, 8);
    ImGui::SameLine();
    is_asked |= widgets.button(words::text("practice.deal"), true);

    const auto seed = typed_number(typed);
    if (!seed) widgets.text(words::text("practice.no_number"), widgets.theme().danger.strong);
    if (!is_asked || !seed) return true;
    app.open(session::practice(*seed), [](AppState& on) { on.session.quiz().is_on = true; });
    return false;
  };
  return {words::text("practice.title"), {32, 0}, draw};
}

}  // namespace heapbeat::app
