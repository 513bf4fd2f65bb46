"""The page in Chromium: run it with tests/page/run."""

import base64
import functools
import http.server
import subprocess
import threading
import time
import unittest
import zlib

from selenium.webdriver.common.keys import Keys
from tab import LAPTOP, PAGE, PHONE, PROGRAM, ROOT, Tab, wait_for

MINE = "title: Mine\nscript:\n  - {schedule: tick, delay: 2s}\n"
BIG_HEAP = "script:\n  - {setup: true, repeat: 500, do: [{schedule: t, delay: 1s..99s}]}\n"


def desktop(*arguments):
    return subprocess.run([PROGRAM, *arguments], capture_output=True, text=True, check=False)


def link_to(text, name="mine.yaml"):
    deflated = zlib.compress(text.encode(), 9)[2:-4]
    return f"name={name}&scenario={base64.urlsafe_b64encode(deflated).decode().rstrip('=')}"


class PageCase(unittest.TestCase):
    device = LAPTOP

    @classmethod
    def setUpClass(cls):
        cls.tab = Tab()
        cls.addClassCleanup(cls.tab.close)

    def setUp(self):
        self.tab.use(self.device)
        self.tab.forget()

    def tearDown(self):
        self.assertEqual(self.tab.errors(), [])

    def file(self, name, text):
        path = self.tab.folder / name
        path.write_text(text)
        return path

    def edit(self, keys):
        self.tab.press("e")
        self.tab.press(Keys.END, Keys.CONTROL)
        self.tab.press(keys)


class Results(PageCase):
    def test_reports_are_the_desktops(self):
        self.tab.open()
        subprocess.run([ROOT / "tests/conformance/generate", self.tab.folder / "generated", "100"], check=True)
        lessons = sorted(ROOT.glob("scenarios/lessons/*/*.yaml"))
        self.assertGreater(len(lessons), 40)
        for path in [*lessons, *ROOT.glob("tests/conformance/cases/*.yaml"), *self.tab.folder.glob("generated/*")]:
            with self.subTest(path.name):
                self.assertEqual(self.tab.run("return heapbeat.report(arguments[0])", path.read_text()),
                                 desktop("run", "--json", path).stdout)

    def test_every_export_is_a_download(self):
        self.tab.open("lesson=sooner-task")
        for button, name, opening in [("Picture", "a.png", b"\x89PNG"), ("Drawing", "b.svg", b"<svg"),
                                      ("Animation", "c.gif", b"GIF89a"), ("Handout", "d.pdf", b"%PDF"),
                                      ("Worksheet", "e.pdf", b"%PDF"), ("Web page", "f.html", b"<!DOCTYPE"),
                                      ("Program", "G.java", b"import")]:
            with self.subTest(name):
                self.tab.press("x")
                self.tab.click(button)
                self.tab.click("[path]")
                self.tab.press("a", Keys.CONTROL)
                self.tab.press(name + Keys.ENTER)
                self.tab.await_text("downloads")
                self.tab.press(Keys.ENTER)
                path = self.tab.downloaded(name)
                self.assertIn(opening, path.read_bytes()[:400])
                if path.suffix == ".pdf":
                    text = subprocess.run(["pdftotext", path, "-"], capture_output=True, text=True, check=True).stdout
                    self.assertIn("A sooner task arrives", text)
                if path.suffix == ".java":
                    desktop("export", "sooner-task", "-o", path.with_name("Same.java"))
                    self.assertEqual(path.read_text(), path.with_name("Same.java").read_text().replace("Same", "G"))

    def test_the_search_finds_a_failing_run_that_can_be_watched(self):
        self.tab.open("lesson=sooner-task")
        self.tab.press("b", Keys.CONTROL)
        self.tab.click("signal_on_new_head")
        self.tab.click("Find a failing run")
        self.tab.await_text("Watch")
        self.tab.click("Watch")
        self.assertIn("signal_on_new_head", self.tab.text())

    def test_a_long_run_plays_to_its_end(self):
        self.tab.open(link_to(BIG_HEAP.replace("500", "20000")))
        self.tab.press(Keys.END)
        self.assertEqual(self.tab.frame["step"], self.tab.frame["last_step"])
        self.assertIn("size 0", self.tab.text())

    def test_idle_draws_nothing(self):
        frame = self.tab.open("lesson=heap-only")["frame"]
        self.tab.run("const ask = requestAnimationFrame; window.asked = 0;"
                     "window.requestAnimationFrame = (it) => (++asked, ask(it))")
        time.sleep(1.2)
        self.assertEqual((self.tab.settle()["frame"], self.tab.run("return asked")), (frame, 0))


