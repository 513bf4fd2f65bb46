#include "export/storyboard.hpp"

#include <algorithm>
#include <stdexcept>

#include "scene/layout.hpp"
#include "scene/picture.hpp"
#include "support/job.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::exports {
namespace {

const scene::Theme& theme_named(const std::string& name) {
  const scene::Theme* found = scene::find_theme(name);
  if (!found) throw std::runtime_error{words::text("export.unknown_theme", {{"name", name}})};
  return *found;
}

}  // namespace

Storyboard::Storyboard(const Request& request, Viewpoint viewpoint, Pixels its_size)
    : output{request.output},
      size{its_size},
      theme{theme_named(request.theme)},
      panel_{request.panel},
      looks_ahead_{request.is_worksheet},
      viewpoint_{std::move(viewpoint)},
      view_{request.view} {
  if (panel_) view_.maximised = panel_;
  const bool needs_pool = panel_ == scene::Panel::threads || panel_ == scene::Panel::timeline;
  if (needs_pool && run().scenario().is_heap_only) throw std::runtime_error{words::text("export.no_such_panel")};
}

void Storyboard::report(double done) const {
  // Steps are counted from the start of the recording, so fail if the recording has since dropped its oldest events.
  if (run().recording().begin().events > events_dropped_) throw std::runtime_error{words::text("export.too_far")};
  Job::checkpoint(done);
}

std::uint64_t Storyboard::reach(std::uint64_t step) {
  session::Playback& playback = viewpoint_.playback;
  while (true) {
    // Step 0 comes after the scenario's setup steps, so its position is unknown until those are recorded.
    const bool is_known = !run().is_setting_up();
    const bool has_broken_off = run().job().is_done() && !run().recording().is_complete();
    const bool is_complete = playback.track().is_complete() || has_broken_off || run().is_live();
    playback.seek(playback.first_step() + std::min(step, UINT64_MAX / 2));
    const bool has_enough = is_known && this->step() == step && !(looks_ahead_ && run().job().is_runnable());
    if (is_complete || has_enough) return this->step();
    report(0);
    for (const auto& side : playback.track().sides()) side.run->job().advance();
  }
}

void Storyboard::choose_steps(std::uint64_t first, std::uint64_t last) {
  first_ = reach(first);
  last_ = last;
  report(0);
}

bool Storyboard::next() {
  report(static_cast<double>(step() + 1 - first_) / static_cast<double>(last_ + 1 - first_));
  if (is_at_last()) return false;
  reach(step() + 1);
  return true;
}

float Storyboard::em() const { return scene::em_for(static_cast<float>(size.width), static_cast<float>(size.height)); }

scene::Moment Storyboard::moment(std::size_t side) const {
  scene::Moment shown = playback().moment(side);
  if (shown.caption.text == words::text("step.start")) shown.caption = {words::text("export.start")};
  return shown;
}

std::string Storyboard::caption_line() const {
  const scene::Moment shown = moment(playback().track().has_just_stepped(0) ? 0 : 1);
  scene::Caption caption = shown.caption;
  for (std::size_t choice = 0; choice < shown.choices.size(); ++choice)
    caption.text = words::text(
        "export.with_choice",
        {{"text", caption.text}, {"letter", scene::letter_of(choice)}, {"choice", shown.choices[choice].text}});
  if (caption.heading.empty()) return caption.text;
  return words::text("export.headed", {{"heading", caption.heading}, {"text", caption.text}});
}

scene::Vec Storyboard::size_of(Frame frame) {
  const scene::Vec whole{static_cast<float>(size.width) / em(), static_cast<float>(size.height) / em()};
  if (frame != Frame::upright)
    return {whole.x, frame == Frame::whole || viewpoint_.variation ? whole.y : whole.y * 0.8F};
  constexpr float phone_width = 24;
  scene::Canvas measuring = canvas();
  const float height =
      viewpoint_.variation ? 70 : 3.5F + scene::upright_height(measuring, phone_width - 1, moment(), view_);
  return {phone_width, height};
}

scene::Scene Storyboard::scene(float progress, Frame frame) {
  Job::checkpoint();
  scene::Moment moment = this->moment();
  if (playback().track().has_just_stepped(0)) moment.progress = progress;
  scene::Canvas drawing = canvas();
  const scene::Vec whole = size_of(frame);
  scene::Rect page = scene::Rect{0, 0, whole.x, whole.y}.inset(0.5F, 0.3F);
  if (viewpoint_.variation || !panel_)
    draw_header(drawing, page.cut_top(2.6F), moment, frame == Frame::upright ? "" : moment.scenario.title);
  if (const auto& variation = viewpoint_.variation) {
    scene::Moment twin = this->moment(1);
    if (playback().track().has_just_stepped(1)) twin.progress = progress;
    const std::array<scene::HeadedMoment, 2> sides{
        {{moment, variation->before(moment.scenario)}, {twin, variation->after(moment.scenario)}}};
    view_.camera = draw_side_by_side(drawing, page, sides, view_).camera;
  } else {
    view_.camera = (panel_ || frame != Frame::whole ? draw_panels(drawing, page, moment, view_)
                                                    : draw_picture(drawing, page, moment, view_))
                       .camera;
  }
  return drawing.finish();
}

std::vector<scene::Scene> Storyboard::animation(int frames, Frame frame) {
  std::vector<scene::Scene> scenes;
  const bool moves = step() > first_ && frames > 1 && scene(0.5F, frame).shapes != scene(1, frame).shapes;
  for (int number = moves ? 1 : frames; number <= frames; ++number)
    scenes.push_back(scene(static_cast<float>(number) / static_cast<float>(frames), frame));
  return scenes;
}

}  // namespace heapbeat::exports
