#pragma once

// For tests that go through a run as a viewer does, with no window.

#include <string>
#include <vector>

#include "scene/picture.hpp"
#include "session/session.hpp"

namespace heapbeat::viewing {

/// Lets the session catch up with a seek or a step.
inline void settle(session::Session& session) {
  while (session.playback().is_playing() || session.playback().is_animating() || session.background().is_busy())
    session.advance(10);
}

/// A session whose whole run is recorded, at its start.
inline session::Session recorded(lessons::Source source) {
  session::Session session{std::move(source), false};
  session.playback().seek_end();
  settle(session);
  session.playback().seek(0);
  return session;
}

inline session::Session recorded(const std::string& text) { return recorded(lessons::Source{"test.yaml", text}); }

inline scene::Fonts& fonts() {
  static scene::Fonts shared;
  return shared;
}

struct Screen {
  float width = 1280;
  float height = 720;

  scene::Rect page() const {
    const float em = scene::em_for(width, height);
    return {0, 0, width / em, height / em};
  }
};

/// Leaves the room that the window's buttons take.
inline scene::Scene draw(const scene::Moment& moment, const Screen& screen = {}, const scene::View& view = {}) {
  scene::Canvas canvas{fonts(), scene::themes().front()};
  scene::Rect page = screen.page().inset(0.6F, 0);
  draw_header(canvas, page.cut_top(2.8F).inset(16, 0), moment);
  page.cut_bottom(2.8F);
  draw_picture(canvas, page, moment, view);
  return canvas.finish();
}

inline std::vector<scene::Text> texts_of(const scene::Scene& scene) {
  std::vector<scene::Text> texts;
  for (const scene::Shape& shape : scene.shapes) {
    if (const auto* text = std::get_if<scene::Text>(&shape)) texts.push_back(*text);
  }
  return texts;
}

inline std::size_t count_text(const scene::Scene& scene, std::string_view wanted) {
  return std::ranges::count(texts_of(scene), wanted, &scene::Text::text);
}

/// The first text that is cut, off the page, under another text or a box, or across a box's border; or else nothing.
inline std::string flaw_in(const scene::Scene& scene, const Screen& screen = {}) {
  constexpr float slack = 0.03F;
  for (const scene::Shape& shape : scene.shapes) {
    const auto* text = std::get_if<scene::Text>(&shape);
    if (!text) continue;
    const scene::Rect ink = text->rect.inset(slack, text->size * 0.1F);
    if (text->is_cut) return "cut: " + text->text;
    if (!screen.page().contains(ink)) return "off the page: " + text->text;
    for (const scene::Shape& other : scene.shapes) {
      if (const auto* second = std::get_if<scene::Text>(&other);
          second && second != text && second->rect.overlaps(ink)) {
        return text->text + " overlaps " + second->text;
      }
      const auto* box = std::get_if<scene::Box>(&other);
      if (!box || !box->rect.inset(box->radius * 0.3F, box->radius * 0.3F).overlaps(ink)) continue;
      if (&other > &shape && box->fill.is_visible()) return "covered: " + text->text;
      if (!box->rect.contains(ink)) return "across a border: " + text->text;
    }
  }
  return "";
}

}  // namespace heapbeat::viewing
