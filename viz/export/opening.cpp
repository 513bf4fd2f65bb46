#include "export/opening.hpp"

#include <algorithm>
#include <filesystem>

#include <nlohmann/json.hpp>

#include "support/utf8.hpp"

namespace heapbeat::exports {

std::string opening_of(const lessons::Source& source) {
  const lessons::Lesson* lesson = source.is_file ? nullptr : lessons::find_built_in(source.name);
  const nlohmann::json opening = lesson && lessons::as_taught(lesson->source()).text == source.text
                                     ? nlohmann::json{{"lesson", source.name}}
                                     : nlohmann::json{{"name", outside_name(source.name)}, {"text", *source.text}};
  std::string safe;
  for (const char letter : opening.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace))
    letter == '<' ? safe += "\\u003c" : safe += letter;
  return safe;
}

std::string outside_name(const std::string& name) {
  constexpr std::size_t most_bytes = 200;
  std::string plain = well_formed(std::filesystem::path{name}.filename().string().substr(0, most_bytes));
  std::erase_if(plain, [](unsigned char letter) { return letter < ' '; });
  if (plain.empty()) plain = "scenario";
  return std::filesystem::path{plain}.has_extension() ? plain : plain + ".yaml";
}

}  // namespace heapbeat::exports
