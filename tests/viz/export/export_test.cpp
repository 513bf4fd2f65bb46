#include <filesystem>
#include <sstream>

#include <doctest/doctest.h>

#include "support/outsized.hpp"
#include "support/process.hpp"

namespace heapbeat::testing {
namespace {

constexpr auto awkward_text = R"(</script> " \ {} %s 堆)";
constexpr auto awkward_scenario = R"(
title: '</script> " \ {} %s 堆'
script:
  - {schedule: '</script>', delay: 2s}
  - {schedule: '{}%s', delay: 1s}
  - say: '</script> " \ {} %s 堆'
)";

std::string exported(const ScratchFolder& folder, const std::string& scenario, const std::string& name,
                     const Command& options = {}) {
  Command command{"env", "-u", "DISPLAY", HEAPBEAT_BINARY, "export", scenario, "-o", folder.path_of(name)};
  command.append_range(options);
  const Finished finished = run_program(command);
  REQUIRE_MESSAGE(finished.status == 0, finished.err);
  return folder.read(name);
}

std::string text_of_pdf(const ScratchFolder& folder, const std::string& name) {
  return run_program({"pdftotext", folder.path_of(name), "-"}).out;
}

/// The page as it is once its scripts have had their time. The browser can reach no host.
std::string in_browser(const ScratchFolder& folder, const std::string& name) {
  return run_program({"chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
                      "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND",
                      "--user-data-dir=" + folder.path_of("profile"), "--virtual-time-budget=120000", "--dump-dom",
                      "file://" + folder.path_of(name)})
      .out;
}

TEST_CASE("a still shows the chosen step, size and panel") {
  const ScratchFolder folder;
  const std::string png = exported(folder, "stale-timer", "a.PNG", {"--size", "800x600", "--step", "4"});
  CHECK(png.substr(1, 3) == "PNG");
  CHECK(png.substr(16, 8) == std::string{"\0\0\x03\x20\0\0\x02\x58", 8});
  CHECK(png != exported(folder, "stale-timer", "b.png", {"--size", "800x600", "--step", "5"}));
  const std::string heap = exported(folder, "stale-timer", "a.svg", {"--step", "4", "--panel", "heap"});
  CHECK(heap.contains(">2s &#60; 10s</text>"));
  CHECK_FALSE(heap.contains(">Threads<"));
  CHECK(exported(folder, "stale-timer", "b.svg").contains(">Threads<"));
}

TEST_CASE("a GIF has frames within its steps, and later frames cost far less than the first") {
  const ScratchFolder folder;
  const std::string one = exported(folder, "stale-timer", "one.gif", {"--step", "4"});
  const std::string move = exported(folder, "stale-timer", "move.gif", {"--from", "4", "--to", "5"});
  CHECK(move.starts_with("GIF89a"));
  CHECK(move.ends_with(';'));
  int frames = 0;
  for (auto at = move.find("!\xF9\x04"); at != std::string::npos; at = move.find("!\xF9\x04", at + 1)) ++frames;
  CHECK(frames >= 15);
  CHECK(move.size() < 4 * one.size());
}

TEST_CASE("a handout has every caption, and a worksheet has questions and then their answers") {
  const ScratchFolder folder;
  const std::string scenario =
      folder.write("heap.yaml", "script: [{insert: [1, 3, 5, 7, 9, 11], setup: true}, {insert: 2}]");
  exported(folder, scenario, "handout.pdf");
  CHECK(text_of_pdf(folder, "handout.pdf").contains("5 moves down to index 6"));
  exported(folder, scenario, "sheet.pdf", {"--worksheet"});
  const std::string sheet = text_of_pdf(folder, "sheet.pdf");
  CHECK(sheet.find("At which index will 2 land?") < sheet.find("Draw the heap"));
  CHECK(sheet.find("Answer key") < sheet.find("2 lands at index 2"));
  CHECK(sheet.contains("2 lands at index 2"));
}

TEST_CASE("a user's text stays text in SVG and PDF") {
  const ScratchFolder folder;
  const std::string scenario = folder.write("awkward.yaml", awkward_scenario);
  exported(folder, scenario, "a.svg", {"--step", "2"});
  const auto* const all_text =
      "import sys, xml.etree.ElementTree as e; print(*e.parse(sys.argv[1]).getroot().itertext())";
  CHECK(run_program({"python3", "-X", "utf8", "-c", all_text, folder.path_of("a.svg")}).out.contains(awkward_text));
  exported(folder, scenario, "a.pdf");
  CHECK(text_of_pdf(folder, "a.pdf").contains(awkward_text));
}

