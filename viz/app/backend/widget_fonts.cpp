#include "app/backend/widget_fonts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include <ft2build.h>
#include FT_FREETYPE_H
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include "app/backend/glyph_image.hpp"
#include "app/backend/stand_ins.hpp"
#include "support/utf8.hpp"

namespace heapbeat::app {

WidgetFonts::WidgetFonts(scene::Fonts& fonts) : fonts_{fonts} {
  for (ImWchar code = ' '; code <= '~'; ++code) characters_.insert(code);
  need("…×−→←");
}

void WidgetFonts::need(std::string_view text) {
  while (!text.empty()) {
    const char32_t code = take_character(text).code;
    if (code > '~') is_stale_ |= characters_.insert(static_cast<ImWchar>(code)).second;
  }
}

void WidgetFonts::prepare(float em, float mono_em, float density) {
  const float em_pixels = std::round(em * density);
  const float mono_pixels = std::round(mono_em * density);
  if (!is_stale_ && em_pixels == em_pixels_ && mono_pixels == mono_pixels_) return;
  is_stale_ = false;
  em_pixels_ = em_pixels;
  mono_pixels_ = mono_pixels;
  bake(density);
}

WidgetFonts::Line WidgetFonts::line_of(scene::Face face) {
  const FT_FaceRec& font = *glyph(face, 'a').file->face;
  const auto in_ems = [&](int units) { return static_cast<float>(units) / static_cast<float>(font.units_per_EM); };
  return {in_ems(font.ascender), std::max(1.F, in_ems(font.ascender - font.descender))};
}

const scene::Fonts::Glyph& WidgetFonts::glyph(scene::Face face, ImWchar code) {
  return fonts_.glyph(face, original_of(code));
}

#if IMGUI_VERSION_NUM >= 19200

/// Dear ImGui asks a loader for each glyph as it is first drawn, at the screen's density.
ImFont* WidgetFonts::add(scene::Face face, float em_pixels) {
  static ImFontLoader loader;
  loader.Name = "heapbeat";
  loader.FontSrcContainsGlyph = [](ImFontAtlas*, ImFontConfig*, ImWchar) { return true; };
  loader.FontBakedLoadGlyph = [](ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void*, ImWchar code,
                                 ImFontGlyph* loaded, float* advance_alone) {
    auto& self = *static_cast<WidgetFonts*>(atlas->UserData);
    const auto its_face = static_cast<scene::Face>(source->FontNo);
    const Line line = self.line_of(its_face);
    const float density = baked->RasterizerDensity;
    const float size = std::round(baked->Size * density / line.height);
    const scene::Fonts::Glyph& glyph = self.glyph(its_face, code);
    (advance_alone ? *advance_alone : loaded->AdvanceX) = std::round(glyph.advance * size) / density;
    if (advance_alone) return true;

    const GlyphImage image = render_glyph(glyph, size);
    loaded->Codepoint = code;
    if (image.coverage.empty()) return true;
    loaded->PackId = ImFontAtlasPackAddRect(atlas, image.width, image.height);
    if (loaded->PackId == ImFontAtlasRectId_Invalid) return false;
    loaded->X0 = static_cast<float>(image.left) / density;
    loaded->Y0 = (static_cast<float>(image.top) + std::round(line.ascent * size)) / density;
    loaded->X1 = loaded->X0 + static_cast<float>(image.width) / density;
    loaded->Y1 = loaded->Y0 + static_cast<float>(image.height) / density;
    loaded->Visible = true;
    ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, loaded, ImFontAtlasPackGetRect(atlas, loaded->PackId),
                                       image.coverage.data(), ImTextureFormat_Alpha8, image.width);
    return true;
  };
  ImFontConfig config;
  config.FontLoader = &loader;
  config.FontNo = static_cast<ImU32>(face);
  config.SizePixels = std::round(em_pixels * line_of(face).height);
  return ImGui::GetIO().Fonts->AddFont(&config);
}

void WidgetFonts::bake(float density) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.ClearFonts();
  atlas.UserData = this;
  ImGui::GetStyle().FontSizeBase = add(scene::Face::regular, em_pixels_)->LegacySize;
  ImGui::GetStyle().FontScaleMain = 1 / density;
  mono_ = add(scene::Face::mono, mono_pixels_);
}

void WidgetFonts::push_mono() const { ImGui::PushFont(mono_, mono_->LegacySize); }

#else

/// Adds a placeholder font of the right height with only a space in it; `bake` then adds the real glyphs.
ImFont* WidgetFonts::add(scene::Face face, float em_pixels) {
  static constexpr std::array<ImWchar, 3> space_alone{' ', ' ', 0};
  ImFontConfig config;
  config.SizePixels = std::round(em_pixels * line_of(face).height);
  config.GlyphRanges = space_alone.data();
  return ImGui::GetIO().Fonts->AddFontDefault(&config);
}

void WidgetFonts::bake(float density) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.TexDesiredWidth = characters_.size() > 500 ? 4096 : 1024;
  std::vector<std::pair<int, GlyphImage> > images;  // each with the id of its rectangle in the atlas
  for (const auto& [face, size] : {std::pair{scene::Face::regular, em_pixels_}, {scene::Face::mono, mono_pixels_}}) {
    mono_ = add(face, size);
    const float ascent = std::round(line_of(face).ascent * size);
    for (const ImWchar code : characters_) {
      GlyphImage image = render_glyph(glyph(face, code), size);
      const ImVec2 corner{static_cast<float>(image.left), ascent + static_cast<float>(image.top)};
      // A blank pixel to the right and below keeps the neighbours from bleeding in.
      const int rectangle = atlas.AddCustomRectFontGlyph(mono_, code, image.width + 1, image.height + 1,
                                                         std::round(glyph(face, code).advance * size), corner);
      images.emplace_back(rectangle, std::move(image));
    }
  }

  unsigned char* texels = nullptr;
  int width = 0;
  int height = 0;
  atlas.GetTexDataAsAlpha8(&texels, &width, &height);
  for (const auto& [rectangle, image] : images) {
    const ImFontAtlasCustomRect& place = *atlas.GetCustomRectByIndex(rectangle);
    for (std::ptrdiff_t row = 0; place.IsPacked() && row < image.height; ++row)
      std::copy_n(image.coverage.data() + row * image.width, image.width, texels + (place.Y + row) * width + place.X);
  }

  ImGui::GetIO().FontGlobalScale = 1 / density;
  if (ImGui::GetFrameCount() == 0) return;  // the back end makes the first texture
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

void WidgetFonts::push_mono() const { ImGui::PushFont(mono_); }

#endif

}  // namespace heapbeat::app
