#include "app/commands.hpp"
#include "app/dialogs/dialogs.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {

Dialog message_dialog(std::string title, std::string message, std::vector<Reply> replies) {
  const auto draw = [text = std::move(message), buttons = std::move(replies)](Widgets& widgets, AppState& app) {
    widgets.paragraph(text);
    ImGui::Spacing();
    for (const Reply& reply : buttons) {
      const bool is_first = &reply == buttons.data();
      if (!is_first) ImGui::SameLine();
      if (widgets.button(words::text(reply.label), is_first)) {
        if (reply.action) reply.action(app);
        return false;
      }
      if (is_first) focus_on_opening();
    }
    return true;
  };
  return {std::move(title), {40, 0}, draw};
}

Dialog welcome_dialog() {
  return message_dialog(
      words::text("welcome.title"), words::text("welcome.text"),
      {{"welcome.start"}, {"welcome.lessons", command("lessons").perform}, {"welcome.keys", command("keys").perform}});
}

}  // namespace heapbeat::app
