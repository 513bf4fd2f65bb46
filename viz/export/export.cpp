#include "export/export.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <stdexcept>

#include "export/formats.hpp"
#include "support/files.hpp"
#include "words/catalogue.hpp"

namespace heapbeat::exports {
namespace {

struct Format {
  std::string_view ending;
  std::string (*render)(Storyboard&);
  std::uint64_t most_steps;
  Pixels usual_size;
  int longest_side;
};

constexpr std::array formats{
    Format{".png", render_png, 1, {1920, 1080}, 8192},     Format{".svg", render_svg, 1, {1920, 1080}, 8192},
    Format{".gif", render_gif, 300, {1280, 720}, 1920},    Format{".pdf", render_handout, 2000, {1280, 720}, 8192},
    Format{".html", render_html, 5000, {1280, 720}, 8192}, Format{".java", render_java, 1, {1280, 720}, 8192}};

[[noreturn]] void refuse(std::string_view key, const words::Blanks& blanks = {}) {
  throw std::runtime_error{words::text(key, blanks)};
}

Format format_of(const std::filesystem::path& output) {
  // NOLINTNEXTLINE(readability-qualified-auto): an array's iterator is not a pointer everywhere
  const auto found = std::ranges::find(formats, file_ending(output), &Format::ending);
  if (found == formats.end()) refuse("export.unknown_format", {{"file", output.string()}});
  return *found;
}

void choose_steps(Storyboard& board, const Request& request, std::uint64_t most) {
  const std::uint64_t from = request.from.value_or(0);
  const std::uint64_t to = request.to.value_or(most == 1 ? from : UINT64_MAX);
  if (to < from) refuse("export.backwards");
  if (const std::uint64_t last = board.reach(from); last < from) refuse("export.no_such_step", {{"last", last}});
  const std::uint64_t last = board.reach(std::min(to, from + most));
  if (last - from >= most) refuse(most == 1 ? "export.one_step" : "export.too_long", {{"most", most}});
  board.choose_steps(from, last);
}

}  // namespace

Viewpoint::Viewpoint(const session::Session& session)
    : playback{session.playback()},
      variation{session.variation() ? std::optional{*session.variation()} : std::nullopt},
      file{session.source().file()} {}

void write_export(const Request& request, Viewpoint viewpoint) {
  constexpr int shortest_side = 200;
  const Format format = format_of(request.output);
  const Pixels size = request.size.value_or(format.usual_size);
  if (std::min(size.width, size.height) < shortest_side || std::max(size.width, size.height) > format.longest_side) {
    refuse("export.bad_size", {{"least", shortest_side}, {"most", format.longest_side}});
  }
  if (request.is_worksheet && format.ending != ".pdf") refuse("export.worksheet_needs_pdf");
  check_output(request.output, viewpoint.file);

  Storyboard board{request, std::move(viewpoint), size};
  if (format.most_steps > 1 || request.from || request.to) choose_steps(board, request, format.most_steps);
  write_file(request.output, request.is_worksheet ? render_worksheet(board) : format.render(board));
}

}  // namespace heapbeat::exports
