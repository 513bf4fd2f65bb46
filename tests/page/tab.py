"""Drives the page in Chromium, as a user would."""

import os
import shutil
import tempfile
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/heapbeat"
PAGE = ROOT / "build/page/heapbeat.html"
LAPTOP = {"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": False}
PHONE = {"width": 390, "height": 844, "deviceScaleFactor": 2, "mobile": True}
FLAGS = ["--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run"]


def wait_for(condition, what, seconds=15):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


class Tab:
    def __init__(self, flags=(), preferences=None):
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name)
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in [*FLAGS, *flags, *(["--no-sandbox"] if os.geteuid() == 0 else [])]:
            options.add_argument(flag)
        options.add_experimental_option("prefs", preferences or {})
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.driver.set_script_timeout(300)
        self.order("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder / "downloads"))
        self.use(LAPTOP)

    def close(self):
        self.driver.quit()
        self.scratch.cleanup()

    def order(self, command, **arguments):
        return self.driver.execute_cdp_cmd(command, arguments)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def use(self, device):
        self.is_touch = device["mobile"]
        self.order("Emulation.setDeviceMetricsOverride", **device)
        self.order("Emulation.setTouchEmulationEnabled", enabled=self.is_touch)
        self.order("Emulation.setFocusEmulationEnabled", enabled=True)

    def visit(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)
        return self.settle()

    def open(self, fragment="", page=PAGE):
        return self.visit(page.as_uri() + (f"#{fragment}" if fragment else ""))

    def reload(self):
        self.driver.refresh()
        return self.settle()

    def forget(self):
        """As if the page had never been opened here."""
        self.driver.get((ROOT / "assets/package/heapbeat.svg").as_uri())
        self.run("localStorage.clear()")

    def settle(self):
        script = "return window.heapbeat?.isIdle() && heapbeat.describe().settled && heapbeat.describe()"
        self.frame = wait_for(lambda: self.run(script), "the page to settle")
        return self.frame

    def errors(self):
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def text(self):
        return " ".join(item["text"] for item in self.frame["items"] if item["kind"] in ("text", "widget"))

    def announcement(self):
        return self.run("return document.querySelector('[aria-live]').textContent")

    def fragment(self, wanted):
        def current():
            return self.run("return location.hash")[1:]
        wait_for(lambda: wanted in current(), f"{wanted} in the address")
        return current()

    def item(self, text, kind="widget"):
        found = [item for item in self.frame["items"] if item["kind"] == kind and item["text"].startswith(text)]
        assert found, f"no {kind} {text} in: {self.text()}"
        return next((item for item in reversed(found) if item["text"] == text), found[-1])

    def centre(self, text, kind="widget"):
        x, y, width, height = self.item(text, kind)["rect"]
        return x + width / 2, y + height / 2

    def touch(self, *moments):
        """Each moment is a list with the place of each finger."""
        for number, fingers in enumerate([*moments, []]):
            kind = "touchStart" if number == 0 else "touchMove" if fingers else "touchEnd"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            self.order("Input.dispatchTouchEvent", type=kind, touchPoints=points)
        return self.settle()

    def click(self, text, kind="widget"):
        x, y = self.centre(text, kind)
        if self.is_touch:
            return self.touch([(x, y)])
        self.order("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        for action in ("mousePressed", "mouseReleased"):
            self.order("Input.dispatchMouseEvent", type=action, x=x, y=y, button="left", clickCount=1)
        return self.settle()

    def press(self, keys, holding=None, waits=True):
        chain = ActionChains(self.driver)
        (chain.key_down(holding).send_keys(keys).key_up(holding) if holding else chain.send_keys(keys)).perform()
        return self.settle() if waits else None

    def drop(self, path):
        data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
        for action in ("dragEnter", "dragOver", "drop"):
            self.order("Input.dispatchDragEvent", type=action, x=200, y=200, data=data)

    def await_text(self, text):
        wait_for(lambda: self.settle() and text in self.text(), text)

    def downloaded(self, name):
        path = self.folder / "downloads" / name
        wait_for(lambda: path.exists() and not list(path.parent.glob("*.crdownload")), name)
        return path.rename(self.folder / name)
