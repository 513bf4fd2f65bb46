#include "scene/drawing/fonts.hpp"

#include <memory>
#include <span>
#include <stdexcept>

#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>

#include "support/utf8.hpp"

namespace heapbeat::scene {
namespace {

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

/// The Fontconfig pattern for each Face, in the enum's order.
constexpr std::array font_names{"Inter,sans-serif:regular:outline=true:color=false",
                                "Inter,sans-serif:semibold:outline=true:color=false",
                                "JetBrains Mono,monospace:regular:outline=true:color=false"};

using FontSet = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

/// All installed fonts, the best for this face and character first.
FontSet sorted_fonts(Face face, char32_t code) {
  const Pattern wanted{FcNameParse(reinterpret_cast<const FcChar8*>(font_names[static_cast<int>(face)])),
                       FcPatternDestroy};
  FcCharSet* characters = FcCharSetCreate();
  FcCharSetAddChar(characters, code);
  FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters);
  FcCharSetDestroy(characters);
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  return {FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy};
}

/// Fontconfig may rank a bitmap font first, though it cannot be drawn at every size.
bool has_outline(const FcPattern* font, char32_t code) {
  FcBool is_outline = FcFalse;
  FcCharSet* characters = nullptr;
  FcPatternGetBool(font, FC_OUTLINE, 0, &is_outline);
  FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
  return is_outline && FcCharSetHasChar(characters, code);
}

}  // namespace

Fonts::Fonts() {
  if (FT_Init_FreeType(&library_) != 0) throw std::runtime_error{"cannot start FreeType"};
  for (const Face face : {Face::regular, Face::bold, Face::mono}) {
    own_files_[static_cast<int>(face)] = best_file(face, 'a');
    if (!own_files_[static_cast<int>(face)])
      throw std::runtime_error{"no usable font is installed; heapbeat is made for Inter and JetBrains Mono"};
  }
}

Fonts::~Fonts() { FT_Done_FreeType(library_); }

float Fonts::width(std::string_view text, Face face) {
  float sum = 0;
  while (!text.empty()) sum += glyph(face, take_character(text).code).advance;
  return sum;
}

Fonts::Glyph Fonts::find_glyph(Face face, char32_t code) {
  const auto has_it = [&](const File& file) { return FT_Get_Char_Index(file.face, code) != 0; };
  const File* file = own_files_[static_cast<int>(face)];
  if (!has_it(*file)) {
    // Try the open fonts first: asking Fontconfig is slow, and characters of one language usually share a font.
    const auto opened = std::ranges::find_if(files_, has_it);
    if (const File* other = opened == files_.end() ? best_file(face, code) : &*opened) file = other;
  }
  const unsigned index = FT_Get_Char_Index(file->face, code);
  FT_Fixed advance = 0;
  FT_Get_Advance(file->face, index, FT_LOAD_NO_SCALE, &advance);
  return {file, index, static_cast<float>(advance) / std::max<float>(1, file->face->units_per_EM)};
}

const Fonts::File* Fonts::best_file(Face face, char32_t code) {
  const FontSet fonts = sorted_fonts(face, code);
  if (!fonts) return nullptr;
  for (const FcPattern* font : std::span{fonts->fonts, static_cast<std::size_t>(fonts->nfont)}) {
    FcChar8* path = nullptr;
    if (!has_outline(font, code) || FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch) continue;
    File file{reinterpret_cast<const char*>(path)};
    FcPatternGetInteger(font, FC_INDEX, 0, &file.index);
    for (const File& opened : files_) {
      if (opened.path == file.path && opened.index == file.index) return &opened;
    }
    if (FT_New_Face(library_, file.path.c_str(), file.index, &file.face) == 0)
      return &files_.emplace_back(std::move(file));
  }
  return nullptr;
}

}  // namespace heapbeat::scene
