#include <random>

#include "app/dialogs/dialogs.hpp"
#include "session/fresh_sources.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

class PracticeDialog final : public Dialog {
 public:
  PracticeDialog() : Dialog{words::text("practice.title"), {32, 0}} {}

  bool draw(Widgets& widgets, AppState& app) override {
    widgets.paragraph(words::text("practice.text"));
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    bool is_asked = widgets.text_field("seed", typed_, 8);
    ImGui::SameLine();
    is_asked |= widgets.button(words::text("practice.deal"), true);

    const auto seed = typed_number(typed_);
    if (!seed) widgets.text(words::text("practice.no_number"), widgets.theme().danger.strong);
    if (!is_asked || !seed) return true;
    app.open(session::practice(*seed), [](AppState& on) { on.session.quiz().is_on = true; });
    return false;
  }

 private:
  std::string typed_ = std::to_string(1 + std::random_device{}() % 9999);
};

}  // namespace

std::unique_ptr<Dialog> practice_dialog() { return std::make_unique<PracticeDialog>(); }

}  // namespace heapbeat::app
