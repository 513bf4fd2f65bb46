#include <string>

#include <doctest/doctest.h>

#include "support/viewing.hpp"

namespace heapbeat::viewing {
namespace {

std::string long_text(const std::string& title) {
  return "title: " + title + "\nscript: [{schedule: A, delay: 1s}]\n# " +
         std::string(session::Background::quick_bytes, 'x') + "\n";
}

TEST_CASE("a long text changes at once, and its run follows the last of several edits") {
  session::Session session = recorded(long_text("First"));
  session.playback().seek(3);
  session.edit(long_text("Second"), session::Document::Change::typing);
  session.edit(long_text("Third"), session::Document::Change::typing);
  CHECK(*session.source().text == long_text("Third"));
  CHECK(session.run().scenario().title == "First");
  settle(session);
  CHECK(session.run().scenario().title == "Third");
  CHECK(session.playback().step() == 3);
}

TEST_CASE("other work does not make the run miss an edit of a long text") {
  session::Session session = recorded(long_text("First"));
  session.edit(long_text("Second"), session::Document::Change::typing);
  session.set_scheduling(true);
  session.advance(0);
  settle(session);
  CHECK(session.is_scheduling());
  CHECK(session.run().scenario().title == "Second");
}

TEST_CASE("a rule that is struck out while a long text is being read joins those that were just typed") {
  session::Session session = recorded(long_text("First"));
  session.edit(long_text("First") + "without: [single_leader]\n", session::Document::Change::typing);
  session.toggle_rule(Rule::depose_leader);
  settle(session);
  CHECK(session.run().scenario().without.has(Rule::single_leader));
  CHECK(session.run().scenario().without.has(Rule::depose_leader));
}

TEST_CASE("a what-if on a long text changes nothing if it is cancelled or refused") {
  session::Session session = recorded(long_text("First"));
  session.background().on_waiting = [](const std::string&, const std::weak_ptr<Job>& job) { job.lock()->cancel(); };
  session.what_if("shutdown");
  settle(session);
  session.background().on_waiting = nullptr;
  session.what_if("{cancel: nobody}");
  CHECK_THROWS_AS(settle(session), session::Refusal);
  CHECK_FALSE(session.document().has_edits());

  session.what_if("shutdown");
  settle(session);
  CHECK(session.run().scenario().what_ifs.size() == 1);
}

}  // namespace
}  // namespace heapbeat::viewing
