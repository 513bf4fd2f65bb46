#include "app/commands.hpp"
#include "app/dialogs/dialogs.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

class MessageDialog final : public Dialog {
 public:
  MessageDialog(std::string heading, std::string message, std::vector<Reply> replies)
      : Dialog{std::move(heading), {40, 0}}, message_{std::move(message)}, replies_{std::move(replies)} {}

  bool draw(Widgets& widgets, AppState& app) override {
    widgets.paragraph(message_);
    ImGui::Spacing();
    for (const Reply& reply : replies_) {
      const bool is_first = &reply == replies_.data();
      if (!is_first) ImGui::SameLine();
      if (widgets.button(words::text(reply.label), is_first)) {
        if (reply.action) reply.action(app);
        return false;
      }
      if (is_first) focus_on_opening();
    }
    return true;
  }

 private:
  std::string message_;
  std::vector<Reply> replies_;
};

}  // namespace

std::unique_ptr<Dialog> message_dialog(std::string title, std::string message, std::vector<Reply> replies) {
  return std::make_unique<MessageDialog>(std::move(title), std::move(message), std::move(replies));
}

std::unique_ptr<Dialog> welcome_dialog() {
  return message_dialog(
      words::text("welcome.title"), words::text("welcome.text"),
      {{"welcome.start"}, {"welcome.lessons", command("lessons").perform}, {"welcome.keys", command("keys").perform}});
}

}  // namespace heapbeat::app
