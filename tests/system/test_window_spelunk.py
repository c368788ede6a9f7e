"""A flight in the real client, with real keys."""

import math

from harness.game import Game, State
from harness.window_case import SMALL_WINDOW, WindowTest


def place(state: State) -> tuple[float, float]:
    return state["x"], state["y"]


class FlyAndContinue(WindowTest):
    frame_limit = 25  # A shot shows for a fifth of a second.

    def test_a_ship_drifts_bounces_fires_respawns_and_is_saved(self):
        game = Game(self.desktop, *SMALL_WINDOW, "--play", "--mode", "spelunk", "--enemies", "off", "--seed", "a")
        start = game.wait_for(phase="racing", cards=0, doors_passed=0, goal="red card")
        self.assertNotIn("slots", start)

        self.desktop.hold("d")
        game.wait_until("thrust", lambda state: state["thrusting"] and state["x"] > start["x"] + 4)
        self.desktop.hold()
        released = game.wait_for(thrusting=False)
        game.wait_until("a drift", lambda state: math.dist(place(state), place(released)) > 2)

        self.desktop.hold("space")
        fired = game.wait_until("a shot", lambda state: state["shots"])
        self.assertGreater(fired["shots"][0]["x"], fired["x"])

        self.desktop.hold("s")
        game.wait_until("a bounce", lambda state: state["bumps"] != fired["bumps"])
        self.desktop.hold()

        self.desktop.press("BackSpace")
        game.wait_for(destroyed=True)
        self.assertEqual(place(game.wait_for(destroyed=False, health=100)), place(start))

        self.desktop.press("Escape")
        game.wait_for(screen="pause")
        game.choose("Respawn")
        game.wait_for(screen="race", destroyed=True)
        game.wait_for(destroyed=False)

        self.desktop.hold("a")
        game.wait_until("a move", lambda state: state["x"] < start["x"] - 4)
        self.desktop.hold()
        rest = game.come_to_rest()
        game.close()

        game = Game(self.desktop, *SMALL_WINDOW)
        game.wait_for(screen="title", focus="Continue")
        self.desktop.press("Return")
        resumed = game.wait_for(screen="pause", mode="spelunk", phase="racing", goal="red card")
        self.assertEqual(place(resumed), rest)
