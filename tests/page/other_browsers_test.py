"""The page in Firefox and WebKit, whose WebAssembly engines differ from Chromium's. Both need a display."""

import os
import shutil
import subprocess
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.firefox.service import Service
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions
from tab import PROGRAM, ROOT, Tab


class PlainTab(Tab):
    """A tab that is driven without Chromium's own protocol."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(1280, 800)

    def click(self, text, kind="widget"):
        chain = ActionChains(self.driver)
        chain.w3c_actions.pointer_action.move_to_location(*map(int, self.centre(text, kind))).click()
        chain.perform()
        return self.settle()


class OtherBrowsers(unittest.TestCase):
    def try_in(self, driver):
        self.addCleanup(driver.quit)
        tab = PlainTab(driver)
        tab.open("lesson=sooner-task")
        for path in ROOT.glob("scenarios/lessons/*/*.yaml"):
            desktops = subprocess.run([PROGRAM, "run", "--json", path], capture_output=True, text=True, check=True)
            self.assertEqual(tab.run("return heapbeat.report(arguments[0])", path.read_text()), desktops.stdout, path)
        tab.click("Step")
        self.assertIn("Question", tab.announcement())
        tab.press("b", Keys.CONTROL)
        tab.click("signal_on_new_head")
        tab.click("Find a failing run")
        tab.await_text("Watch")
        tab.click("Watch")
        tab.reload()
        self.assertIn("Unsaved work", tab.announcement())

    def test_firefox(self):
        options = webdriver.FirefoxOptions()
        options.binary_location = str(Path(shutil.which("firefox-esr")).resolve())
        options.set_preference("webgl.force-enabled", True)  # there may be no graphics card
        self.try_in(webdriver.Firefox(service=Service(os.environ["GECKODRIVER"], log_path=os.devnull), options=options))

    def test_webkit(self):
        options = WebKitOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        self.try_in(webdriver.WebKitGTK(executable_path=shutil.which("WebKitWebDriver"), options=options))
