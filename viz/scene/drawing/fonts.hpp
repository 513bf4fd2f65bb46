#pragma once

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "scene/drawing/shapes.hpp"

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace heapbeat::scene {

/// Finds the installed fonts and measures text in them. Painters take their glyphs from here too, so text is as
/// wide on screen and in exports as it was when the scene was laid out.
class Fonts {
 public:
  struct File {
    std::string path;
    int index = 0;  // which font in the file, since a file may hold several
    FT_FaceRec_* face = nullptr;
  };

  struct Glyph {
    const File* file = nullptr;
    unsigned index = 0;
    float advance = 0;  // in ems
  };

  /// Throws if the machine has no font at all.
  Fonts();
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;
  ~Fonts();

  /// The glyph for a character. Falls back to another installed font if the face's own font lacks it.
  const Glyph& glyph(Face face, char32_t code) {
    Glyph& known = code < ascii_count ? ascii_[static_cast<int>(face)][code] : others_[static_cast<int>(face)][code];
    if (!known.file) known = find_glyph(face, code);
    return known;
  }

  float width(std::string_view text, Face face);

 private:
  static constexpr int face_count = 3;
  static constexpr char32_t ascii_count = 128;

  /// The fonts that may have an outline for the character, the best first. None is opened yet.
  static std::vector<File> files_for(Face face, char32_t code);

  Glyph find_glyph(Face face, char32_t code);
  /// Null if no font that FreeType can open has an outline for the character.
  const File* best_file(Face face, char32_t code);

  FT_LibraryRec_* library_ = nullptr;
  std::deque<File> files_;
  std::array<const File*, face_count> own_files_{};
  std::array<std::array<Glyph, ascii_count>, face_count> ascii_{};
  std::array<std::unordered_map<char32_t, Glyph>, face_count> others_;
};

}  // namespace heapbeat::scene
