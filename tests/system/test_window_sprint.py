"""The mode that only the tests have, in the real client, which is only linked with it."""

from harness.game import Game
from harness.window_case import SMALL_WINDOW, WindowTest


class Hud(WindowTest):
    def test_the_gauge_fills_with_the_first_flask_and_empties(self):
        game = Game(self.desktop, *SMALL_WINDOW, "--play", "--mode", "sprint", "--seed", "a",
                    program="mazerace-with-test-modes")

        def gauge():
            return sum(red < 120 and green > 180 and blue > 180
                       for red, green, blue in game.picture().colours(0, 0, 0.25, 0.1))

        game.wait_until("a flask", lambda state: state.get("stamina", 0) > 90)
        full = gauge()
        game.wait_for(stamina=0, phase="racing")
        game.let_clock_run(2)
        self.assertGreater(full, 20)
        self.assertEqual(gauge(), 0)