class Lesson(PageCase):
    def test_a_lesson_is_answered_and_stays_done(self):
        self.tab.open()
        self.assertIn("Welcome", self.tab.announcement())
        self.tab.click("Start the first lesson")
        self.tab.click("Step")
        self.assertIn("C: ping, sync, mail, ping", self.tab.announcement())
        self.tab.click("2", "choice")
        while self.tab.frame["step"] < self.tab.frame["last_step"]:
            self.tab.press(Keys.END) if "Right" in self.tab.announcement() else self.tab.click("Step")
        self.tab.click("1", "offer")
        self.tab.fragment("lesson=heap-only")
        self.tab.open()
        self.assertIn("1.2", self.tab.text())
        self.assertNotIn("Welcome", self.tab.text())

    def test_what_if_compare_and_predict(self):
        self.tab.open("lesson=rate-vs-delay")
        self.tab.click("Try")
        self.assertNotIn("Real threads", self.tab.text())
        self.tab.click("What if")
        self.tab.click("Schedule")
        self.assertIn("new1", self.tab.text())
        self.tab.click("Try")
        self.tab.click("Compare")
        self.tab.press(Keys.ENTER)
        self.assertIn("as written", self.tab.text())
        self.tab.forget()
        self.tab.open("lesson=heap-only")
        self.tab.click("Try")
        self.tab.click("Predict")
        self.assertIn("0 of 0", self.tab.text())

    def test_nothing_reaches_past_the_edge(self):
        self.tab.open("lesson=rate-vs-delay")
        for key in ["r", "y", "w", "c", "m", "v", "x", "k", "P", "F", "L", "e"]:
            for item in self.tab.press(key)["items"]:
                self.assertLessEqual(item["rect"][0] + item["rect"][2], self.device["width"] + 1, (key, item))
            self.tab.press(Keys.ESCAPE)


class LessonByTouch(Lesson):
    device = PHONE

    def test_a_finger_scrolls_a_dialog(self):
        self.tab.open("lesson=heap-only")
        self.tab.click("Course")
        self.assertNotIn("Shutdown", self.tab.text())
        self.tab.touch(*[[(200, y)] for y in range(700, 99, -100)])
        self.assertIn("Shutdown", self.tab.text())

    def test_fingers_pinch_and_pan_a_large_tree(self):
        self.tab.open(link_to(BIG_HEAP))
        x, y = self.tab.centre("", "tree")
        self.tab.touch(*[[(x - apart, y), (x + apart, y)] for apart in range(20, 161, 20)])
        shown = self.tab.text()
        self.assertIn("path:", shown)
        self.tab.touch(*[[(along, y)] for along in range(370, 9, -40)])
        self.assertNotEqual(self.tab.text(), shown)

    def test_a_tap_on_the_editor_brings_up_the_keyboard(self):
        self.tab.open(link_to("title: "))
        self.tab.click("Edit")
        self.assertEqual(self.tab.run("return document.activeElement.inputMode"), "none")
        self.tab.click("[editor]")
        self.assertEqual(self.tab.run("return document.activeElement.inputMode"), "text")
        self.tab.order("Input.insertText", text="By thumb")
        self.tab.await_text("By thumb")


