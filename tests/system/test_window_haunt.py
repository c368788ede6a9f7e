"""A game of Haunt in the real client, with real keys."""

from harness.game import Game
from harness.window_case import SMALL_WINDOW, WindowTest


class EatAndBeCaught(WindowTest):
    def test_a_tap_keeps_going_and_eats_and_the_game_ends_with_the_lives(self):
        server = self.box.server("--mode", "haunt", "--seed", "a", "--maze-size", "7")
        game = self.join(server.address)
        start = game.wait_for(phase="racing", state="ready", lives=3, points=0)

        self.desktop.press("a")
        game.wait_until("two dots", lambda state: state["coins"] >= 2)
        eaten = game.wait_until("a wall", lambda state: state["x"] < start["x"] - 16)
        self.assertEqual(eaten["y"], start["y"])
        self.assertEqual(eaten["dots_left"], start["dots_left"] - eaten["coins"])
        self.assertEqual(eaten["points"], 10 * eaten["coins"])

        game.wait_for(state="caught", lives=2)
        game.wait_for(state="ready", x=start["x"], y=start["y"])
        game.wait_for(lives=1)
        points = game.wait_for(lives=0)["points"]
        self.assertEqual(game.wait_for(screen="podium")["results"][0]["points"], points)


class PauseSolo(WindowTest):
    def test_the_menu_stops_the_ghosts(self):
        game = Game(self.desktop, *SMALL_WINDOW, "--play", "--mode", "haunt", "--seed", "a")
        game.wait_until("a ghost", lambda state: state.get("phase") == "racing" and state["ghosts"])
        self.desktop.press("Escape")
        paused = game.wait_for(screen="pause")
        game.choose("Settings")
        self.assertEqual(game.wait_for(screen="settings")["ghosts"], paused["ghosts"])
