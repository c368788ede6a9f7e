"""Choosing a map in the desktop client, and racing on it."""

import time

from harness.case import BAD_INPUT, SystemTest
from harness.game import Game
from harness.process import PATIENCE
from harness.window_case import SMALL_WINDOW, UNHURRIED, WindowTest


def hedge_share(game):
    centre = game.picture().colours(0.3, 0.3, 0.7, 0.7)
    return sum(green > 40 and green > red + 8 and green > 2 * blue for red, green, blue in centre) / len(centre)


class Flags(SystemTest):
    def test_a_map_that_cannot_be_used_is_refused_before_a_window_is_needed(self):
        walled = self.box.folder / "walled.txt"
        walled.write_text("#####\n#S#E#\n#####\n")
        for flags, cause in ((["--play", "--map", walled], "cannot be reached"),
                             (["--play", "--start", "1,1"], "need --map"),
                             (["--connect", "127.0.0.1", "--map", walled], "--connect"),
                             (["--replay", walled, "--map", walled], "--replay")):
            with self.subTest(cause):
                self.assert_complains(self.box.start("mazerace", "--no-lan", *flags), BAD_INPUT, cause)


class Picking(WindowTest):
    def test_a_painted_map_from_the_lobby(self):
        server = self.box.server(*UNHURRIED)
        game = Game(self.desktop, *SMALL_WINDOW, "--connect", server.address, "--name", "Mira")
        game.wait_for(screen="lobby", map="")
        game.choose("Map")
        game.wait_for(screen="maps")
        game.choose("Map rose-garden")
        game.wait_for(screen="lobby", focus="Map", map="rose-garden")
        game.focus("Bots")
        self.desktop.press("Right")
        game.wait_until("another option to change", lambda state: len(state["players"]) != 1)
        game.choose("Ready")
        game.wait_for(screen="race", phase="racing", map="rose-garden")

        deadline = time.monotonic() + PATIENCE
        while hedge_share(game) < 0.01:
            self.assertLess(time.monotonic(), deadline, "no hedge is in the torchlight")
            game.changes_within(0.5, game.mark())

    def test_ones_own_map_in_solo_play_beside_a_broken_one(self):
        (self.box.data / "maps").mkdir(parents=True)
        (self.box.data / "maps/attic.txt").write_text("######\n# S E#\n######\n")
        (self.box.data / "maps/broken.png").write_bytes(b"\x89PNG\r\n\x1a\n")
        game = Game(self.desktop, *SMALL_WINDOW)
        game.wait_for(screen="title")
        game.choose("Play solo")
        game.wait_for(screen="solo")
        game.choose("Map")
        game.wait_for(screen="maps")
        game.choose("Map attic")
        game.wait_for(screen="solo", focus="Map")
        game.choose("Start")
        game.wait_for(screen="race", map="attic", quota=0)
        game.close()
        [message] = game.process.err
        self.assertIn("broken.png", message)
