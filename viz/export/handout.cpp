#include <algorithm>
#include <utility>

#include "export/booklet.hpp"
#include "export/formats.hpp"
#include "words/catalogue.hpp"
#include "words/comparison.hpp"

namespace heapbeat::exports {
namespace {

/// Every step gets a caption, but only results get a picture: a heap move, an operation's end, a breach, the last step.
bool deserves_picture(const Storyboard& board, std::uint64_t end_of_operation) {
  const scene::Moment moment = board.moment();
  if (moment.is(Point::broken) || moment.is(Point::ask) || board.is_at_last()) return true;
  if (moment.scenario.is_heap_only)
    return moment.event && trace::is_from_heap(moment.event->point) && !words::is_comparison(*moment.event);
  return board.playback().step() == end_of_operation && moment.event && trace::is_from_executor(moment.event->point);
}

}  // namespace

std::string render_handout(Storyboard& board) {
  const float scale =
      std::min(Booklet::width / static_cast<float>(board.size.width), 700 / static_cast<float>(board.size.height));
  const float height = scale * static_cast<float>(board.size.height) + 8;
  Booklet booklet{board};
  booklet.heading(board.moment().scenario.title);
  std::uint64_t end_of_operation = board.playback().step();
  bool is_first = true;
  do {
    const bool has_picture = std::exchange(is_first, false) || deserves_picture(board, end_of_operation);
    if (has_picture) booklet.keep_together(height + 30);
    const bool is_plain = board.moment().caption.tone == scene::Caption::Tone::plain;
    booklet.paragraph(words::text("export.step", {{"step", board.step()}, {"text", board.caption_line()}}),
                      is_plain ? scene::Face::regular : scene::Face::bold);
    if (has_picture) booklet.picture(board.scene(), scale * board.em(), height);
    if (board.playback().step() >= end_of_operation)
      end_of_operation = board.playback().track().next_stop(session::Detail::operation);
  } while (board.next());
  return booklet.finish();
}

}  // namespace heapbeat::exports
