#include "app/imgui_version.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <freetype/freetype.h>
#include <imgui_impl_opengl3.h>

#include "format/utf8.hpp"

namespace heapbeat::app {

void push_texture(ImDrawList& list, unsigned texture) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how Dear ImGui carries an OpenGL name
  list.PushTextureID(reinterpret_cast<ImTextureID>(std::uintptr_t{texture}));
}
void pop_texture(ImDrawList& list) { list.PopTextureID(); }

WidgetFonts::WidgetFonts(scene::Fonts& fonts) : fonts_{fonts} {
  for (ImWchar code = ' '; code <= '~'; ++code) characters_.insert(code);
  need("…×−→←");
}

void WidgetFonts::need(std::string_view text) {
  while (!text.empty()) {
    const char32_t code = format::take_character(text).code;
    if (code > '~' && code <= IM_UNICODE_CODEPOINT_MAX)
      is_stale_ |= characters_.insert(static_cast<ImWchar>(code)).second;
  }
}

void WidgetFonts::prepare(float em, float mono_em, float density) {
  const float em_pixels = std::round(em * density);
  const float mono_pixels = std::round(mono_em * density);
  if (!is_stale_ && em_pixels == em_pixels_ && mono_pixels == mono_pixels_) return;
  is_stale_ = false;
  ImGuiIO& io = ImGui::GetIO();
  const bool has_texture = io.Fonts->IsBuilt();
  io.Fonts->Clear();
  ranges_.clear();
  add(scene::Face::regular, em_pixels_ = em_pixels);
  mono_ = add(scene::Face::mono, mono_pixels_ = mono_pixels);
  io.FontGlobalScale = 1 / density;
  if (!has_texture) return;  // the back end makes the first
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

ImFont* WidgetFonts::add(scene::Face face, float em_pixels) {
  std::vector<std::pair<const scene::Fonts::File*, std::vector<ImWchar>*>> parts;
  for (const ImWchar code : characters_) {
    const scene::Fonts::File* file = fonts_.glyph(face, code).file;
    auto part = std::ranges::find(parts, file, [](const auto& it) { return it.first; });
    if (part == parts.end()) part = parts.insert(part, {file, &ranges_.emplace_back()});
    part->second->insert(part->second->end(), {code, code});
  }
  ImFont* font = nullptr;
  for (const auto& [file, ranges] : parts) {
    ranges->push_back(0);
    ImFontConfig config;
    config.MergeMode = font != nullptr;
    config.FontNo = file->index;
    config.OversampleH = 2;
    // Dear ImGui's size is that of a line, not of an em.
    const auto line =
        static_cast<float>(file->face->ascender - file->face->descender) / static_cast<float>(file->face->units_per_EM);
    font = ImGui::GetIO().Fonts->AddFontFromFileTTF(file->path.c_str(), std::round(em_pixels * line), &config,
                                                    ranges->data());
  }
  return font;
}

void WidgetFonts::push_mono() const { ImGui::PushFont(mono_); }

}  // namespace heapbeat::app
