"""An X server and a window manager of one's own, with a keyboard to press and a screen to look at."""

import re
import struct
from typing import NamedTuple

from .sandbox import Sandbox

SCREEN = (1400, 900)


class Picture(NamedTuple):
    width: int
    height: int
    pixels: bytes  # Blue, green, red and a spare byte for each.

    def colours(self, left: float, top: float, right: float, bottom: float) -> list[tuple[int, int, int]]:
        """Red, green and blue at every other pixel of a box, whose sides are shares of the width and height."""
        offsets = (4 * (y * self.width + x) for y in range(int(top * self.height), int(bottom * self.height), 2)
                   for x in range(int(left * self.width), int(right * self.width), 2))
        return [(self.pixels[at + 2], self.pixels[at + 1], self.pixels[at]) for at in offsets]


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Desktop:
    """Programs that the sandbox starts from now on open their windows here."""

    def __init__(self, box: Sandbox, size: tuple[int, int] = SCREEN) -> None:
        self.box = box
        self._held: set[str] = set()
        self.screen = box.spawn("Xvfb", "-displayfd", 1, "-screen", 0, "{}x{}x24".format(*size), "-fbdir", box.folder,
                                "-nolisten", "tcp", "-nocursor", "-noreset")
        box.environment["DISPLAY"] = f":{self.screen.first_line()}"
        # The first press makes X take up the layout of xdotool's own keyboard. A window manager would then grab its
        # shortcuts again, and could miss one.
        self.press("Shift_L")
        box.spawn("openbox", "--sm-disable", "--startup", "echo ready").first_line()
        self.xdotool("mousemove", 0, 0)  # A pointer over a menu would choose from it.

    def xdotool(self, *words: object) -> list[str]:
        return self.box.run("xdotool", *words)

    def press(self, *keys: str) -> None:
        self.xdotool("key", *keys)

    def type(self, text: str) -> None:
        self.xdotool("type", "--", text)

    def hold(self, *keys: str) -> None:
        """Holds these keys, and lets go of all others."""
        changes = [("keyup", key) for key in self._held - set(keys)]
        changes += [("keydown", key) for key in set(keys) - self._held]
        self._held = set(keys)
        if changes:
            self.xdotool(*(word for verb, key in changes for word in (verb, "--delay", 0, key)))

    def use_layouts(self, layouts: str) -> None:
        """For letters that no layout has, xdotool remaps a key for a moment, which a busy program would miss."""
        self.box.run("setxkbmap", "-layout", layouts)

    def window(self, title: str = "Mazerace") -> str:
        return self.xdotool("search", "--sync", "--onlyvisible", "--name", f"^{title}$")[-1]

    def activate(self, window: str) -> None:
        self.xdotool("windowactivate", "--sync", window)

    def area(self, window: str) -> Area:
        facts = "\n".join(self.box.run("xwininfo", "-id", window))
        return Area(*map(int, re.findall(r"(?:Absolute upper-left [XY]|Width|Height): +(-?\d+)", facts)))

    def picture(self, area: Area) -> Picture:
        """Xvfb keeps its screen in a file, in the format of xwd."""
        dump = (self.box.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack_from(">25I", dump)
        header_bytes, row_bytes, palette_bytes = header[0], header[12], 12 * header[19]
        corner = header_bytes + palette_bytes + area.y * row_bytes + 4 * area.x
        rows = (corner + y * row_bytes for y in range(area.height))
        return Picture(area.width, area.height, b"".join(dump[at:at + 4 * area.width] for at in rows))
