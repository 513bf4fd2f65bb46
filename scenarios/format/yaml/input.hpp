#pragma once

#include <string>
#include <string_view>

namespace heapbeat::format {

/// The text with a few things rewritten that have one clear meaning but that libyaml refuses or misreads: pasted
/// non-breaking spaces in a line's layout, tabs on an empty line, and JSON's white space and emoji.
/// Each value keeps its offset in characters, so libyaml's positions hold for the original.
std::string yaml_input(std::string_view text);

}  // namespace heapbeat::format
