"""The daily maze in the desktop client."""

from harness.case import BAD_INPUT
from harness.game import Game
from harness.window_case import SMALL_WINDOW, WindowTest


class Daily(WindowTest):
    def test_a_run_starts_from_its_page_and_one_key_restarts_it(self):
        self.assert_complains(self.box.start("mazerace", "--daily", "--seed", "x"), BAD_INPUT, "from the date")
        game = Game(self.desktop, *SMALL_WINDOW, "--daily")
        game.wait_for(screen="daily", focus="Start")
        self.desktop.press("Return")
        game.wait_for(screen="race", phase="racing")
        self.desktop.press("BackSpace")
        game.wait_for(screen="race", phase="countdown", floor=1)
