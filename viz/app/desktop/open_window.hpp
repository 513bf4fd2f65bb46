#pragma once

#include <string>

namespace heapbeat::app {

struct Request {
  std::string scenario;  // a file or a lesson; empty for the first lesson
  bool real_threads = false;
  std::string description_file;  // see describe_frame
};

/// Returns once the user has closed it. Throws if there is no display, or the scenario is refused.
void open_window(const Request& request);

}  // namespace heapbeat::app
