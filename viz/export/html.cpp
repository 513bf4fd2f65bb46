#include <unordered_map>
#include <vector>

#include <nlohmann/json.hpp>

#include "export/formats.hpp"
#include "export/markup.hpp"
#include "words/assets.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::exports {
namespace {

/// Stores each distinct SVG element once. A frame is a flat list of (first index, count) ranges into that table.
class ShapeTable {
 public:
  std::vector<std::size_t> add_frame(const scene::Scene& scene, float em) {
    std::vector<std::size_t> stretches;
    for (const scene::Shape& shape : scene.shapes) {
      const auto [entry, is_new] = places_.try_emplace(svg_element(shape, em), elements.size());
      if (is_new) elements.push_back(entry->first);
      if (!stretches.empty() && stretches[stretches.size() - 2] + stretches.back() == entry->second) {
        ++stretches.back();
      } else {
        stretches.insert(stretches.end(), {entry->second, 1});
      }
    }
    return stretches;
  }

  std::vector<std::string> elements;

 private:
  std::unordered_map<std::string, std::size_t> places_;
};

/// Serialises `data` with every `<` escaped, so that nothing in it can close the <script> element that holds it.
std::string json_for_script(const nlohmann::json& data) {
  std::string safe;
  for (const char letter : data.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {
    safe += letter == '<' ? std::string_view{"\\u003c"} : std::string_view{&letter, 1};
  }
  return safe;
}

}  // namespace

std::string render_html(Storyboard& board) {
  constexpr int frames_of_a_move = 8;
  ShapeTable table;
  nlohmann::json steps = nlohmann::json::array();
  const std::string title = escaped(board.moment().scenario.title);
  do {
    nlohmann::json frames = nlohmann::json::array();
    for (const scene::Scene& scene : board.animation(frames_of_a_move))
      frames.push_back(table.add_frame(scene, board.em()));
    const scene::Caption::Tone tone = board.moment().caption.tone;
    const bool waits = tone == scene::Caption::Tone::teacher || tone == scene::Caption::Tone::question;
    steps.push_back({{"caption", board.caption_line()}, {"waits", waits}, {"frames", std::move(frames)}});
  } while (board.next());

  words::Blanks blanks{{"title", title},
                       {"style", asset("player/player.css")},
                       {"script", asset("player/player.js")},
                       {"svg", svg_opening(board)},
                       {"data", json_for_script({{"shapes", table.elements}, {"steps", steps}})},
                       {"position", words::text("export.position")}};
  for (const std::string_view control : {"back", "play", "pause", "step"})
    blanks.emplace_back(control, words::text_for("control", control));
  return words::filled(asset("player/player.html"), blanks);
}

}  // namespace heapbeat::exports
