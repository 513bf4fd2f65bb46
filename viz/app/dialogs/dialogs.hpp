#pragma once

#include <charconv>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/app_state.hpp"
#include "app/dialogs/dialog.hpp"

namespace heapbeat::app {

struct Reply {
  std::string_view label;  // the key of the button's text in the wording catalogue
  AppState::Action action;
};

/// A message with a button for each reply. The first is the default, which Enter presses.
Dialog message_dialog(std::string title, std::string message, std::vector<Reply> replies = {{"window.ok"}});

/// Shows the job's progress for as long as the job exists. Closing it cancels the job.
Dialog working_dialog(std::string heading, std::weak_ptr<Job> job);

Dialog welcome_dialog();
Dialog lessons_dialog();
Dialog file_dialog();
Dialog open_dialog(const lessons::Source& source);
Dialog save_dialog(const lessons::Source& source, const AppState::Action& then);
Dialog export_dialog(const AppState& app);
Dialog practice_dialog();
Dialog what_if_dialog(const AppState& app);
Dialog task_dialog(const AppState& app, trace::TaskId task);
Dialog try_dialog(const AppState& app);
Dialog more_dialog();
Dialog compare_dialog(const AppState& state);
Dialog rules_dialog();
Dialog search_dialog(AppState& state);
Dialog view_dialog();
Dialog keys_dialog();

// Helpers shared by several dialogs.

std::filesystem::path folder_of(const lessons::Source& source);

/// Calls `write`, but asks for confirmation first if the file already exists.
void unless_declined(AppState& app, const std::filesystem::path& file, const AppState::Action& write);

inline std::optional<std::uint64_t> typed_number(std::string_view text) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

}  // namespace heapbeat::app
