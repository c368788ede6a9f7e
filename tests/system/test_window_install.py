"""What `cmake --install` leaves in a prefix."""

import os
from unittest import mock

from harness.case import FAILURE
from harness.game import Game
from harness.sandbox import BIN
from harness.window_case import CORNER_MAZE, SMALL_WINDOW, UNHURRIED, WindowTest


class Installed(WindowTest):
    frame_limit = None

    def test_a_moved_prefix_works_through_links(self):
        first = self.box.folder / "first"
        self.box.run("cmake", "--install", BIN.parent, "--prefix", first)
        for installed in (BIN.parent / "install_manifest.txt").read_text().splitlines():
            self.assertTrue(os.path.realpath(installed).startswith(f"{first.resolve()}/"), installed)

        prefix = first.rename(self.box.folder / "moved prefix é")
        links = self.box.folder / "links"
        links.mkdir()
        for program in "mazerace", "mazerace-server", "mazerace-bot", "mazerace-tool":
            (links / program).symlink_to(prefix / "bin" / program)
            self.assertIn(program, self.box.run(links / program, "--version")[0])

        self.box.enter_context(mock.patch("harness.sandbox.BIN", links))
        game = Game(self.desktop, *SMALL_WINDOW, "--play", *CORNER_MAZE, *UNHURRIED)
        game.wait_for(screen="race", phase="racing")
        game.close()

        # So it was the prefix's assets that it used, and not those of the build.
        (prefix / "share/mazerace/racers.png").unlink()
        self.assert_complains(self.box.start("mazerace", "--no-lan"), FAILURE,
                              f"{prefix.name}/share/mazerace/racers.png")
