#include "app/dialogs/dialogs.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

struct CancelOnClose {
  ~CancelOnClose() {
    if (const auto alive = job.lock()) alive->cancel();
  }

  std::weak_ptr<Job> job;
};

}  // namespace

Dialog working_dialog(std::string heading, std::weak_ptr<Job> job) {
  const auto watched = std::make_shared<CancelOnClose>();
  watched->job = std::move(job);
  const auto draw = [watched](Widgets& widgets, AppState& /*app*/) {
    const auto alive = watched->job.lock();
    if (alive) widgets.text(words::text("window.progress", {{"percent", static_cast<int>(100 * alive->progress())}}));
    return alive != nullptr;
  };
  return {std::move(heading), {36, 0}, draw, true};
}

}  // namespace heapbeat::app
