"""An expedition in the real client, with real keys and a real mouse."""

import os
from pathlib import Path

from harness.game import Game
from harness.sandbox import ROOT
from harness.window_case import SMALL_WINDOW, WindowTest


class LeaveAndContinue(WindowTest):
    frame_limit = 25  # A shot shows for a fifth of a second.

    def test_a_run_that_is_left_goes_on_from_the_same_place(self):
        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", "--seed", "a")
        game.wait_for(screen="title", focus="Play solo")
        game.choose("Play solo")
        game.wait_for(screen="solo")
        game.choose("Mode")
        game.focus("Bots")
        self.desktop.press("Left", "Left", "Left")
        game.choose("Enemies")
        game.choose("Start")
        start = game.wait_for(screen="race", phase="racing", mode="expedition", weapon="pistol", health=100)

        # A busy machine may draw no frame while one shot shows, so the button is held.
        self.desktop.xdotool("mousemove", "--window", self.desktop.window(), 780, 300, "mousedown", 1)
        fired = game.wait_until("a shot", lambda state: state["shots"])
        self.desktop.xdotool("mouseup", 1, "mousemove", 0, 0)
        self.assertGreater(fired["shots"][0]["x"], start["x"])
        self.assertEqual((fired["x"], fired["y"]), (start["x"], start["y"]))

        self.desktop.hold("d", "s")
        game.wait_until("a move", lambda state: abs(state["x"] - start["x"]) + abs(state["y"] - start["y"]) > 3)
        self.desktop.hold()
        game.let_clock_run(2)
        self.desktop.press("Escape")
        left = game.wait_for(screen="pause")
        game.choose("Leave")
        game.wait_for(screen="title", focus="Continue")
        self.desktop.press("Return")
        resumed = game.wait_for(screen="pause", phase="racing")
        for field in "floor", "x", "y", "health", "ammo", "slots":
            self.assertEqual(resumed[field], left[field], field)
        self.assertAlmostEqual(resumed["seconds_left"], left["seconds_left"], delta=1)


class DamagedSave(WindowTest):
    def test_it_is_reported_and_left_in_place_and_an_older_run_can_still_be_chosen(self):
        saves = Path(self.box.environment["XDG_DATA_HOME"]) / "mazerace/saves"
        saves.mkdir(parents=True)
        whole = (ROOT / "tests/samples/expedition-1.save").read_bytes()
        older, damaged = saves / "older.save", saves / "damaged.save"
        older.write_bytes(whole)
        os.utime(older, (1_700_000_000, 1_700_000_000))
        damaged.write_bytes(whole[:5000])

        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira")
        game.wait_for(screen="title", focus="Continue")
        self.desktop.press("Return")
        game.wait_for(screen="saves", focus="Run 1")
        self.desktop.press("Return")
        game.choose("Run 2")
        game.wait_for(screen="pause", mode="expedition", floor=3)
        game.close()
        self.assertRegex("\n".join(game.process.err), r"damaged\.save, which is left as it is: it is damaged")
        self.assertEqual(damaged.read_bytes(), whole[:5000])
