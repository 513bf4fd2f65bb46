#pragma once

#include <optional>

#include "scene/moment.hpp"
#include "session/quiz.hpp"
#include "session/run.hpp"
#include "trace/cursor.hpp"

namespace heapbeat::session {

/// The caption for the cursor's step. If `is_taught`, the start shows the scenario's `about` and the end its takeaway.
scene::Caption step_caption(const Run& run, const trace::Cursor& cursor, const Quiz& quiz, bool is_taught);

/// The goal, or the latest question with the learner's answer. Empty all through a run that has neither.
std::optional<scene::Pinned> pinned_caption(const Run& run, const trace::Cursor& cursor, const Quiz& quiz);

/// What the learner is told of a question once the run has settled it. `given` is null if they gave no answer.
scene::Caption verdict_caption(const format::Step& question, const format::Choice* given, const words::Naming& naming);

/// The choices of a scenario's own question, with the things in the picture that stand for them.
std::vector<scene::Choice> choices_of(const format::Step& question, const format::Choice* given,
                                      const words::Naming& naming);

}  // namespace heapbeat::session
