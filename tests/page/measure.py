"""measure.py SCENARIO prints the page's figures for the benchmark, in seconds. SCENARIO is a file with many tasks."""

import itertools
import statistics
import sys
import time
from pathlib import Path

from selenium.webdriver.common.keys import Keys
from tab import Tab, wait_for

# Times every turn that the page takes on its one thread: its frames, and the work between them.
TIME_TURNS = """
window.turns = [];
window.frameTurns = [];
window.frameStarts = [];
const timed = (action, ...logs) => (...details) => {
  const start = performance.now();
  action(...details);
  for (const log of logs) window[log].push((performance.now() - start) / 1000);
};
const ask = requestAnimationFrame;
window.requestAnimationFrame = (action) => ask((time) => {
  frameStarts.push(time / 1000);
  timed(action, "turns", "frameTurns")();
});
const {set} = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
Object.defineProperty(MessagePort.prototype, "onmessage", {set(action) { set.call(this, timed(action, "turns")); }});
"""


def first_frame():
    tab = Tab()
    time.sleep(2)  # for the browser's own start to end
    tab.open("lesson=whole-machine")
    seconds = tab.run("return performance.getEntriesByName('first frame')[0].startTime / 1000")
    tab.close()
    return seconds


def turns_during(tab, action, log="turns"):
    tab.run("turns = []; frameTurns = []; frameStarts = []")
    action()
    return sorted(tab.run(f"return {log}"))


def export(tab, button):
    tab.click(button)
    tab.click("[path]")
    tab.press(Keys.ENTER, waits=False)
    wait_for(lambda: "downloads" in tab.announcement(), "the export", 120)
    tab.press(Keys.ENTER)
    tab.press("x")


def search(tab):
    tab.press("B", waits=False)
    time.sleep(3)
    tab.press(Keys.ESCAPE)


def main():
    print("first_frame", statistics.median(first_frame() for _ in range(5)))
    tab = Tab()
    tab.order("Page.addScriptToEvaluateOnNewDocument", source=TIME_TURNS)
    tab.open("lesson=whole-machine")
    script = ("const start = performance.now(); heapbeat.report(arguments[0]);"
              "return (performance.now() - start) / 1000")
    print("report", statistics.median(tab.run(script, Path(sys.argv[1]).read_text()) for _ in range(3)))
    print("step", statistics.median(turns_during(tab, lambda: [tab.press(Keys.RIGHT) for _ in range(8)], "frameTurns")))
    starts = tab.run("return frameStarts")
    print("interval", statistics.median(later - earlier for earlier, later in itertools.pairwise(starts)))
    print("search", turns_during(tab, lambda: search(tab))[-1])
    tab.open("lesson=sooner-task")
    tab.press("x")
    kinds = ["Picture", "Drawing", "Animation", "Handout", "Worksheet", "Web page", "Program"]
    turns = turns_during(tab, lambda: [export(tab, kind) for kind in kinds])
    print("export", turns[-1])
    tab.drop(sys.argv[1])
    tab.await_text("job")
    tab.press(Keys.END)
    print("step_among_many",
          statistics.median(turns_during(tab, lambda: [tab.press(key) for key in [Keys.HOME, *Keys.RIGHT * 8]],
                                         "frameTurns")))
    tab.close()


if __name__ == "__main__":
    main()
