#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "scene/drawing/fonts.hpp"
#include "scene/drawing/geometry.hpp"
#include "words/code/listing.hpp"

namespace heapbeat::scene {

/// A line of a listing, or a part of one that is wrapped.
struct CodeRow {
  Rect rect;
  float indent = 0;
  std::string_view code;
  std::string_view comment;  // the part of the row that is a comment, drawn after `code`
  const words::ListingLine* source = nullptr;
};

struct CodeRows {
  float size = 1;  // the text size, in ems
  std::vector<CodeRow> rows;
};

/// Lays out as many whole lines around `focus` as fit.
CodeRows lay_out_code(Fonts& fonts, const Rect& area, const words::Listing& listing, std::size_t focus);

}  // namespace heapbeat::scene
