#include "app/frame.hpp"

#include <nlohmann/json.hpp>

#include "support/enum_names.hpp"

namespace heapbeat::app {

std::string describe_frame(const AppState& app, const scene::Scene& scene, const Widgets& widgets, std::uint64_t frame,
                           bool is_settled) {
  using nlohmann::json;
  const session::Playback& playback = app.session.playback();
  const float em = app.scene_em;
  json items = json::array();
  const auto add = [&](std::string_view kind, const std::string& text, const scene::Rect& rect, float scale,
                       bool is_on) {
    items.push_back({{"kind", kind},
                     {"text", text},
                     {"on", is_on},
                     {"rect", {rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale}}});
  };
  for (const scene::Shape& shape : scene.shapes) {
    if (const auto* text = std::get_if<scene::Text>(&shape)) add("text", text->text, text->rect, em, false);
  }
  for (const scene::Target& target : scene.targets)
    add(name_of(target.kind), std::to_string(target.id), target.rect, em, false);
  for (const Widgets::Shown& widget : widgets.shown()) add("widget", widget.text, widget.rect, 1, widget.is_on);
  const json description{{"frame", frame},
                         {"settled", is_settled},
                         {"step", playback.step()},
                         {"last_step", playback.last_step()},
                         {"theme", app.settings.theme},
                         {"em", em},
                         {"caption", playback.moment().caption.text},
                         {"hovered", app.view.hovered == no_index ? -1 : static_cast<std::int64_t>(app.view.hovered)},
                         {"items", items}};
  return description.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace heapbeat::app
