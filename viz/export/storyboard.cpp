#include "export/storyboard.hpp"

#include <algorithm>
#include <stdexcept>
#include <thread>

#include "scene/picture.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::exports {
namespace {

const scene::Theme& theme_named(const std::string& name) {
  const scene::Theme* found = scene::find_theme(name);
  if (!found) throw std::runtime_error{words::text("export.unknown_theme", {{"name", name}})};
  return *found;
}

}  // namespace

Storyboard::Storyboard(const Request& request, Pixels its_size, const OnProgress& on_progress)
    : size{its_size},
      theme{theme_named(request.theme)},
      panel_{request.panel},
      on_progress_{on_progress},
      session_{request.source, false} {
  if (request.stops_at_forks) session_.set_scheduling(true);
  const bool needs_pool = panel_ == scene::Panel::threads || panel_ == scene::Panel::timeline;
  if (needs_pool && session_.run().scenario().is_heap_only)
    throw std::runtime_error{words::text("export.no_such_panel")};
}

void Storyboard::report(double done) const {
  // Steps are counted from the start of the recording, which must therefore still be the run's.
  if (session_.run().recording().begin().events > 0) throw std::runtime_error{words::text("export.too_far")};
  if (!on_progress_(done)) throw std::runtime_error{words::text("export.cancelled")};
}

std::uint64_t Storyboard::reach(std::uint64_t step) {
  session::Playback& playback = session_.playback();
  while (true) {
    // Until the set-up is recorded, nobody knows where the steps begin.
    const bool is_known = !session_.run().is_setting_up();
    const bool is_complete = session_.run().has_stopped();
    playback.seek(playback.first_step() + std::min(step, UINT64_MAX / 2));
    if (is_complete || (is_known && this->step() == step)) return this->step();
    report(0);
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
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

float Storyboard::em() const {
  // A panel alone is drawn at the size that it has in the window, and so comes out larger.
  const float enlarged = !panel_ ? 1 : panel_ == scene::Panel::threads || panel_ == scene::Panel::code ? 2.2F : 1.5F;
  return enlarged * scene::em_for(static_cast<float>(size.width), static_cast<float>(size.height));
}

scene::Moment Storyboard::moment() const {
  scene::Moment shown = playback().moment();
  if (step() == 0 && shown.caption.tone == scene::Caption::Tone::plain)
    shown.caption.text = words::text("export.start");
  return shown;
}

std::string Storyboard::caption_line() const {
  const scene::Caption caption = moment().caption;
  if (caption.heading.empty()) return caption.text;
  return words::text("export.headed", {{"heading", caption.heading}, {"text", caption.text}});
}

scene::Scene Storyboard::scene(float progress) {
  scene::Moment moment = this->moment();
  moment.progress = progress;
  scene::Canvas drawing = canvas();
  scene::Rect page =
      scene::Rect{0, 0, static_cast<float>(size.width) / em(), static_cast<float>(size.height) / em()}.inset(0.5F,
                                                                                                             0.3F);
  if (!panel_) {
    draw_header(drawing, page.cut_top(2.6F), moment);
    view_.camera = draw_picture(drawing, page, moment, view_).camera;
  } else if (panel_ == scene::Panel::heap) {
    view_.camera = draw_heap_panel(drawing, page, moment, view_);
  } else if (panel_ == scene::Panel::threads) {
    draw_threads_panel(drawing, page, moment);
  } else if (panel_ == scene::Panel::code) {
    draw_code_panel(drawing, page, moment, view_);
  } else {
    draw_timeline_panel(drawing, page, moment, view_);
  }
  return drawing.finish();
}

std::vector<scene::Scene> Storyboard::animation(int frames) {
  std::vector<scene::Scene> scenes;
  const bool moves = step() > first_ && scene(0.5F).shapes != scene().shapes;
  for (int frame = moves ? 1 : frames; frame <= frames; ++frame)
    scenes.push_back(scene(static_cast<float>(frame) / static_cast<float>(frames)));
  return scenes;
}

}  // namespace heapbeat::exports