class Keyboard(PageCase):
    def test_tab_and_enter_reach_the_controls(self):
        self.tab.open("lesson=whole-machine")
        labels = []
        while "Step" not in labels:
            self.tab.press(Keys.TAB)
            labels.append(self.tab.driver.switch_to.active_element.accessible_name)
        self.assertEqual(labels, ["Course", "Try…", "Edit", "More", "Back", "Play", "Step"])
        self.tab.press(Keys.ENTER)
        self.assertTrue(self.tab.announcement().startswith("Question: "))
        self.tab.press("m")
        self.tab.press(Keys.DOWN)
        self.assertEqual(self.tab.driver.switch_to.active_element.accessible_name, "Export…")

    def test_the_browser_keeps_its_own_shortcuts(self):
        self.tab.open("lesson=heap-only")
        script = "return !dispatchEvent(new KeyboardEvent('keydown', {...arguments[0], cancelable: true}))"
        for key in "nwtlrqhefp+-0":
            self.assertFalse(self.tab.run(script, {"key": key, "ctrlKey": True}), key)
        for key in [{"key": "F5"}, {"key": "F11"}, {"key": "F12"}, {"key": "ArrowLeft", "altKey": True}]:
            self.assertFalse(self.tab.run(script, key), key)
        self.assertTrue(self.tab.run(script, {"key": "s", "metaKey": True}))
        self.tab.await_text("Save the scenario as")

    def test_chinese_is_composed_copied_and_pasted(self):
        self.tab.open(link_to("title: "))
        self.edit("")
        self.tab.order("Input.imeSetComposition", text="xintiao", selectionStart=7, selectionEnd=7)
        self.assertNotIn("xintiao", self.tab.settle() and self.tab.text())
        self.tab.order("Input.insertText", text="心跳")
        self.tab.await_text("心跳")
        self.tab.press(Keys.LEFT * 2, Keys.SHIFT)
        self.tab.press("c", Keys.CONTROL)
        self.tab.press(Keys.END)
        self.tab.press("v", Keys.CONTROL)
        self.tab.await_text("心跳心跳")


class Screen(PageCase):
    def test_the_canvas_follows_size_density_and_zoom(self):
        usual = self.tab.open("lesson=heap-only")["em"]
        for width, height, density, em in [(1920, 1080, 1, usual * 1.5), (1280, 720, 2, usual), (640, 360, 4, usual)]:
            self.tab.use({**LAPTOP, "width": width, "height": height, "deviceScaleFactor": density})
            wait_for(lambda: self.tab.run("return canvas.height") == height * density
                     and abs(self.tab.settle()["em"] - em) < 0.1, f"{width} at {density}")

    def test_full_screen(self):
        self.tab.open("lesson=heap-only")
        self.tab.press("v")
        self.tab.click("Full screen")
        wait_for(lambda: self.tab.run("return document.fullscreenElement"), "full screen")
        self.tab.run("document.exitFullscreen()")
        wait_for(lambda: self.tab.settle() and not self.tab.item("Full screen")["on"], "the button to go off")

    def test_without_webgl_it_says_so(self):
        tab = Tab(flags=["--disable-webgl2", "--disable-3d-apis"])
        self.addCleanup(tab.close)
        tab.driver.get(PAGE.as_uri())
        wait_for(lambda: "WebGL 2" in tab.run("return document.body.innerText"), "the notice")


class Links(PageCase):
    def test_a_link_gives_the_same_moment(self):
        self.tab.open("lesson=rate-vs-delay")
        self.tab.press("w" + Keys.ENTER)
        frame = self.tab.press(Keys.RIGHT)
        time.sleep(0.5)
        link = self.tab.fragment("scenario=")
        self.tab.forget()
        self.assertEqual(self.tab.open(link)["step"], frame["step"])
        self.assertEqual(self.tab.frame["caption"], frame["caption"])

    def test_a_bad_link_is_refused_with_its_cause(self):
        for link, cause in [("lesson=nothing", "no such lesson"), (link_to(MINE)[:-9], "damaged"),
                            ("scenario=%%%", "damaged"), (link_to("#" * 200_000_000), "limit of 4 MiB"),
                            (link_to("script: [{shedule: A}]"), "schedule")]:
            self.tab.open(link)
            self.tab.await_text("cannot be opened")
            self.assertIn(cause, self.tab.text())

    def test_a_link_never_replaces_unsaved_work(self):
        self.tab.open(link_to(MINE))
        self.edit("# my work")
        self.tab.run("location.hash = 'lesson=heap-only'")
        self.tab.await_text("Save your changes?")
        self.tab.click("Cancel")
        self.tab.fragment("scenario=")
        self.tab.open("lesson=heap-only")
        self.tab.click("Restore")
        self.assertIn("mine.yaml (not saved)", self.tab.text())

    def test_text_stays_text_in_a_link_and_in_a_saved_page(self):
        hostile = "</script><img src=x onerror=window.ran=1><!--"
        path = self.file("odd.yaml", f"title: '{hostile}'\nscript:\n  - say: '{hostile}'\n")
        self.assertEqual(desktop("web", path, "-o", self.tab.folder / "made.html").returncode, 0)
        self.tab.open(link_to(path.read_text(), "odd.yaml"))
        self.tab.click("More")
        self.tab.click("Hand it out")
        for page in [self.tab.downloaded("odd.html"), self.tab.folder / "made.html"]:
            self.tab.open(page=page)
            self.tab.press(Keys.RIGHT)
            self.assertEqual(self.tab.fragment("step"), "step=1")
            self.assertIn(hostile, self.tab.announcement())
            self.assertIn(hostile, self.tab.driver.title)
            self.assertEqual(self.tab.run("return [window.ran, document.images.length]"), [None, 0])


