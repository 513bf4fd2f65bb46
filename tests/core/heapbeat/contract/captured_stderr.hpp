#pragma once

#include <unistd.h>

#include <cstdio>
#include <functional>
#include <string>

namespace heapbeat::contract {

/// What the action writes to stderr.
inline std::string captured_stderr(const std::function<void()>& action) {
  std::FILE* const file = std::tmpfile();
  const int original = dup(STDERR_FILENO);
  dup2(fileno(file), STDERR_FILENO);
  action();
  dup2(original, STDERR_FILENO);
  close(original);

  std::string text;
  std::fseek(file, 0, SEEK_SET);
  for (int byte = std::fgetc(file); byte != EOF; byte = std::fgetc(file)) text += static_cast<char>(byte);
  std::fclose(file);
  return text;
}

}  // namespace heapbeat::contract
