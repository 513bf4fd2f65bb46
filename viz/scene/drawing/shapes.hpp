#pragma once

// What a scene is made of. The window and every export paint these, and tests read them.

#include <cstdint>
#include <ranges>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "scene/drawing/geometry.hpp"

namespace heapbeat::scene {

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  bool is_visible() const { return alpha > 0; }
  Color faded(float opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(opacity * static_cast<float>(alpha))};
  }

  bool operator==(const Color&) const = default;
};

enum class Face : std::uint8_t { regular, bold, mono };

struct Pen {
  Color color;
  float width = 0.08F;

  bool operator==(const Pen&) const = default;
};

struct Box {
  Rect rect;
  float radius = 0;
  Color fill;
  Pen outline;

  bool operator==(const Box&) const = default;
};

struct Line {
  std::vector<Vec> points;
  Pen pen;

  bool operator==(const Line&) const = default;
};

/// Convex, with its corners in clockwise order.
struct Polygon {
  std::vector<Vec> points;
  Color fill;

  bool operator==(const Polygon&) const = default;
};

/// One line of text.
struct Text {
  Rect rect;
  std::string text;
  float size = 1;
  Face face = Face::regular;
  Color color;
  bool is_cut = false;  // it did not fit, and ends in an ellipsis

  /// The y of the baseline, chosen so that capital letters are centred in the rectangle.
  float baseline() const { return rect.centre().y + 0.36F * size; }

  bool operator==(const Text&) const = default;
};

using Shape = std::variant<Box, Line, Polygon, Text>;

/// A part of the picture that reacts to the pointer.
struct Target {
  enum class Kind : std::uint8_t {
    term,    // only shows a tooltip
    tree,    // the background of the tree
    entry,   // id: the heap index of a tree node or an array cell
    folded,  // id: the index of the node above the wedge
    thread,  // id: the thread's slot
    timeline,
    rule,    // id: a Rule
    choice,  // id: an index into Moment::choices
    offer,   // id: an index into Moment::offers
    source,  // id: 1 to show the C++, and 0 the outline
  };

  Kind kind = Kind::term;
  Rect rect;
  std::uint32_t id = 0;
  std::string_view term;  // the tooltip's key in the section `term` of the wording catalogue
};

struct Scene {
  std::vector<Shape> shapes;    // back to front
  std::vector<Target> targets;  // back to front

  const Target* target_at(Vec at) const {
    for (const Target& target : std::views::reverse(targets)) {
      if (target.rect.contains(at)) return &target;
    }
    return nullptr;
  }
};

}  // namespace heapbeat::scene