class Command(PageCase):
    def test_web_refuses_what_the_page_could_not_open_and_writes_nothing(self):
        page = self.tab.folder / "refused.html"
        for arguments, cause in [([self.file("bad.yaml", "script: [{shedule: A}]"), "-o", page], "bad.yaml:1:"),
                                 ([self.file("long.yaml", MINE + "#" * 5_000_000), "-o", page], "at most 4 MiB"),
                                 (["no-such-lesson", "-o", page], "no-such-lesson"),
                                 (["-o", page.with_suffix(".pdf")], ".html")]:
            refusal = desktop("web", *arguments)
            self.assertEqual(refusal.returncode, 2)
            self.assertIn(cause, refusal.stderr)
            self.assertEqual(list(self.tab.folder.glob("refused*")), [])


class Files(PageCase):
    def test_a_file_is_picked_dropped_and_saved(self):
        self.tab.open("lesson=heap-only")
        self.tab.run("picker.onclick = (event) => { event.preventDefault(); window.isPicking = true; }")
        self.tab.press("o", Keys.CONTROL)
        self.assertTrue(self.tab.run("return isPicking"))
        self.tab.driver.find_element("id", "picker").send_keys(str(self.file("picked.yaml", "title: Picked\n")))
        self.tab.await_text("Picked")
        (self.tab.folder / "dropped.yaml").write_text(MINE.replace("\n", "\r\n"), encoding="utf-16")
        self.tab.drop(self.tab.folder / "dropped.yaml")
        self.tab.await_text("Mine")
        self.edit("# kept")
        self.tab.press("s", Keys.CONTROL)
        self.tab.press(Keys.ENTER)
        self.assertEqual(self.tab.downloaded("dropped.yaml").read_text(), MINE + "# kept")
        self.assertNotIn("not saved", self.tab.text())

    def test_settings_and_unsaved_work_outlive_a_reload(self):
        self.tab.open(link_to(MINE))
        self.tab.press("v")
        self.tab.click("Dark")
        self.tab.press(Keys.ESCAPE)
        self.edit("goal: [broken")
        self.assertEqual(self.tab.reload()["theme"], "dark")
        self.tab.click("Restore")
        self.assertRegex(self.tab.text(), r"mine.yaml \(not saved\).*Line \d: ")

    def test_another_tab_leaves_work_in_progress_alone(self):
        self.tab.open(link_to(MINE))
        self.edit("# in progress")
        first = self.tab.driver.current_window_handle
        self.tab.driver.switch_to.new_window("tab")
        self.tab.open("lesson=heap-only")
        self.assertNotIn("Unsaved work", self.tab.text())
        self.tab.driver.close()
        self.tab.driver.switch_to.window(first)

    def test_it_runs_in_a_frame_of_a_static_host_without_storage_and_asks_for_nothing(self):
        requests = []

        class Handler(http.server.SimpleHTTPRequestHandler):
            def log_request(self, *details):
                requests.append(self.path)

        desktop("web", "sooner-task", "-o", self.tab.folder / "app.html")
        self.file("index.html", "<link rel=icon href=data:,>"
                                "<iframe src=app.html sandbox=allow-scripts width=1100 height=640></iframe>")
        handler = functools.partial(Handler, directory=self.tab.folder)
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.tab.driver.get(f"http://127.0.0.1:{server.server_port}/")
        self.tab.driver.switch_to.frame(0)
        step = self.tab.settle()["step"]
        self.assertTrue(self.tab.run("try { localStorage } catch { return true }"))
        self.tab.run("[...document.querySelectorAll('button')].find((it) => it.textContent === 'Step').click()")
        self.assertGreater(self.tab.settle()["step"], step)
        self.assertEqual(requests, ["/", "/app.html"])
