#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "support/viewing.hpp"

namespace heapbeat::viewing {
namespace {

/// The indices that have a node of a readable size in this tree.
std::set<std::uint32_t> nodes_in(const scene::Scene& scene, const scene::Rect& tree, float text) {
  std::set<std::uint32_t> indices;
  for (const scene::Target& target : scene.targets) {
    const bool is_node = target.kind == scene::Target::Kind::entry && tree.contains(target.rect.centre());
    if (is_node && target.rect.h * text > 1.5F && target.rect.w * text > 1.5F) indices.insert(target.id);
  }
  return indices;
}

void check_whole(const scene::Scene& scene, const std::vector<scene::Moment>& moments, float text) {
  auto moment = moments.begin();
  for (const scene::Target& tree : scene.targets) {
    if (tree.kind != scene::Target::Kind::tree) continue;
    const trace::HeapState& heap = (moment++)->state.heap;
    INFO("a tree of ", tree.rect.w, " by ", tree.rect.h, " among ", moments.size());
    if (heap.slots.size() <= 7 && heap.hole == no_index)
      REQUIRE(nodes_in(scene, tree.rect, text).size() >= heap.slots.size());
  }
  REQUIRE(moment == moments.end());
}

void check_every_size(session::Session& session) {
  session::Playback& playback = session.playback();
  for (; settle(session), !playback.is_at_end(); playback.seek(playback.step() + 1)) {
    for (const Screen screen : {Screen{1024, 768}, Screen{1920, 1080}}) {
      for (const float text : {1.F, 1.2F, 1.5F, 2.F}) {
        INFO("step ", playback.step(), ", width ", screen.width, ", text ", text);
        const scene::Rect whole = screen.page().inset(0.6F, 2.8F);
        const scene::Rect page{0, 0, whole.w / text, whole.h / text};
        scene::Canvas canvas{fonts(), scene::themes().front()};
        std::vector moments{playback.moment()};
        if (session.variation()) {
          moments.push_back(playback.moment(1));
          draw_side_by_side(canvas, page, {{{moments[0], "A"}, {moments[1], "B"}}}, {});
        } else {
          draw_picture(canvas, page, moments[0], {});
        }
        check_whole(canvas.finish(), moments, text);
      }
    }
  }
}

TEST_CASE("a heap of up to 7 is whole at every text size, alone and side by side") {
  const std::vector<lessons::Source> sources{
      {"seven",
       "{pool: {workers: 2}, script: [{schedule_each: [1s, 3s, 5s, 7s, 9s, 11s]}, {schedule: new, delay: 2s}]}"},
      {"shrinking", "{pool: {workers: 9}, script: [{repeat: 9, do: [{schedule: t, delay: 1s..9s}]}]}"},
      lessons::find("rate-vs-delay")->source(),
      lessons::find("shutdown-default")->source()};
  for (const lessons::Source& source : sources) {
    INFO(source.name);
    session::Session session = recorded(source);
    check_every_size(session);
    session.compare(session::variations_of(session.run().scenario()).front());
    check_every_size(session);
  }
}

}  // namespace
}  // namespace heapbeat::viewing
