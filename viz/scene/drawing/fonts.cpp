#include "scene/drawing/fonts.hpp"

#include <algorithm>
#include <stdexcept>

#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>

#include "support/utf8.hpp"

namespace heapbeat::scene {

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
  for (File& file : files_for(face, code)) {
    for (const File& opened : files_) {
      if (opened.path == file.path && opened.index == file.index) return &opened;
    }
    if (FT_New_Face(library_, file.path.c_str(), file.index, &file.face) == 0)
      return &files_.emplace_back(std::move(file));
  }
  return nullptr;
}

}  // namespace heapbeat::scene