TEST_CASE("the page opens on the step in its address, takes an answer, and gives that answer's reason") {
  const ScratchFolder folder;
  folder.write("driven.html", exported(folder, "stale-timer", "page.html") + R"(<script>
    const by = (id) => document.getElementById(id);
    location.hash = "1";
    setTimeout(() => {
      by("choices").children[1].click();
      for (let press = 0; press < 4; ++press) by("step").click();
    }, 1000);
    setTimeout(() => { document.body.textContent = by("said").textContent + "|" + by("caption").textContent; }, 50000);
  </script>)");
  CHECK(in_browser(folder, "driven.html")
            .contains("you said: w2 only|Not quite Clearing the leader field does not wake w1."));
}

TEST_CASE("in a browser the page steps, scrubs and plays, and a user's text stays text") {
  const ScratchFolder folder;
  const std::string page = exported(folder, folder.write("awkward.yaml", awkward_scenario), "page.html");
  CHECK_FALSE(page.contains("src="));
  folder.write("driven.html", page + R"(<script>
    const by = (id) => document.getElementById(id);
    const seen = [];
    const look = () => seen.push(by("position").textContent.split(" ")[0] + ":" + by("caption").textContent.slice(0, 31) + location.hash);
    by("every-line").checked = true;
    by("step").click(); look();
    document.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight"})); look();
    by("back").click(); look();
    by("scrubber").value = "3"; by("scrubber").dispatchEvent(new Event("input")); look();
    by("play").click();
    setTimeout(() => {
      const drawn = [...by("wide-shapes").querySelectorAll("text")].some((text) => text.textContent === "{}%s");
      document.body.textContent = [...seen, by("caption").textContent === document.title, by("play").textContent, drawn].join("|");
    }, 100000);
  </script>)");
  const std::string result = in_browser(folder, "driven.html");
  CHECK_MESSAGE(
      result.contains(
          "1:main calls schedule, and &lt;/scri#1|2:The heap is empty, so the hole #2|1:main calls schedule, and "
          "&lt;/scri#1|3:&lt;/script&gt; (2s) is written into #3|true|Play|true"),
      result.substr(result.size() - std::min<std::size_t>(result.size(), 300)));
}

TEST_CASE("the page of every lesson is under 2 MB") {
  const ScratchFolder folder;
  std::istringstream lessons{run_heapbeat({"lessons"}).out};
  int count = 0;
  for (std::string line; std::getline(lessons, line); ++count) {
    CHECK_MESSAGE(exported(folder, line.substr(0, line.find(' ')), "page.html").size() < 2'000'000, line);
  }
  CHECK(count >= 30);
}

TEST_CASE("an export goes on through an idle stretch of over a million events") {
  const ScratchFolder folder;
  const std::string idle = folder.write("idle.yaml", "{pool: {workers: 0}, script: [{schedule: a, delay: 30min}]}");
  CHECK(exported(folder, idle, "idle.html").contains("30min"));
}

TEST_CASE("steps beyond what a recording holds are refused" * doctest::skip(is_sanitized)) {
  const ScratchFolder folder;
  const Finished finished =
      run_heapbeat({"export", folder.write("a.yaml", outsized::endless_wait), "-o", folder.path_of("a.pdf")});
  CHECK(finished.status == 2);
  CHECK(finished.err.contains("limit on recorded events"));
}

TEST_CASE("a refusal names the cause or the option, and leaves what was there") {
  const ScratchFolder folder;
  const std::string endless = folder.write("endless.yaml", "{until: 100d, script: [{schedule: A, fixed_rate: 1ms}]}");
  const auto refusal = [&](const std::string& scenario, const std::string& name, const Command& options = {}) {
    Command command{"export", scenario, "-o", folder.write(name, "old")};
    command.append_range(options);
    const Finished finished = run_heapbeat(command);
    CHECK(finished.status == 2);
    CHECK(folder.read(name) == "old");
    return finished.err;
  };
  for (const auto* name : {"a.gif", "a.pdf", "a.html"}) CHECK(refusal(endless, name).contains("--from and --to"));
  CHECK(refusal("stale-timer", "a.png", {"--step", "9999"}).contains("no such step"));
  CHECK(refusal("stale-timer", "a.png", {"--size", "90000x90000"}).contains("--size"));
  CHECK(refusal("stale-timer", "a.doc").contains(".html"));
  CHECK(refusal("heap-only", "a.svg", {"--panel", "threads"}).contains("heap scenario"));
}

TEST_CASE("a file with no opening text begins with the same caption in the picture and in what is spoken") {
  const ScratchFolder folder;
  const std::string scenario = folder.write("bare.yaml", "script: [{insert: 1}]");
  const std::string svg = exported(folder, scenario, "a.svg");
  CHECK(svg.contains("<title>The run begins.</title>"));
  CHECK(svg.contains(">The run begins.</text>"));
  CHECK(exported(folder, scenario, "a.html").contains(R"("caption":"The run begins.")"));
}

}  // namespace
}  // namespace heapbeat::testing
