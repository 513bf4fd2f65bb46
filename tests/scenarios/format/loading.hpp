#pragma once

// What the loader's tests share.

#include <doctest/doctest.h>

#include <chrono>
#include <initializer_list>
#include <string>
#include <string_view>

#include "format/load.hpp"

namespace heapbeat::format::testing {

using namespace std::chrono_literals;

inline Scenario loaded(std::string_view text) { return load(text, "class/demo.yaml"); }

/// The steps begin on line 2.
inline Scenario with_script(std::string_view steps) { return loaded("script:\n" + std::string{steps}); }

inline const Step& main_step(const Scenario& scenario, std::size_t index) {
  return scenario.steps.at(scenario.scripts.front().steps.at(index));
}

inline std::string repeated(std::string_view piece, std::size_t times) {
  std::string text;
  for (std::size_t i = 0; i < times; ++i) text += piece;
  return text;
}

struct Refusal {
  std::string text;
  int line = 0;
  int column = 0;
  std::string cause;  // a part of it
};

inline void check_refusals(std::initializer_list<Refusal> refusals, const std::string& heading = "") {
  for (const Refusal& refusal : refusals) {
    INFO(refusal.text.substr(0, 200));
    try {
      loaded(heading + refusal.text);
      FAIL_CHECK("the file was loaded");
    } catch (const LoadError& error) {
      INFO(std::string{error.what()});
      CHECK(error.where().line == refusal.line);
      CHECK(error.where().column == refusal.column);
      CHECK(error.cause().contains(refusal.cause));
    }
  }
}

/// The steps begin on line 2.
inline void check_step_refusals(std::initializer_list<Refusal> refusals) { check_refusals(refusals, "script:\n"); }

}  // namespace heapbeat::format::testing
