#include "app/editor.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <functional>
#include <utility>

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "app/backend/gl.hpp"
#include "app/backend/imgui_version.hpp"
#include "app/backend/painter.hpp"
#include "app/backend/stand_ins.hpp"
#include "app/commands.hpp"
#include "support/lines.hpp"
#include "support/utf8.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

constexpr std::size_t part_bytes = 100'000;

/// The start of the line at this offset, or of the character if the line began long before.
std::size_t cut_before(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return text.size();
  const std::size_t from = offset - std::min(offset, part_bytes / 10);
  if (const std::size_t begin = line_begin(text.substr(from), offset - from); begin > 0 || from == 0) {
    return text[from + begin] == '\n' && begin > 0 ? from + begin + 1 : from + begin;
  }
  while (offset > from && continues_character(text[offset])) --offset;
  return offset;
}

/// Passes over up to this many line breaks. Returns the offset after the last of them, and how many there were.
std::pair<std::size_t, int> skip_lines(std::string_view text, int lines) {
  std::size_t offset = 0;
  int skipped = 0;
  for (std::size_t next = 0; skipped < lines && (next = text.find('\n', offset)) != text.npos; ++skipped)
    offset = next + 1;
  return {offset, skipped};
}

/// The line of the script step that is being played, or 0. While workers act, that is the first script's.
int line_being_played(const scene::Moment& moment) {
  if (!moment.event || moment.is(Point::end)) return 0;
  const auto line_of = [&](format::StepId step) {
    return step < moment.scenario.steps.size() ? moment.scenario.steps[step].where.line : 0;
  };
  if (moment.is(Point::say) || moment.is(Point::ask) || moment.is(Point::check)) return line_of(moment.event->step());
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

void Editor::show_part(Widgets& widgets, std::size_t begin) {
  const std::string_view text = known_;
  part_begin_ = text.size() <= part_bytes ? 0 : cut_before(text, std::min(begin, text.size() - part_bytes / 2));
  part_end_ = cut_before(text, part_begin_ + part_bytes);
  lines_before_ = skip_lines(text.substr(0, part_begin_), INT_MAX).second;
  const std::string_view part = text.substr(part_begin_, part_end_ - part_begin_);
  narrow_ = narrowed(part);
  is_read_only_ = widened(narrow_) != part;
  widgets.fonts.need(narrow_);
  has_lost_keyboard_ = true;
}

void Editor::draw_part_buttons(Widgets& widgets) {
  const bool goes_back = widgets.button(words::text("editor.earlier"));
  ImGui::SameLine();
  const bool goes_on = widgets.button(words::text("editor.later"));
  if (goes_back || goes_on)
    show_part(widgets, goes_on ? part_end_ : part_begin_ - std::min(part_begin_, part_bytes * 9 / 10));
}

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
    known_ = session.source().text;
    show_part(widgets, part_begin_);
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
  if (is_in_parts()) draw_part_buttons(widgets);
  draw_text(widgets, app,
            ImGui::GetContentRegionAvail().y - 3 * ImGui::GetTextLineHeight() - ImGui::GetStyle().ItemSpacing.y, key);
  if (ImGui::GetIO().WantTextInput && !completions_.words.empty() &&
      completions_.words.front().size() > completions_.typed) {
    const std::vector<std::string> offered{completions_.words.begin(), completions_.words.end()};
    widgets.text(words::text("editor.completes", {{"words", words::short_list(offered, 3)}}),
                 widgets.theme().link.strong);
  }
  if (session.is_behind()) {
    widgets.paragraph(session.working_heading(), widgets.theme().quiet.strong);
  } else if (const auto& error = session.error()) {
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

void Editor::assist(ImGuiInputTextCallbackData& field, const std::optional<KeyPress>& key) {
  const auto before = [&] { return std::string_view{field.Buf, static_cast<std::size_t>(field.CursorPos)}; };
  // Newer versions may act on a key a frame after it was passed on, so this looks at what has been typed.
  const bool has_typed_one = static_cast<std::size_t>(field.BufTextLen) == narrow_.size() + 1 && field.CursorPos > 0 &&
                             static_cast<std::size_t>(field.CursorPos) == cursor_ + 1 && !(key && key->ctrl) &&
                             !is_read_only_;
  if (has_typed_one && before().ends_with('\n')) {
    const std::string_view text = before().substr(0, before().size() - 1);
    field.InsertChars(field.CursorPos, indent_after(text.substr(line_begin(text, text.size()))).c_str());
  } else if (has_typed_one && before().ends_with('\t')) {
    // YAML allows no tab as indentation, so one that completes nothing becomes two spaces.
    field.DeleteChars(field.CursorPos - 1, 1);
    const auto [typed, words] = completions_after(before());
    field.InsertChars(field.CursorPos, words.empty() ? "  " : std::string{words.front().substr(typed)}.c_str());
  }
  cursor_ = static_cast<std::size_t>(field.CursorPos);
  completions_ = completions_after(before());
}

void Editor::draw_colored_text(Widgets& widgets, ImVec2 origin, int first_row, int rows, bool has_cursor) const {
  constexpr std::size_t most_bytes_colored = 400;
  const scene::Theme& theme = widgets.theme();
  const std::array colors{theme.ink, theme.link.strong, theme.accent.strong, theme.running.strong, theme.quiet.strong};
  const auto width_of = [](std::string_view text) {
    return ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), FLT_MAX, 0, text.data(), text.data() + text.size()).x;
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  std::size_t begin = skip_lines(narrow_, first_row).first;
  for (int row = first_row; row < first_row + rows && begin <= narrow_.size(); ++row) {
    const std::string_view line = std::string_view{narrow_}.substr(begin, narrow_.find('\n', begin) - begin);
    ImVec2 pen{origin.x, origin.y + static_cast<float>(row) * ImGui::GetTextLineHeight()};
    if (has_cursor && cursor_ >= begin && cursor_ <= begin + line.size()) {
      const float x = pen.x + width_of(line.substr(0, cursor_ - begin));
      list.AddRectFilled({x, pen.y}, {x + 2, pen.y + ImGui::GetTextLineHeight()}, packed(theme.ink));
    }
    for (const auto& [kind, text] :
         line.size() > most_bytes_colored ? std::vector<Token>{{.text = line}} : tokens_of(line)) {
      list.AddText(pen, packed(colors.at(code(kind))), text.data(), text.data() + text.size());
      pen.x += width_of(text);
    }
    begin += line.size() + 1;
  }
}

void Editor::draw_text(Widgets& widgets, AppState& app, float height, const std::optional<KeyPress>& key) {
  widgets.fonts.push_mono();
  const auto& error = app.session.error();
  const auto marked = [&] {
    if (app.session.is_behind()) return 0;
    return error ? error->where().line : line_being_played(app.session.playback().moment());
  };
  int lines = skip_lines(narrow_, INT_MAX).second + 1;
  if (const int line = marked();
      line != marked_line_ && line > 0 && !is_typing_ && (line <= lines_before_ || line > lines_before_ + lines)) {
    const std::size_t offset = skip_lines(known_, line - 1).first;
    show_part(widgets, offset - std::min(offset, part_bytes / 2));
    lines = skip_lines(narrow_, INT_MAX).second + 1;
  }
  const std::size_t digits = is_in_parts() ? std::to_string(lines_before_ + lines).size() : 3;
  const float gutter = ImGui::CalcTextSize("0").x * static_cast<float>(digits);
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
  std::function<void(ImGuiInputTextCallbackData&)> assistant = [&](auto& field) { assist(field, key); };
  const auto call_assistant = [](ImGuiInputTextCallbackData* field) {
    (*static_cast<decltype(assistant)*>(field->UserData))(*field);
    return 0;
  };
  ImGui::PushStyleColor(ImGuiCol_Text, 0);
  if (ImGui::InputTextMultiline("##text", &narrow_, {-1, std::max(1.F, height)},
                                flags | ImGuiInputTextFlags_CallbackAlways, call_assistant, &assistant)) {
    const std::string part = widened(narrow_);
    std::string text;
    text.reserve(known_->size() + part.size());
    text.append(*known_, 0, part_begin_).append(part).append(*known_, part_end_);
    part_end_ = part_begin_ + part.size();
    lines = skip_lines(part, INT_MAX).second + 1;
    app.session.edit(known_ = std::move(text), session::Document::Change::typing);
    widgets.fonts.need(narrow_);
  }
  ImGui::PopStyleVar();
  ImGui::PopStyleColor(2);
  const bool is_typing = ImGui::IsItemActive();
  if (!has_lost_keyboard_ && app.frames_to_focus == 0) is_typing_ = is_typing;
  widgets.note("[editor]", Widgets::Role::field, is_typing);

  const int line = marked();
  const auto& children = ImGui::GetCurrentWindow()->DC.ChildWindows;
  const float pitch = ImGui::GetTextLineHeight();
  const float scrolled = children.empty() ? 0 : children.back()->Scroll.y;
  const float top = corner.y + ImGui::GetStyle().FramePadding.y - scrolled;
  const float marked_y = top + static_cast<float>(line - 1 - lines_before_) * pitch;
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
    widgets.note("[marked line] " + std::to_string(line), Widgets::Role::other);
  }
  for (auto row = static_cast<int>(scrolled / pitch);
       row < lines && static_cast<float>(row) * pitch < scrolled + height; ++row) {
    const std::string number = std::to_string(lines_before_ + row + 1);
    list.AddText({corner.x + gutter - ImGui::CalcTextSize(number.c_str()).x, top + static_cast<float>(row) * pitch},
                 packed(widgets.theme().quiet.strong), number.c_str());
  }
  list.PushClipRect({corner.x + gutter, corner.y}, {right, corner.y + height}, true);
  const float left = corner.x + gutter + ImGui::GetStyle().FramePadding.x - (is_typing ? text_field_scroll() : 0);
  draw_colored_text(widgets, {left, top}, static_cast<int>(scrolled / pitch), static_cast<int>(height / pitch) + 2,
                    is_typing);
  list.PopClipRect();
  list.PopClipRect();
  ImGui::PopFont();
}

}  // namespace heapbeat::app
