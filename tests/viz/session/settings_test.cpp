#include <string>

#include <doctest/doctest.h>

#include "session/settings.hpp"
#include "support/scratch_folder.hpp"

namespace heapbeat::session {

TEST_CASE("the changes of two windows both survive") {
  const testing::ScratchFolder home;
  const std::string path = home.path_of("heapbeat/settings.yaml");
  const Settings at_start;
  Settings first{.theme = "dark", .lessons_done = {"levels"}};
  first.hidden[0] = true;
  first.note_file("/first.yaml");
  Settings second{.text_percent = 150, .lessons_done = {"overrun"}};
  second.hidden[1] = true;
  second.note_file("/second.yaml");
  update_settings_file(path, at_start, first);
  update_settings_file(path, at_start, second);
  CHECK(read_settings_file(path) ==
        Settings{"dark", 150, {true, true}, {"/second.yaml", "/first.yaml"}, {"levels", "overrun"}});
}

}  // namespace heapbeat::session
