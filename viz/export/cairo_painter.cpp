#include "export/cairo_painter.hpp"

#include <numbers>
#include <stdexcept>
#include <vector>

#include <cairo-ft.h>

#include "support/job.hpp"
#include "support/utf8.hpp"

namespace heapbeat::exports {

cairo_status_t append_bytes(void* text, const unsigned char* bytes, unsigned count) {
  static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), count);
  return CAIRO_STATUS_SUCCESS;
}

CairoPainter::CairoPainter(cairo_surface_t* surface, scene::Fonts& fonts)
    : fonts_{fonts}, surface_{surface, cairo_surface_destroy}, context_{cairo_create(surface), cairo_destroy} {
  const Owned<cairo_font_options_t> options{cairo_font_options_create(), cairo_font_options_destroy};
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_SLIGHT);
  cairo_set_font_options(context(), options.get());
  check();
}

void CairoPainter::check(cairo_status_t result) const {
  for (const cairo_status_t status : {result, cairo_status(context()), cairo_surface_status(surface())}) {
    if (status != CAIRO_STATUS_SUCCESS) throw std::runtime_error{cairo_status_to_string(status)};
  }
}

void CairoPainter::clear(scene::Color color) const {
  set_color(color);
  cairo_paint(context());
}

void CairoPainter::paint(const scene::Scene& scene, float em, scene::Vec corner) {
  cairo_save(context());
  cairo_translate(context(), corner.x, corner.y);
  cairo_scale(context(), em, em);
  for (const scene::Shape& shape : scene.shapes) {
    Job::checkpoint();
    std::visit([this](const auto& it) { draw(it); }, shape);
  }
  cairo_restore(context());
  cairo_surface_flush(surface());
  check();
}

void CairoPainter::set_color(scene::Color color) const {
  cairo_set_source_rgba(context(), color.red / 255.0, color.green / 255.0, color.blue / 255.0, color.alpha / 255.0);
}

void CairoPainter::stroke(const scene::Pen& pen) const {
  set_color(pen.color);
  cairo_set_line_width(context(), pen.width);
  if (pen.color.is_visible()) cairo_stroke(context());
  cairo_new_path(context());
}

void CairoPainter::draw(const scene::Box& box) const {
  constexpr double quarter = std::numbers::pi / 2;
  const scene::Rect centres = box.rect.inset(box.radius, box.radius);
  cairo_arc(context(), centres.right(), centres.bottom(), box.radius, 0, quarter);
  cairo_arc(context(), centres.x, centres.bottom(), box.radius, quarter, 2 * quarter);
  cairo_arc(context(), centres.x, centres.y, box.radius, 2 * quarter, 3 * quarter);
  cairo_arc(context(), centres.right(), centres.y, box.radius, 3 * quarter, 4 * quarter);
  cairo_close_path(context());
  set_color(box.fill);
  if (box.fill.is_visible()) cairo_fill_preserve(context());
  stroke(box.outline);
}

void CairoPainter::draw(const scene::Line& line) const {
  for (const scene::Vec point : line.points) cairo_line_to(context(), point.x, point.y);
  stroke(line.pen);
}

void CairoPainter::draw(const scene::Polygon& polygon) const {
  for (const scene::Vec point : polygon.points) cairo_line_to(context(), point.x, point.y);
  set_color(polygon.fill);
  cairo_fill(context());
}

cairo_font_face_t* CairoPainter::face_of(const scene::Fonts::File& file) {
  if (const auto known = faces_.find(&file); known != faces_.end()) return known->second.get();
  // Cairo may cache the face for longer than fonts_ lives, so it gets a FreeType of its own, and ends that itself.
  FT_Library library = nullptr;
  FT_Face opened = nullptr;
  if (FT_Init_FreeType(&library) != 0 || FT_New_Face(library, file.path.c_str(), file.index, &opened) != 0)
    throw std::runtime_error{"cannot open the font " + file.path};
  cairo_font_face_t* const face = cairo_ft_font_face_create_for_ft_face(opened, 0);
  static const cairo_user_data_key_t key{};
  cairo_font_face_set_user_data(face, &key, library, [](void* it) { FT_Done_FreeType(static_cast<FT_Library>(it)); });
  return faces_.try_emplace(&file, face, cairo_font_face_destroy).first->second.get();
}

/// Gives Cairo the text along with its glyphs, so that a PDF can be searched and read aloud.
void CairoPainter::draw(const scene::Text& text) {
  set_color(text.color);
  cairo_set_font_size(context(), text.size);
  double pen = text.rect.x;
  for (std::string_view rest = text.text; !rest.empty();) {
    const char* const start = rest.data();
    std::vector<cairo_glyph_t> glyphs;
    std::vector<cairo_text_cluster_t> clusters;
    const scene::Fonts::File* file = nullptr;
    for (std::string_view ahead = rest; !ahead.empty(); rest = ahead) {
      const Character character = take_character(ahead);
      const scene::Fonts::Glyph& glyph = fonts_.glyph(text.face, character.code);
      if (file && glyph.file != file) break;
      file = glyph.file;
      glyphs.push_back({glyph.index, pen, text.baseline()});
      clusters.push_back({static_cast<int>(character.bytes.size()), 1});
      pen += glyph.advance * text.size;
    }
    const auto count = static_cast<int>(glyphs.size());
    // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): Cairo has no name for it
    constexpr cairo_text_cluster_flags_t left_to_right{};
    cairo_set_font_face(context(), face_of(*file));
    cairo_show_text_glyphs(context(), start, static_cast<int>(rest.data() - start), glyphs.data(), count,
                           clusters.data(), count, left_to_right);
  }
}

}  // namespace heapbeat::exports
