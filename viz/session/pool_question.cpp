#include <algorithm>

#include <fmt/format.h>

#include "session/lookahead.hpp"
#include "session/question.hpp"
#include "support/enum_names.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::session {
namespace {

std::optional<Question> who_wakes(const trace::Event& next, Lookahead& ahead, const words::Naming& naming) {
  constexpr std::size_t most_waiters = 8;
  const trace::State& state = naming.state;
  if (state.waiting.empty() || state.waiting.size() > most_waiters) return std::nullopt;
  const auto signal = next.point == Point::new_head ? ahead.next_step() : next;
  // Ask only if the usual thread is signalled. A struck-out rule or another schedule could make the explanation false.
  if (!signal || (next.point == Point::new_head && signal->point != Point::signal_new_head)) return std::nullopt;
  const trace::Slot woken = next.point == Point::head_unchanged ? trace::nobody : signal->target();
  if (woken != trace::nobody && woken != state.waiting.front()) return std::nullopt;

  Question question;
  for (const trace::Slot slot : threads_in_order(state)) {
    if (std::ranges::contains(state.waiting, slot))
      question.choices.push_back({scene::Choice::Kind::thread, slot, {}, naming.thread(slot)});
  }
  question.choices.push_back({scene::Choice::Kind::word, trace::nobody, {}, naming.thread(trace::nobody)});
  question.right = std::ranges::find(question.choices, woken, &scene::Choice::id) - question.choices.begin();
  if (question.right == question.choices.size()) return std::nullopt;

  const bool is_leaving = next.point == Point::signal_successor;
  words::Blanks blanks{{"me", naming.thread(next.thread)}, {"target", naming.thread(woken)}};
  if (!is_leaving) blanks.emplace_back("task", naming.label(state.threads[next.thread].subject));
  question.prompt = words::text(is_leaving ? "question.wakes_after_take" : "question.wakes_after_offer", blanks);
  question.reason = words::text(fmt::format("answer.{}", name_of(next.point)), blanks);
  return question;
}

std::optional<Question> when_next_run_starts(const trace::Event& rearm, Lookahead& ahead, const words::Naming& naming) {
  const auto begins_it = [&](const trace::Event& event) {
    return event.point == Point::begin_run && event.task == rearm.task;
  };
  if (!ahead.find(begins_it)) return std::nullopt;
  const trace::TaskState& task = naming.state.tasks[rearm.task];
  const Nanos now = naming.state.now;
  const Nanos start = ahead.now();
  const Nanos period = naming.period_of(rearm.task);

  // Wrong choices come from likely mistakes, such as mixing up fixed rate and fixed delay. Real threads need a margin.
  const Nanos blur = naming.is_live ? period / 10 : Nanos{};
  std::vector<Nanos> times{start};
  for (const Nanos time :
       {deadline_after(task.due, period), deadline_after(now, period), now, deadline_after(now, 2 * period)}) {
    const bool is_new =
        std::ranges::none_of(times, [&](Nanos known) { return std::chrono::abs(known - time) <= blur; });
    if (is_new && time >= now && times.size() < 3) times.push_back(time);
  }
  std::ranges::sort(times);

  Question question{.right = static_cast<std::size_t>(std::ranges::find(times, start) - times.begin())};
  for (const Nanos time : times) question.choices.push_back({scene::Choice::Kind::time, 0, time, naming.time(time)});
  const words::Blanks blanks{{"task", naming.label(rearm.task)}, {"period", naming.time(period)},
                             {"was_due", naming.time(task.due)}, {"now", naming.time(now)},
                             {"due", naming.time(rearm.time)},   {"start", naming.time(start)}};
  question.prompt = words::text(fmt::format("question.{}", name_of(task.repeat)), blanks);
  question.reason = words::text(fmt::format("answer.{}", name_of(task.repeat)), blanks);
  if (start > rearm.time + blur)
    question.reason += " " + words::text(start <= now + blur ? "answer.overdue" : "answer.no_worker", blanks);
  return question;
}

}  // namespace

std::optional<Question> pool_question(const trace::Cursor& cursor, const words::Naming& naming) {
  Lookahead ahead{cursor};
  const auto next = ahead.next_step();
  if (!next) return std::nullopt;
  switch (next->point) {
    case Point::new_head:
    case Point::head_unchanged:
    case Point::signal_successor: return who_wakes(*next, ahead, naming);
    case Point::rearm: return when_next_run_starts(*next, ahead, naming);
    default: return std::nullopt;
  }
}

}  // namespace heapbeat::session
