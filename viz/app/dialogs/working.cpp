#include "app/dialogs/dialogs.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::app {
namespace {

class WorkingDialog final : public Dialog {
 public:
  WorkingDialog(std::string heading, std::weak_ptr<Job> job)
      : Dialog{std::move(heading), {36, 0}}, job_{std::move(job)} {}
  ~WorkingDialog() override {
    if (const auto job = job_.lock()) job->cancel();
  }

  bool is_busy() const override { return true; }

  bool draw(Widgets& widgets, AppState& /*app*/) override {
    const auto job = job_.lock();
    if (job) widgets.text(words::text("window.progress", {{"percent", static_cast<int>(100 * job->progress())}}));
    return job != nullptr;
  }

 private:
  std::weak_ptr<Job> job_;
};

}  // namespace

std::unique_ptr<Dialog> working_dialog(std::string heading, std::weak_ptr<Job> job) {
  return std::make_unique<WorkingDialog>(std::move(heading), std::move(job));
}

}  // namespace heapbeat::app
