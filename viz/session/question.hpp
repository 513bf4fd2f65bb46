#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "scene/moment.hpp"
#include "trace/cursor.hpp"
#include "words/naming.hpp"

namespace heapbeat::session {

/// What a learner is asked to predict. The answer is read from the recording, never worked out a second time.
struct Question {
  std::string prompt;
  std::vector<scene::Choice> choices;
  std::size_t right = 0;
  std::string reason;
};

// Each returns a question about the decision that comes right after the cursor, or nothing if there is none to ask.
std::optional<Question> heap_question(const trace::Cursor& cursor, const words::Naming& naming);
std::optional<Question> pool_question(const trace::Cursor& cursor, const words::Naming& naming);

inline std::optional<Question> next_question(const trace::Cursor& cursor, const words::Naming& naming) {
  auto question = heap_question(cursor, naming);
  return question ? question : pool_question(cursor, naming);
}

}  // namespace heapbeat::session
