"""Results that the desktop client keeps, and the Records screen that shows them."""

import sqlite3
from contextlib import closing

from harness.game import Game
from harness.window_case import SMALL_WINDOW, WindowTest

BLINK = ["--floors", "1", "--time-limit", "1"]


def stored(box):
    with closing(sqlite3.connect(box.data / "mazerace.db")) as database:
        return database.execute("SELECT ending, name, rating_change FROM matches JOIN results ON id = match_id "
                                "WHERE NOT bot ORDER BY id").fetchall()


def find_rated_match(game, number):
    """Mira has played one rated match, against bots, which rank behind people."""
    game.choose("Records")
    game.wait_for(screen="records")
    game.focus("Row 1: Mira")
    game.desktop.press("Left")
    game.wait_for(focus="Lists")
    game.focus(f"Row 1: match {number}")


class Solo(WindowTest):
    def test_a_match_is_saved_and_shown_and_one_that_is_left_is_rated_as_a_loss(self):
        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", "--play", *BLINK)
        game.wait_for(screen="podium", saved=True)
        self.assertEqual(stored(self.box), [("finished", "Mira", None)])
        game.choose("Leave")
        game.wait_for(screen="title")
        game.choose("Tutorial")
        game.wait_for(screen="race")
        game.close()

        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", "--play", "--floors", 0)
        game.wait_for(screen="race", phase="racing")
        game.let_clock_run(1)
        game.close()
        self.assertEqual(stored(self.box), [("finished", "Mira", None), ("abandoned", "Mira", -23)])
        game = Game(self.desktop, *SMALL_WINDOW)
        game.wait_for(screen="title")
        find_rated_match(game, 2)


class HighScores(WindowTest):
    def test_each_of_a_modes_tables_can_be_reached(self):
        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", "--play", "--mode", "spelunk", *BLINK)
        game.wait_for(screen="ending", saved=True)
        game.choose("Standings")
        game.wait_for(screen="podium")
        # A flight takes minutes, so this one is given its time afterwards.
        with closing(sqlite3.connect(self.box.data / "mazerace.db")) as database, database:
            database.execute("INSERT INTO scores SELECT id, seat, 'fastest flight without enemies', mode, "
                             "rules_version, identity, 0, 1, 9000, -9000, name FROM matches JOIN results "
                             "ON id = match_id WHERE NOT bot")
        game.choose("Leave")
        game.wait_for(screen="title")
        game.choose("Records")
        game.wait_for(screen="records")
        game.choose("Table")
        game.focus("Row 1: Mira")


class Damaged(WindowTest):
    def test_play_goes_on_without_the_database_and_says_so_once(self):
        damaged = b"not a database" * 100
        self.box.data.mkdir(parents=True)
        (self.box.data / "mazerace.db").write_bytes(damaged)
        game = Game(self.desktop, *SMALL_WINDOW, "--play", *BLINK)
        game.wait_for(screen="podium", saved=False)
        game.choose("Leave")
        game.wait_for(screen="title")
        game.choose("Play solo")
        game.wait_for(screen="solo")
        game.choose("Start")
        game.wait_for(screen="race")
        game.close()
        [message] = game.process.err
        self.assertRegex(message, r"results will not be saved: .*mazerace\.db")
        self.assertEqual((self.box.data / "mazerace.db").read_bytes(), damaged)


class OnServer(WindowTest):
    def test_a_closed_window_gets_its_seat_back_and_records_are_shown_until_a_match_takes_over(self):
        server = self.box.server("--min-players", 2)
        game = self.join(server.address)
        room = game.wait_for(screen="lobby")["room"]
        rival = self.box.bots(server.address, "--room", room, "--skill", "wander")
        game.wait_for(screen="race", phase="racing")
        game.close()
        server.process.logged('"Mira" left')
        game = self.join(server.address)
        self.assertCountEqual(game.wait_for(screen="race", phase="racing", room=room)["players"], ["Bot", "Mira"])

        game.let_clock_run(1)
        self.desktop.press("Escape")
        game.wait_for(screen="pause")
        game.choose("Other rooms")
        game.wait_for(screen="rooms")
        rival.stop()
        server.process.logged("match 1 saved")
        game.choose("Quick join")
        room = game.wait_for(screen="lobby")["room"]
        game.choose("Ready")
        game.wait_for(focus="Not ready")
        find_rated_match(game, 1)
        self.assertFalse((self.box.data / "mazerace.db").exists())

        mark = game.mark()
        self.box.bots(server.address, "--room", room)
        game.wait_for(screen="race")
        self.assertEqual({state["screen"] for state in game.since(mark)} - {"race", "floor-results"}, {"records"})
