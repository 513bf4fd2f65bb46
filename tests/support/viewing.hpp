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
  session.playback().detail = session::Detail::line;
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
  float text_scale = 1;
  bool has_editor = false;

  float em() const { return scene::em_for(width, height) * text_scale; }
  scene::Rect page() const { return {0, 0, width / em(), height / em()}; }

  /// What the window's bars and its editor leave.
  scene::Rect picture() const {
    scene::Rect rest = page().inset(0.6F, 2.5F * std::min(1.F, 1.5F / text_scale));
    rest.cut_left(has_editor ? rest.w * 0.42F + 0.45F : 0);
    return rest;
  }
};

inline scene::Scene draw(const scene::Moment& moment, const Screen& screen = {}, const scene::View& view = {}) {
  scene::Canvas canvas{fonts(), scene::themes().front()};
  const scene::Rect bar = screen.page().cut_top(screen.picture().y);
  draw_header(canvas, bar.inset(10 * std::min(1.F, 1.5F / screen.text_scale), 0), moment, moment.scenario.title);
  draw_picture(canvas, screen.picture(), moment, view);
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
    // A filled box right beneath the text hides the borders of those before it.
    const scene::Shape* ground = scene.shapes.data();
    for (const scene::Shape* other = ground; other != &shape; ++other) {
      const auto* box = std::get_if<scene::Box>(other);
      if (box && box->fill.is_visible() && box->rect.contains(ink)) ground = other;
    }
    for (const scene::Shape& other : scene.shapes) {
      if (const auto* second = std::get_if<scene::Text>(&other);
          second && second != text && second->rect.overlaps(ink)) {
        return text->text + " overlaps " + second->text;
      }
      const auto* box = std::get_if<scene::Box>(&other);
      if (!box || !box->rect.inset(box->radius * 0.3F, box->radius * 0.3F).overlaps(ink)) continue;
      if (&other > &shape && box->fill.is_visible()) return "covered: " + text->text;
      if (&other >= ground && !box->rect.contains(ink)) return "across a border: " + text->text;
    }
  }
  return "";
}

}  // namespace heapbeat::viewing
