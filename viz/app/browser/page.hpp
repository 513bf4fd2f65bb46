#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "app/app.hpp"
#include "app/browser/canvas_window.hpp"

namespace heapbeat::app {

/// The app as the page's script sees it: events go in, and what the browser should show or do comes out.
/// assets/page/types.d.ts describes both.
class Page {
 public:
  /// Throws if the browser has no WebGL 2.
  Page();

  nlohmann::json frame(const nlohmann::json& events);

  /// There are no threads, so jobs run in the time between frames. Returns whether any wants more of it.
  bool work();

  std::string description() const { return app_.description(); }

 private:
  void take(const nlohmann::json& event);
  void open(const nlohmann::json& wanted);

  /// Adds what the address is made from.
  void tell_place(nlohmann::json& news);

  CanvasWindow window_;
  const session::Settings first_settings_ = session::read_settings_file(session::settings_path());
  App app_;
  std::optional<std::uint64_t> step_wanted_;  // by a link; steps count from the end of the set-up, so it waits for that
  lessons::Source source_told_;
};

}  // namespace heapbeat::app
