// The functions that the page's script calls. A text that one returns is valid until the next call.

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <new>
#include <optional>
#include <string>

#include <emscripten.h>
#include <nlohmann/json.hpp>

#include "app/browser/page.hpp"
#include "app/commands.hpp"
#include "format/limits.hpp"
#include "report/json_report.hpp"

namespace {

using namespace heapbeat;
using nlohmann::json;

app::Page* page = nullptr;  // it lives as long as the tab

const char* kept(std::string text) {
  static std::string last;
  return (last = std::move(text)).c_str();
}

const char* kept_json(const json& value) { return kept(value.dump(-1, ' ', false, json::error_handler_t::replace)); }

}  // namespace

extern "C" {

/// Emscripten's own throws in JavaScript, which cmake/page/rewrite-wasm would take for a C++ exception.
void abort() { __builtin_trap(); }

/// Returns the facts that the script needs, or null if there is no WebGL 2.
EMSCRIPTEN_KEEPALIVE const char* heapbeat_start() {
  // A pool would catch std::bad_alloc as a task's failure, and the run would go on to a wrong result.
  std::set_new_handler(std::abort);
  try {
    page = new app::Page;
  } catch (const std::runtime_error&) {
    return kept_json(nullptr);
  }
  json shortcuts = json::array();
  for (const app::Command& command : app::commands()) {
    for (const app::KeyPress& key : command.keys) shortcuts.push_back({key.code, key.ctrl, key.shift});
  }
  return kept_json({{"shortcuts", shortcuts}, {"file_bytes", format::limits::file_bytes}});
}

EMSCRIPTEN_KEEPALIVE const char* heapbeat_frame(const char* events) {
  return kept_json(page->frame(json::parse(events)));
}

EMSCRIPTEN_KEEPALIVE bool heapbeat_work() { return page->work(); }

/// What `--describe` would write for the last frame.
EMSCRIPTEN_KEEPALIVE const char* heapbeat_describe() { return kept(page->description()); }

/// Writes to the file /report what `heapbeat run --json` prints for a file with this text.
EMSCRIPTEN_KEEPALIVE void heapbeat_report(const char* text) {
  const format::Scenario scenario = lessons::load({"scenario.yaml", text, true});
  std::FILE* const file = std::fopen("/report", "wb");
  report::Output out{file};
  report::JsonReport report{scenario, out};
  report.finish(play::play(scenario, {}, report));
  out.finish();
  std::fclose(file);
}
}
