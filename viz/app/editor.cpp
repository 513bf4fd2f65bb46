#include "app/editor.hpp"

#include <algorithm>
#include <utility>

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "app/backend/gl.hpp"
#include "app/backend/imgui_version.hpp"
#include "app/backend/painter.hpp"
#include "app/backend/stand_ins.hpp"
#include "app/commands.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

/// The line of the script step that is being played, or 0. While workers act, that is the first script's.
int line_being_played(const scene::Moment& moment) {
  if (!moment.event || moment.is(Point::end)) return 0;
  const auto line_of = [&](format::StepId step) {
    return step < moment.scenario.steps.size() ? moment.scenario.steps[step].where.line : 0;
  };
  if (moment.is(Point::say) || moment.is(Point::ask) || moment.is(Point::check)) return line_of(moment.event->index);
  const auto is_client = [](const trace::ThreadState& thread) {
    return thread.kind != trace::ThreadKind::worker && thread.activity != trace::Activity::absent;
  };
  const auto& threads = moment.state.threads;
  const auto client = is_client(threads[moment.event->thread]) ? threads.begin() + moment.event->thread
                                                               : std::ranges::find_if(threads, is_client);
  return client == threads.end() ? 0 : line_of(client->step);
}

void draw_conflict_bar(Widgets& widgets, session::Session& session) {
  widgets.text(words::text("file.changed"), widgets.theme().danger.strong);
  ImGui::SameLine();
  if (widgets.button(words::text("file.keep_mine"))) session.document().set_conflict(false);
  ImGui::SameLine();
  if (widgets.button(words::text("file.reload"))) session.reload();
}

}  // namespace

void Editor::draw(Widgets& widgets, AppState& app, const scene::Rect& rect, const std::optional<KeyPress>& key) {
  const session::Session& session = app.session;
  // Escape only gives the keyboard back; left to Dear ImGui, it would throw the typing away.
  if (!app.dialog && key == KeyPress{GLFW_KEY_ESCAPE}) {
    stop_typing();
    is_typing_ = false;
  }
  if (session.source().text != known_) {
    // An active field would keep its own copy of the old text.
    if (!app.dialog) stop_typing();
    has_lost_keyboard_ = true;
    narrow_ = narrowed(known_ = session.source().text);
    is_read_only_ = widened(narrow_) != known_;
    widgets.fonts.need(narrow_);
  }
  has_lost_keyboard_ |= app.dialog || app.next_dialog;

  ImGui::SetNextWindowPos({rect.x, rect.y});
  ImGui::SetNextWindowSize({rect.w, rect.h});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {widgets.em() * 0.5F, widgets.em() * 0.4F});
  ImGui::Begin("editor", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNavInputs);
  ImGui::PopStyleVar();
  command_button(widgets, app, "save");
  ImGui::SameLine();
  widgets.text(words::text(session.document().is_unsaved() ? "editor.unsaved" : "editor.saved",
                           {{"name", std::filesystem::path{session.source().name}.filename().string()}}),
               widgets.theme().quiet.strong);
  if (session.document().has_conflict()) {
    ImGui::AlignTextToFramePadding();
    draw_conflict_bar(widgets, app.session);
  }
  draw_text(widgets, app,
            ImGui::GetContentRegionAvail().y - 3 * ImGui::GetTextLineHeight() - ImGui::GetStyle().ItemSpacing.y);
  if (const auto& error = session.error()) {
    const words::Blanks blanks{{"line", error->where().line}, {"cause", error->cause()}};
    widgets.paragraph(error->where().line > 0 ? words::text("editor.error", blanks) : error->cause(),
                      widgets.theme().danger.strong);
  } else if (is_read_only_) {
    widgets.paragraph(words::text("editor.read_only"), widgets.theme().danger.strong);
  } else if (const std::string& cause = app.recovery->failure(); !cause.empty()) {
    widgets.paragraph(words::text("recovery.failed", {{"cause", cause}}), widgets.theme().danger.strong);
  } else {
    widgets.paragraph(words::text(ImGui::GetIO().WantTextInput ? "editor.typing" : "editor.idle"),
                      widgets.theme().quiet.strong);
  }
  ImGui::End();
}

void Editor::draw_text(Widgets& widgets, AppState& app, float height) {
  widgets.fonts.push_mono();
  const float gutter = ImGui::CalcTextSize("000").x;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + gutter);
  if (!std::exchange(was_open_, true)) has_lost_keyboard_ = is_typing_ = !app.session.error();
  if (!app.dialog && !app.next_dialog && std::exchange(has_lost_keyboard_, false) && is_typing_) {
    ImGui::SetKeyboardFocusHere();
    app.await_focus();
  }
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
  // Dear ImGui drops pasted tabs without the flag, and version 1.90 cannot focus a field that has it.
  ImGuiInputTextFlags flags = app.frames_to_focus == 0 ? ImGuiInputTextFlags_AllowTabInput : 0;
  if (is_read_only_) flags |= ImGuiInputTextFlags_ReadOnly;
  if (ImGui::InputTextMultiline("##text", &narrow_, {-1, std::max(1.F, height)}, flags)) {
    app.session.edit(known_ = widened(narrow_), session::Document::Change::typing);
    widgets.fonts.need(narrow_);
  }
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  const bool is_typing = ImGui::IsItemActive();
  if (!has_lost_keyboard_ && app.frames_to_focus == 0) is_typing_ = is_typing;
  widgets.note("[editor]", is_typing);

  const auto& error = app.session.error();
  const int line = error ? error->where().line : line_being_played(app.session.playback().moment());
  const auto& children = ImGui::GetCurrentWindow()->DC.ChildWindows;
  const float pitch = ImGui::GetTextLineHeight();
  const float scrolled = children.empty() ? 0 : children.back()->Scroll.y;
  const float top = corner.y + ImGui::GetStyle().FramePadding.y - scrolled;
  const float marked_y = top + static_cast<float>(line - 1) * pitch;
  const bool is_out_of_sight = marked_y < corner.y || marked_y + pitch > corner.y + height;
  if (std::exchange(marked_line_, line) != line && line > 0 && !is_typing && is_out_of_sight && !children.empty()) {
    ImGui::SetScrollY(children.back(), std::max(0.F, marked_y - top - height / 2));
  }

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float right = ImGui::GetItemRectMax().x;
  const scene::Tint tint = error ? widgets.theme().danger : widgets.theme().accent;
  list.PushClipRect(corner, {right, corner.y + height}, true);
  if (line > 0) {
    list.AddRectFilled({corner.x, marked_y}, {right, marked_y + pitch}, packed(tint.soft));
    list.AddRect({corner.x, marked_y}, {right, marked_y + pitch}, packed(tint.strong));
    widgets.note("[marked line] " + std::to_string(line));
  }
  const auto lines = std::ranges::count(known_, '\n') + 1;
  for (auto row = static_cast<int>(scrolled / pitch);
       row < lines && static_cast<float>(row) * pitch < scrolled + height; ++row) {
    const std::string number = std::to_string(row + 1);
    list.AddText({corner.x + gutter - ImGui::CalcTextSize(number.c_str()).x, top + static_cast<float>(row) * pitch},
                 packed(widgets.theme().quiet.strong), number.c_str());
  }
  list.PopClipRect();
  ImGui::PopFont();
}

}  // namespace heapbeat::app
