"""Drives Chromium, with no window, as a phone or as a desktop."""

import os
import re
import shutil
from importlib.util import find_spec
from io import BytesIO
from typing import Any, NamedTuple
from unittest import SkipTest

from PIL import Image

from .sandbox import Sandbox
from .web import eventually


class Screen(NamedTuple):
    width: int
    height: int
    scale: int
    touch: bool


DESKTOP = Screen(1280, 720, 1, False)
PHONE = Screen(390, 750, 2, True)

# Only this machine's own addresses resolve, so nothing can reach another host.
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"]


class Browser:
    def __init__(self, box: Sandbox, screen: Screen = DESKTOP, *flags: str) -> None:
        if not (find_spec("selenium") and shutil.which("chromium") and shutil.which("chromedriver")):
            raise SkipTest("the browser tests need chromium, chromium-driver and python3-selenium")
        from selenium import webdriver
        driver = box.spawn("chromedriver", "--port=0")
        started = re.compile(r"started successfully on port (\d+)")
        port = int(driver.wait_for("its port", lambda: started.search("\n".join(driver.out)))[1])
        options = webdriver.ChromeOptions()
        options.binary_location = str(shutil.which("chromium"))
        options.arguments.extend([*FLAGS, *flags, f"--user-data-dir={box.folder}/chromium-{port}"])
        if os.geteuid() == 0:  # Chromium has no sandbox for root, and will not start without being told so.
            options.arguments.append("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        options.add_experimental_option("mobileEmulation", {"deviceMetrics": {
            "width": screen.width, "height": screen.height, "pixelRatio": screen.scale, "touch": screen.touch,
            "mobile": screen.touch}})
        self.screen = screen
        self.driver = webdriver.Remote(f"http://127.0.0.1:{port}", options=options)
        box.callback(self.driver.quit)

    def open(self, url: str) -> None:
        self.driver.get(url)

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)  # type: ignore[no-untyped-call]

    def _command(self, name: str, **parameters: object) -> Any:
        return self.driver.execute(name, parameters)["value"]

    def texts(self, selector: str) -> list[str]:
        """Of the elements that show."""
        return list(self.run("return [...document.querySelectorAll(arguments[0])]"
                             ".filter((each) => each.checkVisibility()).map((each) => each.textContent)", selector))

    def text(self, selector: str) -> str:
        return "".join(self.texts(selector))

    def shows(self, selector: str, text: str) -> None:
        eventually(f"{text!r} in {selector}", lambda: text in self.text(selector))

    def press(self, *keys: str) -> None:
        """Wherever the focus is."""
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self._command("actions", actions=[{"type": "key", "id": "keyboard", "actions": strokes}])

    def tap_at(self, x: float, y: float) -> None:
        """With a finger, if the screen takes one."""
        kind = "touch" if self.screen.touch else "mouse"
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}, {"type": "pointerDown", "button": 0},
                 {"type": "pointerUp", "button": 0}]
        self._command("actions", actions=[{"type": "pointer", "id": kind, "parameters": {"pointerType": kind},
                                           "actions": steps}])

    def box(self, selector: str) -> dict[str, float]:
        return dict(self.run("const found = document.querySelector(arguments[0]);"
                             "found.scrollIntoView({block: 'nearest'});"
                             "return found.getBoundingClientRect().toJSON()", selector))

    def tap(self, selector: str, across: float = 0.5) -> None:
        box = self.box(selector)
        self.tap_at(box["x"] + across * box["width"], box["y"] + box["height"] / 2)

    def picture(self) -> Image.Image:
        return Image.open(BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")

    def errors(self) -> list[str]:
        """What the console has had since the last call."""
        return [line["message"] for line in self._command("getLog", type="browser") if line["level"] == "SEVERE"]
