#include "app/browser/spoken.hpp"

#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/frame.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

std::string spoken(const scene::Caption& caption) {
  if (caption.heading.empty()) return caption.text;
  return words::text("export.headed", {{"heading", caption.heading}, {"text", caption.text}});
}

std::string spoken(const scene::Moment& moment, std::size_t choice) {
  return words::text("export.headed", {{"heading", scene::letter_of(choice)}, {"text", moment.choices[choice].text}});
}

}  // namespace

nlohmann::json controls_of(const App& app) {
  nlohmann::json controls = nlohmann::json::array();
  const auto add = [&](const Widgets::Shown& it) {
    controls.push_back({{"label", it.text},
                        {"rect", {it.rect.x, it.rect.y, it.rect.w, it.rect.h}},
                        {"is_field", it.role == Widgets::Role::field},
                        {"is_on", it.is_on},
                        {"has_focus", it.has_focus && it.is_in_dialog}});
  };
  const bool has_dialog = app.state.dialog != nullptr;
  for (const Widgets::Shown& widget : app.widgets().shown()) {
    const bool is_control = widget.role == Widgets::Role::button || widget.role == Widgets::Role::field;
    if (is_control && widget.is_in_dialog == has_dialog) add(widget);
  }
  if (has_dialog) return controls;

  const scene::Moment moment = app.state.session.playback().moment();
  const std::vector<Offer> offers = offers_at_end(app.state);
  for (const scene::Target& target : app.scene().targets) {
    const scene::Rect rect = target.rect.scaled(app.state.scene_em);
    if (target.kind == scene::Target::Kind::choice && target.id < moment.choices.size())
      add({spoken(moment, target.id), rect, Widgets::Role::button, moment.choices[target.id].is_given});
    if (target.kind == scene::Target::Kind::offer && target.id < offers.size())
      add({offers[target.id].label, rect, Widgets::Role::button});
  }
  return controls;
}

std::string announcement_of(const App& app) {
  std::vector<std::string> lines;
  if (const auto& dialog = app.state.dialog) {
    if (dialog->is_busy) return dialog->title;
    for (const Widgets::Shown& widget : app.widgets().shown()) {
      if (widget.is_in_dialog && widget.role == Widgets::Role::text) lines.push_back(widget.text);
    }
    return fmt::to_string(fmt::join(lines, "\n"));
  }
  const scene::Moment moment = app.state.session.playback().moment();
  lines.push_back(spoken(moment.caption));
  for (std::size_t choice = 0; choice < moment.choices.size(); ++choice) lines.push_back(spoken(moment, choice));
  if (moment.pinned && moment.pinned->caption.text != moment.caption.text)
    lines.push_back(spoken(moment.pinned->caption));
  if (moment.pinned) lines.push_back(moment.pinned->note);
  std::erase(lines, "");
  return fmt::to_string(fmt::join(lines, "\n"));
}

}  // namespace heapbeat::app
