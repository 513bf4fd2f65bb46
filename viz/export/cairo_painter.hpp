#pragma once

#include <map>
#include <memory>

#include <cairo.h>

#include "export/export.hpp"
#include "scene/drawing/fonts.hpp"
#include "scene/drawing/shapes.hpp"

namespace heapbeat::exports {

/// Paints scenes on a Cairo surface, which it owns.
class CairoPainter {
 public:
  CairoPainter(cairo_surface_t* surface, scene::Fonts& fonts);

  /// A surface of pixels.
  CairoPainter(Pixels size, scene::Fonts& fonts)
      : CairoPainter{cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height), fonts} {}

  void clear(scene::Color color) const;

  /// `em` and `corner` are in the surface's units.
  void paint(const scene::Scene& scene, float em, scene::Vec corner = {});

  cairo_surface_t* surface() const { return surface_.get(); }
  cairo_t* context() const { return context_.get(); }

  /// Throws if Cairo has failed.
  void check() const;

 private:
  void draw(const scene::Box& box) const;
  void draw(const scene::Line& line) const;
  void draw(const scene::Polygon& polygon) const;
  void draw(const scene::Text& text);
  void set_color(scene::Color color) const;
  void stroke(const scene::Pen& pen) const;
  cairo_font_face_t* face_of(const scene::Fonts::File& file);

  template <class T>
  using Owned = std::unique_ptr<T, void (*)(T*)>;

  scene::Fonts& fonts_;
  Owned<cairo_surface_t> surface_;
  Owned<cairo_t> context_;
  std::map<const scene::Fonts::File*, Owned<cairo_font_face_t>> faces_;
};

/// A Cairo write function whose closure is a std::string.
cairo_status_t append_bytes(void* text, const unsigned char* bytes, unsigned count);

}  // namespace heapbeat::exports
