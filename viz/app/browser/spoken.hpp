#pragma once

// A canvas is a blank to a screen reader and to the Tab key, so the page keeps real elements for these over it.

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "app/app.hpp"

namespace heapbeat::app {

/// The buttons and fields that can be used now, each with its label and its place.
nlohmann::json controls_of(const App& app);

/// The words that have the viewer's attention: a dialog's, or else the caption, the question and its choices.
std::string announcement_of(const App& app);

}  // namespace heapbeat::app
