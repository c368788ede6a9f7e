"""An expedition in the real client, with real keys and a real mouse."""

from harness.game import Game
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
