#include "app/frame.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/dialogs/dialogs.hpp"
#include "scene/heap/tree_layout.hpp"
#include "scene/picture.hpp"
#include "sim/simulation.hpp"

namespace heapbeat::app {
namespace {

using Kind = scene::Target::Kind;

const scene::Target* area_at(const scene::Scene& scene, Kind kind, scene::Vec at) {
  const auto found =
      std::ranges::find_if(scene.targets, [&](const auto& it) { return it.kind == kind && it.rect.contains(at); });
  return found == scene.targets.end() ? nullptr : &*found;
}

/// Returns the whole notches scrolled. A touchpad sends fractions of a notch, which add up in `turned`.
int wheel_notches(float& turned) {
  turned += ImGui::GetIO().MouseWheel;
  const float whole = std::trunc(turned);
  turned -= whole;
  return static_cast<int>(whole);
}

/// The time at a position on the axis: `part` is 0 at its left end and 1 at its right.
Nanos time_at(const scene::TimeAxis& axis, double part) {
  return std::clamp(Duration{axis.from + axis.span * part}.nanos, Nanos{}, sim::horizon);
}

Nanos zoomed_span(const scene::TimeAxis& axis, int doublings) {
  return std::clamp(Duration{axis.span * std::ldexp(1.0, -doublings)}.nanos, Nanos{16}, sim::horizon);
}

void use_timeline(AppState& app, const scene::TimeAxis& axis, double part, bool is_click) {
  const ImGuiIO& io = ImGui::GetIO();
  if (const int notches = wheel_notches(app.wheel); notches != 0) {
    const Nanos span = zoomed_span(axis, notches);
    app.view.time_zoom = {span, time_at({{}, time_at(axis, part), span}, -part)};
  } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left) && io.MouseDelta.x != 0) {
    app.view.time_zoom = {axis.span, time_at(axis, -io.MouseDelta.x / (axis.rect.w * app.scene_em))};
  } else if (is_click && !app.session.quiz().awaits_answer()) {
    app.click = [time = time_at(axis, part)](AppState& on) {
      on.session.playback().seek(on.session.playback().track().step_at(time));
    };
  }
}

void click_target(AppState& app, const scene::Target& target) {
  session::Quiz& quiz = app.session.quiz();
  if (target.kind == Kind::choice) {
    app.session.choose(target.id);
  } else if (target.kind == Kind::offer) {
    if (const std::vector<Offer> offers = offers_at_end(app); target.id < offers.size()) offers[target.id].take(app);
  } else if (target.kind == Kind::source) {
    app.view.shows_source = target.id == 1;
  } else if (target.kind == Kind::rule) {
    app.session.toggle_rule(static_cast<Rule>(target.id));
  } else if (target.kind == Kind::folded) {
    app.view.look_through(scene::camera_on(target.id));
  }
  if (target.kind != Kind::entry && target.kind != Kind::thread) return;
  const auto kind = target.kind == Kind::entry ? scene::Choice::Kind::entry : scene::Choice::Kind::thread;
  const std::vector<scene::Choice> choices = app.session.playback().moment().choices;
  const auto chosen =
      std::ranges::find_if(choices, [&](const scene::Choice& it) { return it.kind == kind && it.id == target.id; });
  if (quiz.awaits_answer()) {
    quiz.answer(kind, target.id);
  } else if (chosen != choices.end()) {
    app.session.choose(chosen - choices.begin());
  } else if (target.kind == Kind::thread) {
    app.view.followed = app.view.followed == target.id ? trace::nobody : static_cast<trace::Slot>(target.id);
  } else if (const trace::TaskId task =
                 app.session.variation() ? trace::no_task
                                         : app.session.playback().track().main().cursor.state().heap.slots[target.id];
             task != trace::no_task) {
    app.show(task_dialog(app, task));
  }
}

}  // namespace

void follow_pointer(Widgets& widgets, AppState& app, const scene::Scene& scene, const scene::Moment& moment,
                    const scene::TimeAxis& axis) {
  if (const int doublings = std::exchange(app.time_zoom_wanted, 0); doublings != 0 && axis.span > Nanos{}) {
    app.view.time_zoom = {zoomed_span(axis, doublings)};
  }
  const ImGuiIO& io = ImGui::GetIO();
  const float em = app.scene_em;
  const scene::Vec at{io.MousePos.x / em, io.MousePos.y / em};
  const bool is_free = app.is_pointing && !app.dialog && (!ImGui::IsAnyItemActive() || io.WantTextInput);
  const scene::Target* target = is_free ? scene.target_at(at) : nullptr;
  const scene::Target* tree = area_at(scene, Kind::tree, at);
  app.view.hovered = target && target->kind == Kind::entry ? target->id : no_index;
  app.view.is_hovering_tree = tree != nullptr;
  // A press that closed a dialog must not click on what lay beneath it.
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) app.is_picture_pressed = target != nullptr;
  if (!target) return;

  const bool is_dragging = ImGui::IsMouseDragging(ImGuiMouseButton_Left);
  if (widgets.has_pointer_rested() && !is_dragging) {
    if (const std::string tip = tip_for(*target, moment); !tip.empty()) widgets.tooltip(tip);
  }
  if (const int notches = tree ? wheel_notches(app.wheel) : 0; notches != 0)
    app.view.zoom(notches, (at.x - tree->rect.centre().x) / tree->rect.w);
  if (tree && is_dragging) app.view.pan(-io.MouseDelta.x / em / tree->rect.w);

  const bool is_click = ImGui::IsMouseReleased(ImGuiMouseButton_Left) && io.MouseDragMaxDistanceSqr[0] < em * em / 4 &&
                        app.is_picture_pressed;
  if (const scene::Target* lanes = area_at(scene, Kind::timeline, at); lanes && target->kind != Kind::choice) {
    // In a comparison, `axis` describes the left timeline; the right one differs only by a horizontal offset.
    const float left_edge = std::ranges::find(scene.targets, Kind::timeline, &scene::Target::kind)->rect.x;
    use_timeline(app, axis, (at.x - (lanes->rect.x - left_edge) - axis.rect.x) / axis.rect.w, is_click);
  } else if (is_click) {
    app.click = [clicked = *target](AppState& on) { click_target(on, clicked); };
  }
}

}  // namespace heapbeat::app
