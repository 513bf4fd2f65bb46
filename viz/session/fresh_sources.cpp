#include "session/fresh_sources.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

#include <fmt/format.h>

#include "format/quoted.hpp"
#include "play/random.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::session {
namespace {

std::string heading_lines(std::string_view name, std::uint64_t seed = 0) {
  const auto line = [&](std::string_view key) {
    return fmt::format("{}: {}\n", key,
                       format::quoted(words::text(fmt::format("fresh.{}_{}", name, key), {{"seed", seed}})));
  };
  return line("title") + line("about");
}

int draw_from(std::vector<int>& keys, play::Random& random) {
  std::swap(keys[random.below(keys.size())], keys.back());
  const int key = keys.back();
  keys.pop_back();
  return key;
}

}  // namespace

lessons::Source pool_sandbox() { return {"sandbox", heading_lines("pool") + "pool: {workers: 2}\nscript:\n"}; }

lessons::Source heap_sandbox() { return {"heap-sandbox", heading_lines("heap") + "script:\n  - insert: []\n"}; }

lessons::Source practice(std::uint64_t seed) {
  play::Random random{seed};
  auto unused = std::views::iota(1, 100) | std::ranges::to<std::vector>();
  std::vector<int> queued(9 + random.below(5));
  std::ranges::generate(queued, [&] { return draw_from(unused, random); });

  std::string text = heading_lines("practice", seed) +
                     fmt::format("script:\n  - {{insert: [{}], setup: true}}\n", fmt::join(queued, ", "));
  for (int round = 0; round < 2; ++round) {
    queued.push_back(draw_from(unused, random));
    text += fmt::format("  - insert: {}\n  - extract\n", queued.back());
    queued.erase(std::ranges::min_element(queued));
    text += fmt::format("  - remove: {}\n", draw_from(queued, random));
  }
  return {fmt::format("practice-{}", seed), text};
}

}  // namespace heapbeat::session
