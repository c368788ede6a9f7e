"""The desktop client, worked with real keys and watched through `--json`."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from .desktop import Desktop, Picture
from .process import PATIENCE

State = dict[str, Any]


class Game:
    def __init__(self, desktop: Desktop, *flags: object, variables: Mapping[str, str] | None = None,
                 within: Sequence[str] = (), program: str = "mazerace") -> None:
        """It may search the LAN only `within` a network namespace."""
        self.desktop = desktop
        self.process = desktop.box.start(program, "--json", *([] if within else ["--no-lan"]), *flags,
                                         variables=variables, within=within)
        self.process.first_line()
        desktop.activate(desktop.window())

    @property
    def state(self) -> State:
        return dict(json.loads(self.process.out[-1]))

    def mark(self) -> int:
        """The present moment, for since()."""
        return len(self.process.out) - 1

    def since(self, mark: int) -> list[State]:
        return [json.loads(line) for line in self.process.out[mark:]]

    def wait_until(self, what: str, holds: Callable[[State], object]) -> State:
        """The first state from now on of which that holds."""
        unread = self.mark()

        def look() -> State | None:
            nonlocal unread
            for state in self.since(unread):
                if holds(state):
                    return state
                unread += 1
            return None

        return self.process.wait_for(what, look)

    def wait_for(self, **fields: object) -> State:
        return self.wait_until(str(fields), lambda state: fields.items() <= state.items())

    def changes_within(self, seconds: float, mark: int) -> bool:
        return self.process.attempt(lambda: self.mark() > mark or None, seconds) is not None

    def let_clock_run(self, seconds: int) -> State:
        """Waits on the race's own clock, which a busy machine slows as much as it slows the racer."""
        then = self.state["seconds_left"] - seconds
        return self.wait_until(f"{seconds} s of racing", lambda state: state["seconds_left"] <= then)

    def come_to_rest(self) -> tuple[float, float]:
        """Where the racer is, once a second of the race has passed without a move."""
        for _ in range(20):
            mark = self.mark()
            self.let_clock_run(2)
            places = {(state["x"], state["y"]) for state in self.since(mark)}
            if len(places) == 1:
                return places.pop()
        raise self.process.failure("the racer never came to rest")

    def focus(self, label: str) -> None:
        """Tabs round the page until it comes to that widget, which may be yet to appear."""
        deadline = time.monotonic() + PATIENCE
        while (current := self.state["focus"]) != label:
            if time.monotonic() > deadline:
                raise self.process.failure(f"there is no {label!r} on this page")
            self.desktop.press("Tab")
            self.wait_until("the focus to move", lambda state: state["focus"] != current)

    def choose(self, label: str) -> None:
        """Wait for what comes of it before the next, or a change of page is taken for a Tab that is still to come."""
        self.focus(label)
        self.desktop.press("Return")

    def say(self, message: str) -> None:
        self.desktop.press("t")
        self.wait_for(typing=True)
        self.desktop.type(message)
        self.desktop.press("Return")
        self.wait_until("the message", lambda state: message in state["chat"])

    def picture(self) -> Picture:
        # Going to or from fullscreen replaces the window, which may vanish while it is being asked about.
        for _ in range(3):
            with suppress(AssertionError):
                return self.desktop.picture(self.desktop.area(self.desktop.window()))
        return self.desktop.picture(self.desktop.area(self.desktop.window()))

    def close(self) -> None:
        """By the window manager's shortcut, after which it must end well."""
        self.desktop.press("alt+F4")
        self.process.succeed()
