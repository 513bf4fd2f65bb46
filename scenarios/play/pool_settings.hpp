#pragma once

#include <stdexcept>
#include <vector>

#include "format/scenario.hpp"

namespace heapbeat::play {

/// Applies the settings in order, up to the first that the pool refuses. Returns how many it accepted.
template <class Pool, class SetOnReject>
std::uint32_t apply_settings(const std::vector<format::Setting>& settings, Pool& pool, SetOnReject set_on_reject) {
  using Key = format::Setting::Key;
  std::uint32_t accepted = 0;
  try {
    for (const auto& [key, value] : settings) {
      switch (key) {
        case Key::workers: pool.set_core_size(static_cast<int>(value)); break;
        case Key::max_workers: pool.set_max_size(static_cast<int>(value)); break;
        case Key::keep_alive: pool.set_keep_alive(Nanos{value}); break;
        case Key::idle_timeout: pool.set_idle_timeout(value != 0); break;
        case Key::remove_on_cancel: pool.set_remove_on_cancel(value != 0); break;
        case Key::run_delayed_after_shutdown: pool.set_run_delayed_after_shutdown(value != 0); break;
        case Key::run_periodic_after_shutdown: pool.set_run_periodic_after_shutdown(value != 0); break;
        case Key::on_reject: set_on_reject(static_cast<format::OnReject>(value)); break;
      }
      ++accepted;
    }
  } catch (const std::invalid_argument&) {
    return accepted;
  }
  return accepted;
}

}  // namespace heapbeat::play
