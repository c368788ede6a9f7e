"""What the desktop client says when it cannot do as asked."""

import shutil

from harness.case import BAD_INPUT, FAILURE, SystemTest
from harness.game import Game
from harness.sandbox import BIN
from harness.window_case import SMALL_WINDOW, WindowTest


class WithoutDisplay(SystemTest):
    def test_help_and_version(self):
        self.assert_introduces_itself("mazerace")

    def test_a_bad_flag(self):
        self.assert_complains(self.box.start("mazerace", "--no-lan", "--size", "huge"), BAD_INPUT, "--size")

    def test_no_display(self):
        self.assert_complains(self.box.start("mazerace", "--no-lan"), FAILURE, "display")

    def test_a_display_that_does_not_open(self):
        game = self.box.start("mazerace", "--no-lan", variables={"DISPLAY": "nonsense"})
        self.assert_complains(game, FAILURE, "display")


class BadFiles(WindowTest):
    def test_a_missing_asset(self):
        assets = shutil.copytree(BIN.parent / "share/mazerace", self.box.folder / "assets")
        for kind in "png", "ttf":
            with self.subTest(kind):
                missing = min(assets.rglob(f"*.{kind}"))
                hidden = missing.rename(self.box.folder / "hidden")
                game = self.box.start("mazerace", "--no-lan", "--assets", assets)
                self.assert_complains(game, FAILURE, missing.name)
                hidden.rename(missing)

    def test_damaged_settings_are_set_aside(self):
        damaged = 'name = "Mira"\nbrightness = 11\n'
        (self.box.config / "settings.toml").write_text(damaged)
        game = Game(self.desktop, *SMALL_WINDOW)
        game.wait_for(screen="title")
        game.close()
        [message] = game.process.err
        self.assertRegex(message, r"line 2: brightness .*settings\.toml\.damaged")
        self.assertEqual((self.box.config / "settings.toml.damaged").read_text(), damaged)


class Unreachable(WindowTest):
    def test_a_silent_server(self):
        address = f"127.0.0.1:{self.box.silent_port()}"
        game = self.box.start("mazerace", "--no-lan", *SMALL_WINDOW, "--connect", address)
        self.assert_complains(game, FAILURE, f"cannot reach {address}")
