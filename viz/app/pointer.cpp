#include "app/pointer.hpp"

#include <algorithm>
#include <cmath>

#include "scene/tips.hpp"
#include "scene/tree_layout.hpp"

namespace heapbeat::app {
namespace {

using Kind = scene::Target::Kind;

const scene::Target* area_at(const scene::Scene& scene, Kind kind, scene::Vec at) {
  const auto found =
      std::ranges::find_if(scene.targets, [&](const auto& it) { return it.kind == kind && it.rect.contains(at); });
  return found == scene.targets.end() ? nullptr : &*found;
}

/// A touchpad sends a notch in many small parts.
int wheel_notches(float& turned) {
  turned += ImGui::GetIO().MouseWheel;
  const float whole = std::trunc(turned);
  turned -= whole;
  return static_cast<int>(whole);
}

}  // namespace

void follow_pointer(Widgets& widgets, Desk& desk, const scene::Scene& scene, const scene::Moment& moment, float em) {
  const ImGuiIO& io = ImGui::GetIO();
  const scene::Vec at{io.MousePos.x / em, io.MousePos.y / em};
  const bool is_free = !desk.dialog && !ImGui::IsAnyItemHovered() && !ImGui::IsAnyItemActive() && desk.is_pointing;
  const scene::Target* target = is_free ? scene.target_at(at) : nullptr;
  const scene::Target* tree = area_at(scene, Kind::tree, at);
  desk.view.hovered = target && target->kind == Kind::entry ? target->id : no_index;
  desk.view.is_hovering_tree = tree != nullptr;
  if (!target) return;

  if (const int notches = tree ? wheel_notches(desk.wheel) : 0; notches != 0) {
    desk.view.zoom(notches, (at.x - tree->rect.centre().x) / tree->rect.w);
  }
  if (ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    if (tree) desk.view.pan(-io.MouseDelta.x / em / tree->rect.w);
    return;
  }
  const bool is_click = ImGui::IsMouseReleased(ImGuiMouseButton_Left) && io.MouseDragMaxDistanceSqr[0] < em * em / 4;
  if (is_click && target->kind == Kind::folded) desk.view.look_through(scene::camera_on(target->id));
  if (!widgets.has_pointer_rested()) return;
  if (const std::string tip = tip_for(*target, moment); !tip.empty()) widgets.tooltip(tip);
}

}  // namespace heapbeat::app
