"""The tarball, where scripts/try-downloads has unpacked it."""

import json
import os
import re
from contextlib import closing

from database import OverTls
from harness.case import SystemTest
from harness.game import Game
from harness.sandbox import BIN
from harness.steering import finish_floor
from harness.web import Web
from harness.window_case import CORNER_MAZE, SMALL_WINDOW, STEERING_FRAME_LIMIT, UNHURRIED, WindowTest


class InCleanTree(WindowTest):
    def test_all_four_programs_race_with_only_x11_and_mesa_installed(self):
        within = ["unshare", "--mount-proc", f"--root={os.environ['MAZERACE_TREE']}"]
        programs = "/opt/Any Folder/bin"
        self.assertRegex(self.box.run(*within, f"{programs}/mazerace-tool", "maze", "--seed", "a")[0], "^#+$")
        server = self.box.spawn(*within, f"{programs}/mazerace-server", "--port", 0, "--http-port", 0,
                                "--min-players", 2, "--spectate", "open", *CORNER_MAZE, *UNHURRIED)
        ready = json.loads(server.first_line())
        address, web = f"127.0.0.1:{ready['port']}", Web(ready["http_port"])
        self.box.spawn(*within, f"{programs}/mazerace-bot", "--connect", address, "--skill", "wander", "--name", "王")

        game = Game(self.desktop, *SMALL_WINDOW, "--connect", address, "--name", "Mira", "--ready", within=within,
                    program=f"{programs}/mazerace")
        game.wait_for(screen="race", phase="racing")
        self.assert_torchlit(game, (800, 600))
        with closing(web.stream("room=room-1")) as stream:
            web.assert_can_draw(stream.next("clip"))
        finish_floor(game, self.box.maze(*CORNER_MAZE))
        game.close()
        self.assertEqual(game.process.err, [])


class Database(OverTls, SystemTest):
    def start(self, program, *flags):
        return self.box.start(program, *flags)


class DesktopEntry(SystemTest):
    def test_its_command_is_the_game(self):
        self.box.run(BIN.parent / "add-to-desktop")
        entry = self.box.data.parent / "applications/mazerace.desktop"
        self.assertEqual(self.box.run("desktop-file-validate", entry), [])
        [command] = re.findall(r"(?m)^Exec=(.*) -- %u$", entry.read_text())
        self.assertRegex(self.box.run(command, "--version")[0], r"^mazerace \d")


class UnderWayland(WindowTest):
    frame_limit = STEERING_FRAME_LIMIT

    def test_a_floor_with_keys_that_come_through_the_compositor(self):
        """Weston runs in a window of the test's X server, and starts Xwayland for the game."""
        runtime = self.box.folder / "runtime"
        runtime.mkdir(mode=0o700)
        weston = self.box.spawn("weston", "--no-config", "--backend=x11-backend.so", "--use-pixman", "--xwayland",
                                "--width=1000", "--height=800", variables={"XDG_RUNTIME_DIR": str(runtime)})
        display = weston.logged(r"xserver listening on display (:\d+)")[1]
        [outer] = self.desktop.xdotool("search", "--sync", "--onlyvisible", "--class", "Weston Compositor")
        self.desktop.window = lambda: outer  # The game's own is out of this X server's sight.

        game = Game(self.desktop, *SMALL_WINDOW, "--play", *CORNER_MAZE, *UNHURRIED, variables={"DISPLAY": display})
        self.assertIn("XWAYLAND", "".join(self.box.run("xdpyinfo", "-display", display)) +
                      "".join(self.box.run("xrandr", "-display", display)))
        game.wait_for(screen="race", phase="racing")
        finish_floor(game, self.box.maze(*CORNER_MAZE))
