#include "app/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "app/backend/imgui_version.hpp"
#include "app/backend/painter.hpp"
#include "app/backend/stand_ins.hpp"

namespace heapbeat::app {
namespace {

void set_colors(ImGuiStyle& style, const scene::Theme& theme) {
  const auto set = [&](scene::Color color, std::initializer_list<ImGuiCol> places) {
    for (const ImGuiCol place : places) style.Colors[place] = ImGui::ColorConvertU32ToFloat4(packed(color));
  };
  set(theme.ink, {ImGuiCol_Text});
  set(theme.quiet.strong, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  set(theme.paper, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_FrameBg});
  set({}, {ImGuiCol_Button});  // transparent: filling pixels is slow in software OpenGL
  set(theme.edge, {ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
  set(theme.rule, {ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
  set(theme.quiet.soft,
      {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ScrollbarBg, ImGuiCol_HeaderHovered});
  set(theme.accent.soft, {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive});
  set(theme.accent.strong, {ImGuiCol_CheckMark, ImGuiCol_NavHighlight});
  set(theme.accent.strong.faded(0.3F), {ImGuiCol_TextSelectedBg});
  set(theme.banner.faded(0.35F), {ImGuiCol_ModalWindowDimBg});
  derive_newer_colors(style);
}

void set_sizes(ImGuiStyle& style, float em) {
  // Whole units, or a dialog that fits its content would be a fraction short, and get a scroll bar.
  style.WindowPadding = {std::round(em * 0.9F), std::round(em * 0.7F)};
  style.FramePadding = {em * 0.6F, em * 0.35F};
  style.ItemSpacing = {em * 0.35F, em * 0.35F};
  style.FrameRounding = style.ChildRounding = em * 0.35F;
  style.WindowRounding = style.PopupRounding = em * 0.5F;
  style.FrameBorderSize = 1;
  style.ScrollbarSize = em * 0.8F;
  style.WindowMinSize = {1, 1};
}

bool is_in_dialog() {
  return !ImGui::GetCurrentContext()->BeginPopupStack.empty() &&
         (ImGui::GetCurrentWindow()->Flags & ImGuiWindowFlags_Tooltip) == 0;
}

}  // namespace

void Widgets::prepare(const scene::Theme& theme, float em, float mono_em, float density) {
  theme_ = &theme;
  em_ = em;
  column_ = 0;
  shown_.clear();
  fonts.prepare(em * 0.95F, mono_em, density);
  set_colors(ImGui::GetStyle(), theme);
  set_sizes(ImGui::GetStyle(), em);
}

void Widgets::begin_bar(const char* id, const scene::Rect& rect) const {
  ImGui::SetNextWindowPos({rect.x, rect.y});
  ImGui::SetNextWindowSize({rect.w, rect.h});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar();
  ImGui::PushClipRect({0, 0}, ImGui::GetIO().DisplaySize, false);  // so that outer borders are not clipped
  ImGui::SetCursorPosY((rect.h - ImGui::GetFrameHeight()) / 2);
}

void Widgets::end_bar() {
  ImGui::PopClipRect();
  ImGui::End();
}

void Widgets::begin_row(const std::string& label, float column) {
  // A phone has no room for a column of labels, so each stands above its widgets.
  const bool has_column = ImGui::GetWindowWidth() >= 30 * em_;
  if (has_column) ImGui::AlignTextToFramePadding();
  if (has_column || !label.empty()) text(label, theme_->quiet.strong);
  if (has_column) ImGui::SameLine(column_ = column * em_);
  ImGui::AlignTextToFramePadding();
}

void Widgets::make_room(float width) const {
  const float start = std::max(column_, ImGui::GetStyle().WindowPadding.x);
  if (!is_in_dialog() || ImGui::GetCursorPosX() <= start + em_ || width * em_ <= ImGui::GetContentRegionAvail().x + 1)
    return;
  ImGui::NewLine();
  ImGui::SetCursorPosX(start);
  ImGui::AlignTextToFramePadding();
}

void Widgets::note(const std::string& text, Role role, bool is_on) {
  fonts.need(narrowed(text));
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  if (!ImGui::IsItemVisible()) return;
  const bool has_focus = role != Role::text && ImGui::IsItemFocused();
  shown_.push_back({text, {corner.x, corner.y, size.x, size.y}, role, is_on, has_focus, is_in_dialog()});
}

float Widgets::button_width(const std::string& label) const {
  return (ImGui::CalcTextSize(narrowed(label).c_str()).x + 2 * ImGui::GetStyle().FramePadding.x) / em_;
}

bool Widgets::button(const std::string& label, bool is_on, float width) {
  if (is_on) {
    for (const ImGuiCol place : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_Border}) {
      ImGui::PushStyleColor(place, packed(theme_->accent.strong));
    }
    ImGui::PushStyleColor(ImGuiCol_Text, packed(theme_->paper));
  }
  // Dear ImGui hides what follows ## in a label, so the label is only the id here, and is drawn by hand.
  const ImVec2 size{(width > 0 ? width : button_width(label)) * em_, ImGui::GetFrameHeight()};
  make_room(size.x / em_);
  const bool is_pressed = ImGui::Button(("##" + label).c_str(), size);
  const ImVec2 corner = ImGui::GetItemRectMin();
  const std::string narrow = narrowed(label);
  const ImVec2 place{corner.x + (size.x - ImGui::CalcTextSize(narrow.c_str()).x) / 2,
                     corner.y + ImGui::GetStyle().FramePadding.y};
  ImGui::GetWindowDrawList()->AddText(place, ImGui::GetColorU32(ImGuiCol_Text), narrow.c_str());
  if (is_on) ImGui::PopStyleColor(5);
  note(label, Role::button, is_on);
  return is_pressed;
}

bool Widgets::row(int id, const std::string& label, bool is_on) {
  ImGui::PushID(id);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const std::string narrow = narrowed(label);
  const float width = ImGui::GetContentRegionAvail().x;
  const float height = ImGui::CalcTextSize(narrow.c_str(), nullptr, false, width).y;
  const bool is_pressed = ImGui::Selectable("", is_on, ImGuiSelectableFlags_DontClosePopups, {0, height});
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, corner, packed(theme_->ink), narrow.c_str(), nullptr, width);
  ImGui::PopID();
  note(label, Role::button, is_on);
  return is_pressed;
}

void Widgets::text(const std::string& text, scene::Color color) {
  constexpr float no_wrapping = -1;
  make_room(std::min(ImGui::CalcTextSize(narrowed(text).c_str()).x / em_, 9.F));
  paragraph(text, color, is_in_dialog() ? 0 : no_wrapping);
}

void Widgets::paragraph(const std::string& text, scene::Color color, float right) {
  ImGui::PushTextWrapPos(right);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(color.is_visible() ? color : theme_->ink));
  ImGui::TextUnformatted(narrowed(text).c_str());
  ImGui::PopStyleColor();
  ImGui::PopTextWrapPos();
  note(text, Role::text);
}

void Widgets::tooltip(const std::string& text) {
  ImGui::BeginTooltip();
  paragraph(text, {}, std::min(26 * em_, ImGui::GetIO().DisplaySize.x - 2 * em_));
  ImGui::EndTooltip();
}

bool Widgets::text_field(const std::string& name, std::string& value, float width) {
  make_room(width);
  ImGui::SetNextItemWidth(width > 0 ? width * em_ : -1);
  std::string narrow = narrowed(value);
  const bool is_entered = ImGui::InputText(("##" + name).c_str(), &narrow,
                                           ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  value = widened(narrow);
  note("[" + name + "] " + value, Role::field);
  return is_entered;
}

}  // namespace heapbeat::app
