#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "support/embedded_file.hpp"

namespace heapbeat {

/// Files embedded in the program: asset_files() has those of assets/, and source_files() the executor's headers.
std::span<const EmbeddedFile> asset_files();
std::span<const EmbeddedFile> source_files();

/// The content of the embedded asset at `path`, which must exist.
inline std::string_view asset(std::string_view path) {
  return std::ranges::find(asset_files(), path, &EmbeddedFile::path)->text;
}

}  // namespace heapbeat
