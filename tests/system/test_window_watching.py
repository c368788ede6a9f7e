"""Watching a live match in the real client."""

import os
import signal
import time

from harness.game import Game
from harness.process import PATIENCE
from harness.steering import finish_floor
from harness.window_case import CORNER_MAZE, SMALL_WINDOW, STEERING_FRAME_LIMIT, UNHURRIED, WindowTest

PICTURE = (0.02, 0.2, 0.66, 0.98)  # Below the bar and the name plates, and left of the standings.


def wait_for_picture(game: Game, least_black: float, most_black: float) -> None:
    """Until there is torchlight, and that share of the picture is black. Nothing tells when a frame has been shown."""
    deadline = time.monotonic() + PATIENCE / 3
    while True:
        colours = game.picture().colours(*PICTURE)
        warm = sum(red > 90 and red > blue + 20 for red, _, blue in colours) / len(colours)
        black = sum(max(colour) == 0 for colour in colours) / len(colours)
        if warm > 0.003 and least_black <= black <= most_black:
            return
        if time.monotonic() > deadline:
            raise game.process.failure(f"{warm:.1%} of the picture is warm, and {black:.0%} is black")
        game.changes_within(0.2, game.mark())


class Spectator(WindowTest):
    def test_a_spectator_joins_in_mid_match_and_goes_through_the_cameras(self):
        server = self.box.server("--seed", "ember", "--maze-size", 13, *UNHURRIED, "--min-players", 2,
                                 "--spectate", "open")
        for name in ("Ada", "Ben"):
            self.box.bots(server.address, "--name", name, "--skill", "wander")
        server.process.logged("started with 2 racers")
        game = Game(self.desktop, *SMALL_WINDOW, "--connect", server.address, "--name", "Mira", "--spectate")
        game.wait_for(screen="watch", camera="floor", followed="", spectators=1)
        wait_for_picture(game, 0, 0.4)

        self.desktop.press("2")
        first = game.wait_for(camera="follow")["followed"]
        wait_for_picture(game, 0.5, 1)  # What the racer has not seen, the viewer does not.
        self.desktop.press("Tab")
        second = game.wait_until("another racer", lambda state: state["followed"] != first)["followed"]
        self.assertEqual({first, second}, {"Ada", "Ben"})

        for key, camera, black in ("3", "split", (0.5, 1)), ("4", "free", (0, 0.6)), ("5", "director", (0, 0.15)):
            self.desktop.press(key)
            game.wait_for(camera=camera)
            wait_for_picture(game, *black)

        game.say("1 more lap")
        self.assertEqual(game.state["camera"], "director")
        game.close()


class Finisher(WindowTest):
    frame_limit = STEERING_FRAME_LIMIT

    def test_a_racer_who_has_finished_flies_or_watches_until_the_floor_ends(self):
        server = self.box.server(*CORNER_MAZE, *UNHURRIED, "--min-players", 2)
        bot = self.box.bots(server.address, "--name", "Ada", "--skill", "wander")
        game = self.join(server.address)
        server.process.logged("started with 2 racers")
        os.kill(bot.pid, signal.SIGSTOP)  # In so small a maze, even a wanderer often finishes first.
        game.wait_for(screen="race", phase="racing")
        finish_floor(game, self.box.maze(*CORNER_MAZE))
        at_exit = game.wait_for(screen="race", wisp=True)
        self.desktop.press("space")
        game.wait_until("a hop to Ada", lambda state: (state["x"], state["y"]) != (at_exit["x"], at_exit["y"]))
        self.desktop.press("Tab")
        game.wait_for(screen="watch", camera="director", followed="Ada", finished=True)
        self.desktop.press("space")
        game.wait_for(screen="race", wisp=True)
        os.kill(bot.pid, signal.SIGCONT)
        bot.stop()
        self.assertNotIn("camera", game.wait_for(screen="floor-results"))
