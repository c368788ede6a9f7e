"""The desktop client's replays and ghosts, and its ways into a room to watch."""

import os
import shutil

from harness.case import BAD_INPUT
from harness.game import Game
from harness.sandbox import ROOT
from harness.window_case import CORNER_MAZE, SMALL_WINDOW, WindowTest

SAMPLE = ROOT / "tests/samples/replay-1.mzr"
TICKS_A_SECOND = 60
BRIEF = ["--floors", 1, "--time-limit", 12]  # The bots need about half of it.


def leave(game):
    game.desktop.press("Escape")
    game.wait_for(screen="pause")
    game.choose("Leave")


def finishes(state):
    return {row["name"]: row["finish_ticks"] for row in state["results"] if row["finish_ticks"]}


class Solo(WindowTest):
    def test_a_match_is_listed_and_plays_and_its_ghosts_repeat_their_times(self):
        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", "--play", "--items", "off", *CORNER_MAZE, *BRIEF)
        recorded = finishes(game.wait_until("the results", lambda state: "results" in state))
        self.assertTrue(recorded)
        leave(game)
        game.wait_for(screen="title")
        [file] = (self.box.data / "replays").iterdir()
        game.choose("Replays")
        game.wait_for(screen="replays", focus=f"Replay {file.name}")

        self.desktop.press("Return")
        game.wait_until("it to play", lambda state: state.get("tick", 0) > 0)
        self.desktop.press("space", "Home")
        last = game.wait_for(paused=True, tick=0)["last_tick"]
        self.desktop.press("Right", "period", "period", "comma", "Up")
        self.assertEqual(game.wait_for(speed=2)["tick"], 5 * TICKS_A_SECOND + 1)
        self.desktop.press("End")
        self.assertEqual(finishes(game.wait_for(tick=last)), recorded)
        leave(game)

        game.wait_for(screen="replays", focus=f"Replay {file.name}")
        game.wait_until("the file to be read", lambda state: file.name in state["replays"])
        game.choose("Race ghosts")
        game.wait_for(screen="ghosts", focus="Everyone")
        self.desktop.press("Return")
        again = game.wait_until("the results", lambda state: "results" in state)
        self.assertEqual(finishes(again), recorded)
        self.assertEqual([row["name"] for row in again["results"] if not row["ghost"]], ["Mira"])


class Files(WindowTest):
    def test_a_bad_file_is_refused_before_any_window_opens(self):
        del self.box.environment["DISPLAY"]
        foreign, missing = self.box.folder / "foreign.mzr", self.box.folder / "missing.mzr"
        foreign.write_text("a shopping list")
        self.assert_complains(self.box.start("mazerace", "--replay", foreign), BAD_INPUT, str(foreign), "not a")
        self.assert_complains(self.box.start("mazerace", "--replay", missing), BAD_INPUT, str(missing), "No such file")
        self.assert_complains(self.box.start("mazerace", "--replay", SAMPLE, "--play"), BAD_INPUT, "--play")

    def test_files_that_are_copied_in_are_listed_and_a_foreign_one_is_explained(self):
        folder = self.box.data / "replays"
        folder.mkdir(parents=True)
        (folder / "notes.txt").write_text("not listed")
        (folder / "foreign.mzr").write_text("a shopping list")
        os.utime(folder / "foreign.mzr", (0, 0))
        game = Game(self.desktop, *SMALL_WINDOW)
        game.choose("Replays")
        game.wait_for(focus="Replay foreign.mzr")
        shutil.copy(SAMPLE, folder / "Final.MZR")
        listed = game.wait_until("both", lambda state: state["replays"].get("Final.MZR") == "")["replays"]
        self.assertEqual(list(listed), ["Final.MZR", "foreign.mzr"])
        self.assertIn("not a", listed["foreign.mzr"])
        self.desktop.press("Return", "Up", "Return")
        game.wait_for(screen="watch")
        self.assertEqual((folder / "foreign.mzr").read_text(), "a shopping list")


class Sides(WindowTest):
    def test_a_spectator_takes_a_seat_and_gives_it_up(self):
        server = self.box.server("--min-players", 2)
        game = Game(self.desktop, *SMALL_WINDOW, "--connect", server.address, "--name", "Mira", "--spectate")
        game.wait_for(screen="lobby", spectating=True, spectators=1, players=[])
        game.choose("Take a seat")
        game.wait_for(spectating=False, spectators=0, players=["Mira"], focus="Ready")
        game.choose("Watch")
        game.wait_for(spectating=True, spectators=1, players=[])
