#pragma once

#include <span>
#include <string_view>

#include "support/embedded_file.hpp"

namespace heapbeat {

/// The files of assets/, and the executor's headers.
std::span<const EmbeddedFile> asset_files();
std::span<const EmbeddedFile> source_files();

/// Throws std::out_of_range if there is none.
std::string_view asset(std::string_view path);

}  // namespace heapbeat
