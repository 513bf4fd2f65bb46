#include <memory>
#include <span>

#include <fontconfig/fontconfig.h>

#include "scene/drawing/fonts.hpp"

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

std::vector<Fonts::File> Fonts::files_for(Face face, char32_t code) {
  std::vector<File> files;
  const FontSet fonts = sorted_fonts(face, code);
  if (!fonts) return files;
  for (const FcPattern* font : std::span{fonts->fonts, static_cast<std::size_t>(fonts->nfont)}) {
    FcChar8* path = nullptr;
    if (!has_outline(font, code) || FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch) continue;
    files.push_back({reinterpret_cast<const char*>(path)});
    FcPatternGetInteger(font, FC_INDEX, 0, &files.back().index);
  }
  return files;
}

}  // namespace heapbeat::scene
