"""The game loses neither a run nor a result to a closed terminal, a lost display, a lock or a lost database."""

import os
import signal

from harness.case import FAILURE
from harness.game import Game
from harness.storage import locked, racers
from harness.window_case import SMALL_WINDOW, WindowTest


class HangUp(WindowTest):
    def test_a_run_is_saved_and_a_result_that_is_locked_out_is_stored_by_the_next_game(self):
        database = self.box.data / "mazerace.db"
        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", "--play", "--mode", "expedition")
        game.wait_for(screen="race", phase="racing")
        left = game.let_clock_run(2)
        with locked(database):
            os.kill(game.process.pid, signal.SIGHUP)  # The terminal sends one, and its shell another.
            self.assertEqual(game.process.stop(signal.SIGHUP), 0)
        self.assertEqual(racers(database), [])

        game = Game(self.desktop, *SMALL_WINDOW)
        game.wait_for(screen="title", focus="Continue")
        self.desktop.press("Return")
        self.assertLessEqual(game.wait_for(screen="pause", phase="racing")["seconds_left"], left["seconds_left"])
        game.close()
        self.assertEqual(racers(database).count("Mira"), 2)

        database.write_bytes(b"")
        game = Game(self.desktop, *SMALL_WINDOW, "--play")
        game.process.logged("results will not be saved: .*cut to 0 bytes.*afresh")
        self.assertEqual(database.read_bytes(), b"")


class Logout(WindowTest):
    def test_a_run_is_saved_when_the_display_goes(self):
        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", "--play", "--mode", "expedition")
        game.wait_for(screen="race", phase="racing")
        game.let_clock_run(1)
        self.desktop.screen.stop()
        self.assert_complains(game.process, FAILURE, "display")
        self.assertEqual(len(list((self.box.data / "saves").glob("*.save"))), 1)
        self.assertIn("Mira", racers(self.box.data / "mazerace.db"))
