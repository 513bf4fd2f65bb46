#pragma once

#include <string>
#include <string_view>

namespace heapbeat::format {

/// Prepares text for libyaml by rewriting what has one clear meaning but libyaml would refuse or misread: pasted
/// non-breaking spaces in a line's layout, tabs on an empty line, and JSON's white space and emoji.
/// Each value keeps its offset in characters, so libyaml's positions hold for the original.
std::string yaml_input(std::string_view text);

}  // namespace heapbeat::format
