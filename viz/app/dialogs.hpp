#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "app/dialog.hpp"

namespace heapbeat::app {

std::unique_ptr<Dialog> message_dialog(std::string title, std::string message);
std::unique_ptr<Dialog> lessons_dialog();
std::unique_ptr<Dialog> open_dialog(const Desk& desk);

}  // namespace heapbeat::app
