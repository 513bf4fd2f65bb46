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

  /// Paints on a new in-memory image of this size.
  CairoPainter(Pixels size, scene::Fonts& fonts)
      : CairoPainter{cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height), fonts} {}

  void clear(scene::Color color) const;

  /// Paints `scene` with its origin at `corner`, and one em (its unit of length) as `em`. Both are in surface units.
  void paint(const scene::Scene& scene, float em, scene::Vec corner = {});

  cairo_surface_t* surface() const { return surface_.get(); }
  cairo_t* context() const { return context_.get(); }

  /// Throws if Cairo has failed, in the call that returned `result` or earlier.
  void check(cairo_status_t result = CAIRO_STATUS_SUCCESS) const;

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

/// A write callback for Cairo that appends the bytes to the std::string that `text` points to.
cairo_status_t append_bytes(void* text, const unsigned char* bytes, unsigned count);

}  // namespace heapbeat::exports
