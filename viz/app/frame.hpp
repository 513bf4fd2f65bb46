#pragma once

// The parts of a frame that App::frame calls, each in a source file of its own. Rectangles are in the window's units.

#include <cstdint>
#include <string>
#include <vector>

#include "app/app_state.hpp"
#include "app/widgets.hpp"
#include "scene/panels.hpp"

namespace heapbeat::app {

/// The height of the top bar and of the transport bar, in ems.
inline constexpr float bar_height = 2.5F;

/// Whether the window lacks the width for all that the bars hold, as on a phone.
inline bool is_narrow(const Widgets& widgets) { return ImGui::GetIO().DisplaySize.x < 44 * widgets.em(); }

/// Returns the room that is left between the buttons, for the scene's header.
scene::Rect draw_top_bar(Widgets& widgets, AppState& app, const scene::Rect& rect);
void draw_transport_bar(Widgets& widgets, AppState& app, const scene::Rect& rect);

/// A button beside a takeaway.
struct Offer {
  std::string label;
  AppState::Action take;
};

/// A thing to try, and the next lesson. There are none before the end of the run.
std::vector<Offer> offers_at_end(const AppState& app);

/// Handles hovering, clicking, zooming and panning on the picture. `moment` is that of the run under the pointer.
void follow_pointer(Widgets& widgets, AppState& app, const scene::Scene& scene, const scene::Moment& moment,
                    const scene::TimeAxis& axis);

/// What a frame shows, as JSON: each text, widget and target with its place in the window. `--describe` writes it
/// after every frame, which is how the tests see the window.
std::string describe_frame(const AppState& app, const scene::Scene& scene, const Widgets& widgets, std::uint64_t frame,
                           bool is_settled);

}  // namespace heapbeat::app
