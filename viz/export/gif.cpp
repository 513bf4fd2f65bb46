#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <vector>

#include <gif_lib.h>

#include "export/cairo_painter.hpp"
#include "export/formats.hpp"
#include "export/palette.hpp"
#include "support/job.hpp"

namespace heapbeat::exports {
namespace {

/// Encodes a looping GIF. For size, a frame covers only the changed rectangle, with unchanged pixels transparent.
class GifWriter {
 public:
  GifWriter(Pixels size, const scene::Theme& theme, std::string& bytes)
      : size_{size}, palette_{theme}, shown_(static_cast<std::size_t>(size.width) * size.height) {
    const auto append = [](GifFileType* file, const GifByteType* data, int count) {
      append_bytes(file->UserData, data, count);
      return count;
    };
    file_.reset(EGifOpen(&bytes, append, nullptr));
    if (!file_) throw std::bad_alloc{};
    std::array<GifColorType, 256> colors{};
    std::ranges::transform(palette_.colors(), colors.begin(),
                           [](scene::Color color) { return GifColorType{color.red, color.green, color.blue}; });
    const ColorMapObject map{256, 8, false, colors.data()};
    EGifSetGifVersion(file_.get(), true);
    check(EGifPutScreenDesc(file_.get(), size.width, size.height, 8, 0, &map));
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(file_.get(), for_ever.size(), for_ever.data()));
    check(EGifPutExtensionTrailer(file_.get()));
  }

  void add(std::span<const std::uint32_t> pixels, int centiseconds) {
    int left = size_.width - 1;
    int right = 0;
    int top = -1;
    int bottom = 0;
    for (int y = 0; y < size_.height; ++y) {
      const auto row = pixels.subspan(offset(0, y), size_.width);
      const std::uint32_t* const old = &shown_[offset(0, y)];
      if (std::ranges::equal(row, std::span{old, row.size()})) continue;
      top = top < 0 ? y : top;
      bottom = y;
      for (int x = 0; x < left; ++x) left = row[x] == old[x] ? left : x;
      for (int x = size_.width - 1; x > right; --x) right = row[x] == old[x] ? right : x;
    }
    if (top < 0) left = top = 0;
    if (!has_frame_) std::tie(left, top, right, bottom) = std::tuple{0, 0, size_.width - 1, size_.height - 1};

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds, unchanged};
    std::array<GifByteType, 4> packed{};
    EGifGCBToExtension(&control, packed.data());
    check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()));
    check(EGifPutImageDesc(file_.get(), left, top, right - left + 1, bottom - top + 1, false, nullptr));
    std::vector<GifPixelType> line(right - left + 1);
    for (int y = top; y <= bottom; ++y) {
      Job::checkpoint();
      for (int x = left; x <= right; ++x) {
        const std::uint32_t pixel = pixels[offset(x, y)];
        line[x - left] = std::exchange(shown_[offset(x, y)], pixel) == pixel && has_frame_
                             ? unchanged
                             : palette_.nearest(pixel & 0xFFFFFF);
      }
      check(EGifPutLine(file_.get(), line.data(), static_cast<int>(line.size())));
    }
    has_frame_ = true;
  }

 private:
  static constexpr GifPixelType unchanged = 255;

  std::size_t offset(int x, int y) const { return static_cast<std::size_t>(y) * size_.width + x; }
  void check(int status) const {
    if (status != GIF_OK) throw std::runtime_error{GifErrorString(file_->Error)};
  }

  Pixels size_;
  Palette palette_;
  std::vector<std::uint32_t> shown_;
  bool has_frame_ = false;
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_{nullptr,
                                                             [](GifFileType* file) { EGifCloseFile(file, nullptr); }};
};

void write_gif(Storyboard& board, std::string& bytes) {
  constexpr int frames_of_a_move = 14;
  constexpr int frame_centiseconds = 4;
  GifWriter gif{board.size, board.theme, bytes};  // its destructor writes the end of the file
  CairoPainter painter{board.size, board.fonts};
  const std::span pixels{reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(painter.surface())),
                         static_cast<std::size_t>(board.size.width) * board.size.height};
  do {
    const auto letters = static_cast<int>(std::min<std::size_t>(board.moment().caption.text.size(), 240));
    const int reading_centiseconds = (board.is_at_last() ? 200 : 60) + 2 * letters;
    const std::vector<scene::Scene> scenes = board.animation(frames_of_a_move);
    for (const scene::Scene& scene : scenes) {
      painter.clear(board.theme.paper);
      painter.paint(scene, board.em());
      gif.add(pixels, &scene == &scenes.back() ? reading_centiseconds : frame_centiseconds);
    }
  } while (board.next());
}

}  // namespace

std::string render_gif(Storyboard& board) {
  std::string bytes;
  write_gif(board, bytes);
  return bytes;
}

}  // namespace heapbeat::exports
