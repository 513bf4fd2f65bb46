#pragma once

#include <string>
#include <string_view>

#include "export/cairo_painter.hpp"
#include "export/storyboard.hpp"

namespace heapbeat::exports {

/// A PDF of A4 pages, filled from the top. Lengths are in points.
class Booklet {
 public:
  static constexpr float width = 515;  // between the margins

  explicit Booklet(Storyboard& board);

  void heading(std::string_view text);
  void paragraph(std::string_view text, scene::Face face = scene::Face::regular, float size = 10);
  void picture(const scene::Scene& scene, float em, float height);

  /// Starts a new page if less than `height` is left on this one, unless this one is still empty.
  void keep_together(float height);
  void turn_page();

  std::string finish();

 private:
  void paint_page_number();

  Storyboard& board_;
  std::string bytes_;
  CairoPainter painter_;
  float used_ = 0;
  int page_ = 1;
};

}  // namespace heapbeat::exports
