#include "support/files.hpp"

#include <doctest/doctest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <functional>
#include <string>
#include <system_error>

#include "format/limits.hpp"
#include "format/load_error.hpp"

namespace heapbeat::format {
namespace {

namespace fs = std::filesystem;

/// A new folder that holds one file.
struct Folder {
  fs::path path = fs::temp_directory_path() / ("heapbeat-text-file-" + std::to_string(getpid()));
  fs::path file = path / "é.yaml";

  Folder() {
    fs::create_directory(path);
    write_file(file, "old");
  }
  ~Folder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  void check_untouched() const {
    CHECK(read_text_file(file) == "old");
    CHECK(std::distance(fs::directory_iterator{path}, {}) == 1);
  }
};

/// As waitpid gives it; 0 if the job returned true.
int status_of_child(const std::function<bool()>& job) {
  const pid_t child = fork();
  if (child == 0) _exit(job() ? 0 : 1);
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child);
  return status;
}

}  // namespace

TEST_CASE_FIXTURE(Folder, "writing replaces the bytes and keeps the permissions") {
  const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(file, private_file);
  const std::string text(100'000, '\r');
  write_file(file, text);
  CHECK(read_text_file(file) == text);
  CHECK(fs::status(file).permissions() == private_file);
}

TEST_CASE_FIXTURE(Folder, "writing follows a link, even to a file that does not exist yet") {
  for (const fs::path& target : {file.filename(), fs::path{"new.yaml"}}) {
    const fs::path link = path / ("link-" + target.string());
    fs::create_symlink(target, link);
    write_file(link, "new");
    CHECK(fs::is_symlink(link));
    CHECK(read_text_file(path / target) == "new");
  }
}

TEST_CASE_FIXTURE(Folder, "a refused write leaves nothing behind") {
  fs::permissions(file, fs::perms::owner_read);
  CHECK_THROWS_WITH_AS(write_file(file, "new"), doctest::Contains("é.yaml: Permission denied"), std::system_error);
  CHECK_THROWS_AS(write_file(path, "new"), std::system_error);
  CHECK_THROWS_AS(write_file(path / "missing" / "a.yaml", "new"), std::system_error);
  check_untouched();
}

TEST_CASE_FIXTURE(Folder, "a write that fails half way keeps the old text") {
  rlimit before{};
  REQUIRE(getrlimit(RLIMIT_FSIZE, &before) == 0);
  const rlimit nearly_full{10, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &nearly_full);
  CHECK_THROWS_AS(write_file(file, "more than ten bytes"), std::system_error);
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);
  check_untouched();
}

TEST_CASE_FIXTURE(Folder, "a read-only folder refuses a write, even to a file that may be written") {
  constexpr fs::perms any_write = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  fs::permissions(file, any_write, fs::perm_options::add);
  fs::permissions(path, fs::perms::all & ~any_write);
  const int status = status_of_child([&] {
    constexpr uid_t nobody = 65534;
    if (geteuid() == 0 && setuid(nobody) != 0) return false;  // root may write anywhere
    try {
      write_file(file, "new");
    } catch (const std::system_error& error) {
      return error.code() == std::errc::permission_denied;
    }
    return false;
  });
  fs::permissions(path, fs::perms::owner_all);
  CHECK(status == 0);
  check_untouched();
}

TEST_CASE_FIXTURE(Folder, "what cannot be read is refused with its cause") {
  CHECK_THROWS_WITH_AS(read_text_file(path / "gone"), doctest::Contains("gone: there is no such file"), LoadError);
  CHECK_THROWS_WITH_AS(read_text_file(path), doctest::Contains("this is a folder"), LoadError);
  CHECK_THROWS_WITH_AS(read_text_file(file / "inside"), doctest::Contains("cannot be read"), LoadError);
  fs::resize_file(file, limits::file_bytes);
  CHECK(read_text_file(file).size() == limits::file_bytes);
  fs::resize_file(file, limits::file_bytes + 1);
  CHECK_THROWS_WITH_AS(read_text_file(file), doctest::Contains("limit of 16 MiB"), LoadError);
}

TEST_CASE("a pipe is read to its end") {
  std::array<int, 2> ends{};
  REQUIRE(pipe(ends.data()) == 0);
  REQUIRE(write(ends[1], "piped", 5) == 5);
  close(ends[1]);
  CHECK(read_text_file("/dev/fd/" + std::to_string(ends[0])) == "piped");
  close(ends[0]);
}

}  // namespace heapbeat::format
