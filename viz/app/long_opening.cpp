#include "app/long_opening.hpp"

#include <chrono>
#include <future>

#include "app/backend/painter.hpp"
#include "scene/drawing/canvas.hpp"
#include "support/utf8.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {

session::Session open_in_view(Window& window, const scene::Theme& theme, const lessons::Source& source,
                              bool real_threads) {
  auto opening = std::async(std::launch::async, [&] { return session::Session{source, real_threads}; });
  scene::Fonts fonts;
  Painter painter{fonts};
  do {
    if (!window.wait(0)) continue;
    const scene::Vec size = window.size();
    const float em = window.em();
    scene::Canvas canvas{fonts, theme};
    canvas.label(scene::Rect{0, 0, size.x / em, size.y / em}.inset(2, 0),
                 words::text("window.opening", {{"name", well_formed(source.name)}}),
                 {theme.quiet.strong, 1.2F, scene::Face::regular, scene::Align::centre});
    window.begin_frame();
    painter.paint(canvas.finish(), *ImGui::GetBackgroundDrawList(), em, window.density());
    window.end_frame(theme.paper);
  } while (opening.wait_for(std::chrono::milliseconds{50}) != std::future_status::ready);
  return opening.get();
}

}  // namespace heapbeat::app
