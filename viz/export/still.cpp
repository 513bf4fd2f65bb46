#include "export/cairo_painter.hpp"
#include "export/formats.hpp"
#include "export/markup.hpp"
#include "support/job.hpp"

namespace heapbeat::exports {

std::string render_png(Storyboard& board) {
  CairoPainter painter{board.size, board.fonts};
  painter.clear(board.theme.paper);
  painter.paint(board.scene(), board.em());
  std::string bytes;
  // Compressing takes many frames. It must not be ended by an exception, which would pass through C.
  const auto append_and_yield = [](void* text, const unsigned char* piece, unsigned count) {
    Job::yield();
    return append_bytes(text, piece, count);
  };
  painter.check(cairo_surface_write_to_png_stream(painter.surface(), append_and_yield, &bytes));
  return bytes;
}

std::string render_svg(Storyboard& board) {
  std::string svg =
      svg_opening(board.size, board.theme) + "\n<title>" + escaped(board.moment().caption.text) + "</title>\n";
  for (const scene::Scene scene = board.scene(); const scene::Shape& shape : scene.shapes)
    svg.append(svg_element(shape, board.em())).append("\n");
  return svg + "</svg>\n";
}

}  // namespace heapbeat::exports
