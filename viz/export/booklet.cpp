#include "export/booklet.hpp"

#include <cairo-pdf.h>

#include "scene/drawing/wrapping.hpp"

namespace heapbeat::exports {
namespace {

constexpr scene::Vec a4{595, 842};
constexpr float page_margin = 40;
constexpr float page_room = a4.y - 2 * page_margin;

}  // namespace

Booklet::Booklet(Storyboard& board)
    : board_{board}, painter_{cairo_pdf_surface_create_for_stream(append_bytes, &bytes_, a4.x, a4.y), board.fonts} {
  painter_.clear(board_.theme.paper);
}

void Booklet::heading(std::string_view text) { paragraph(text, scene::Face::bold, 16); }

void Booklet::paragraph(std::string_view text, scene::Face face, float size) {
  constexpr float pitch = 1.35F;
  while (!text.empty()) {
    scene::Canvas canvas = board_.canvas();
    canvas.label({0, 0, width / size + 0.1F, pitch}, take_line(board_.fonts, text, face, width / size),
                 {board_.theme.ink, 1, face});
    picture(canvas.finish(), size, pitch * size);
  }
  used_ += 0.3F * size;
}

void Booklet::picture(const scene::Scene& scene, float em, float height) {
  keep_together(height);
  painter_.paint(scene, em, {page_margin, page_margin + used_});
  used_ += height;
}

void Booklet::keep_together(float height) {
  if (used_ > 0 && used_ + height > page_room) turn_page();
}

void Booklet::paint_page_number() {
  constexpr float size = 8;
  scene::Canvas canvas = board_.canvas();
  canvas.label({0, 0, width / size, 1}, std::to_string(page_),
               {board_.theme.quiet.strong, 1, scene::Face::regular, scene::Align::right});
  painter_.paint(canvas.finish(), size, {page_margin, a4.y - page_margin + size});
}

void Booklet::turn_page() {
  paint_page_number();
  cairo_show_page(painter_.context());
  painter_.clear(board_.theme.paper);
  used_ = 0;
  ++page_;
}

std::string Booklet::finish() {
  paint_page_number();
  cairo_surface_finish(painter_.surface());
  painter_.check();
  return std::move(bytes_);
}

}  // namespace heapbeat::exports
