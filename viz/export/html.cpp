#include <unordered_map>
#include <vector>

#include <nlohmann/json.hpp>

#include "export/formats.hpp"
#include "export/markup.hpp"
#include "session/step_caption.hpp"
#include "support/enum_names.hpp"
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

/// A caption with its names marked up. All its text is escaped.
std::string caption_html(const scene::Caption& caption) {
  std::string html = caption.heading.empty() ? "" : "<strong>" + escaped(caption.heading) + "</strong> ";
  std::size_t at = 0;
  for (const scene::Caption::Name& name : caption.names) {
    html += escaped(caption.text.substr(at, name.begin - at)) + "<b>" +
            escaped(caption.text.substr(name.begin, name.end - name.begin)) + "</b>";
    at = name.end;
  }
  return html + escaped(caption.text.substr(at));
}

/// Each choice of a scenario's question, with what the learner is told once the run has settled it.
nlohmann::json choices_json(const format::Step& question, const words::Naming& naming) {
  nlohmann::json choices = nlohmann::json::array();
  for (const format::Choice& choice : question.choices) {
    choices.push_back({{"text", choice.text},
                       {"said", words::text("verdict.said", {{"answer", choice.text}})},
                       {"tone", choice.is_right ? "right" : "wrong"},
                       {"verdict", caption_html(session::verdict_caption(question, &choice, naming))}});
  }
  return choices;
}

/// The opening of a picture's SVG element, whose shapes the page's script fills in.
std::string svg_for(Storyboard& board, Storyboard::Frame frame) {
  const scene::Vec size = board.size_of(frame) * board.em();
  return svg_opening({static_cast<int>(size.x), static_cast<int>(size.y)}, board.theme);
}

}  // namespace

std::string render_html(Storyboard& board) {
  using Frame = Storyboard::Frame;
  constexpr int frames_of_a_move = 6;
  ShapeTable table;
  nlohmann::json steps = nlohmann::json::array();
  nlohmann::json questions = nlohmann::json::object();
  const std::string title = escaped(board.moment().scenario.title);
  const auto frames_json = [&](Frame frame) {
    nlohmann::json frames = nlohmann::json::array();
    for (const scene::Scene& scene : board.animation(frames_of_a_move, frame))
      frames.push_back(table.add_frame(scene, board.em()));
    return frames;
  };
  do {
    const scene::Moment moment = board.moment(board.playback().track().has_just_stepped(0) ? 0 : 1);
    const trace::ViewerState& viewer = moment.state.viewer;
    const std::string question =
        moment.pinned && viewer.question != viewer.no_question ? std::to_string(viewer.question) : "";
    if (!question.empty() && !questions.contains(question))
      questions[question] = choices_json(moment.scenario.steps[viewer.question], moment.naming());
    steps.push_back(
        {{"caption", caption_html(moment.caption)},
         {"tone", name_of(moment.caption.tone)},
         {"seconds", session::reading_seconds(moment.caption.text)},
         {"pinned", moment.pinned && !moment.pinned->caption.text.empty() ? caption_html(moment.pinned->caption) : ""},
         {"question", question},
         {"asks", moment.is(Point::ask)},
         {"settles",
          moment.is(Point::check) && moment.event->step() == viewer.question && viewer.verdict == trace::Verdict::held},
         {"story", board.playback().track().is_in_story()},
         {"wide", frames_json(Frame::without_captions)},
         {"upright", frames_json(Frame::upright)}});
  } while (board.next());

  words::Blanks blanks{
      {"title", title},
      {"style", asset("player/player.css")},
      {"script", asset("player/player.js")},
      {"wide", svg_for(board, Frame::without_captions)},
      {"upright", svg_for(board, Frame::upright)},
      {"every_line", words::text("export.every_line")},
      {"data", json_for_script({{"shapes", table.elements}, {"steps", steps}, {"questions", questions}})},
      {"position", words::text("export.position")}};
  for (const std::string_view control : {"back", "play", "pause", "step"})
    blanks.emplace_back(control, words::text_for("control", control));
  return words::filled(asset("player/player.html"), blanks);
}

}  // namespace heapbeat::exports
