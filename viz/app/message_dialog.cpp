#include "app/dialogs.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

class MessageDialog final : public Dialog {
 public:
  MessageDialog(std::string heading, std::string message)
      : Dialog{std::move(heading), {40, 0}}, message_{std::move(message)} {}

  bool draw(Widgets& widgets, Desk& /*desk*/) override {
    widgets.paragraph(message_);
    const bool is_read = widgets.button(words::text("window.ok"), true, 5);
    focus_on_opening();
    return !is_read;
  }

 private:
  std::string message_;
};

}  // namespace

std::unique_ptr<Dialog> message_dialog(std::string title, std::string message) {
  return std::make_unique<MessageDialog>(std::move(title), std::move(message));
}

}  // namespace heapbeat::app
