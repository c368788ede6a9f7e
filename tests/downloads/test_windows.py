"""The Windows downloads under Wine, with real keys, against the Linux programs of build/release."""

import json
import os
import re
import shlex
import shutil
import signal
import sys
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

from database import OverTls
from harness.case import FAILURE
from harness.game import Game
from harness.internet import Internet, Router
from harness.sandbox import ROOT
from harness.steering import finish_floor
from harness.storage import racers
from harness.web import Web
from harness.window_case import CORNER_MAZE, SMALL_WINDOW, STEERING_FRAME_LIMIT, UNHURRIED, WindowTest

sys.path.append(str(ROOT / "tests/unit/client/audio"))
import recording  # noqa: E402

DOWNLOAD = os.environ["MAZERACE_DOWNLOAD"]
WINE = str(ROOT / "scripts/wine")
USER = "Пётр 王"  # So every path under the user's folder has a space and two scripts.


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class WineTest(WindowTest):
    """Each test has a new Windows of its own, with the zip unpacked in the user's folder."""

    frame_limit = STEERING_FRAME_LIMIT

    def setUp(self):
        self.prefix = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="mazerace-wine-")))
        super().setUp()
        self.box.environment |= {"WINEPREFIX": str(self.prefix), "WINEPATH": "", "USER": USER}
        self.within = self.connect_machine()
        self.box.spawn(*self.within, "wineserver", "--foreground", "--persistent")
        self.box.callback(self.box.run, "wineserver", "--kill")  # With the services of this prefix.
        self.log_on()
        self.box.run(WINE, "winecfg", "-v", "win10")
        self.home = self.prefix / "drive_c/users" / USER
        self.data = self.home / "AppData/Roaming/Mazerace"
        shutil.copytree(self.box.config, self.data)
        zipfile.ZipFile(f"{DOWNLOAD}.zip").extractall(self.home / "Downloads")
        [self.programs] = (self.home / "Downloads").glob("mazerace-*")

    def connect_machine(self):
        """Gives the command that runs a program on this Windows's network. Its server makes all the sockets."""
        return []

    def log_on(self):
        """Wine's own services start here, and would otherwise hold the first program's output open."""
        self.box.run(*self.within, "sh", "-c", '"$0" wineboot --init >/dev/null 2>&1', WINE)

    def start(self, program, *flags):
        return self.box.spawn(WINE, self.programs / f"{program}.exe", *flags)

    def play(self, *flags, variables=None):
        return Game(self.desktop, *SMALL_WINDOW, *flags, within=[*self.within, WINE],
                    program=str(self.programs / "mazerace.exe"), variables=variables)

    def serve(self, *flags):
        server = self.start("mazerace-server", "--port", 0, "--http-port", 0, *flags)
        ready = json.loads(server.first_line())
        return server, f"127.0.0.1:{ready['port']}", Web(ready["http_port"])


class Installer(WineTest):
    def read_registry(self, key):
        """Its default value."""
        self.box.run(WINE, "reg", "export", key, windows_path(self.prefix / "key.reg"), "/y")
        return json.loads(re.search("^@=(.*)", (self.prefix / "key.reg").read_text("utf-16"), re.MULTILINE)[1])

    def test_install_race_on_a_linux_server_open_the_replay_and_uninstall(self):
        self.box.run(WINE, f"{DOWNLOAD}-setup.exe", "/S")
        self.programs = self.home / "AppData/Local/Programs/Mazerace"
        shortcut = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Mazerace.lnk"
        self.assertTrue(shortcut.exists())

        server = self.box.server(*CORNER_MAZE, *UNHURRIED)
        variables, wav = recording.wave_environment(self.box.folder / "sound")
        game = self.play(variables=variables)
        game.wait_for(screen="title")
        game.choose("Join")
        game.wait_for(screen="join")
        game.focus("Address")
        self.desktop.type(server.address)
        self.desktop.press("Return")
        game.wait_for(screen="rooms")
        game.choose("Quick join")
        game.wait_for(screen="lobby", players=[USER])
        game.choose("Ready")
        game.wait_for(screen="race", phase="racing")
        self.assert_torchlit(game, (800, 600))
        finish_floor(game, self.box.maze(*CORNER_MAZE))
        game.wait_for(screen="podium")
        self.assertNotEqual(self.box.spawn(WINE, f"{DOWNLOAD}-setup.exe", "/S").finish(), 0, "the game is running")
        game.close()
        self.assertGreater(recording.measure(wav).rms, 0.005)

        replay = shutil.copy(ROOT / "tests/samples/replay-1.mzr", self.home / "повтор 1.mzr")
        # Wine's shell reads only the machine's file types, not the user's, so this does what Explorer would.
        classes = r"HKCU\Software\Classes"
        kind = self.read_registry(rf"{classes}\.mzr")
        command = self.read_registry(rf"{classes}\{kind}\shell\open\command").replace("%1", windows_path(replay))
        program, *flags = (word.strip('"') for word in shlex.split(command, posix=False))
        self.assertEqual(program, rf"C:\users\{USER}\AppData\Local\Programs\Mazerace\mazerace.exe")
        game = self.play(*flags)
        game.wait_for(screen="watch")
        game.close()

        command = self.read_registry(rf"{classes}\mazerace\shell\open\command").replace("%1", server.invite)
        program, *words = (word.strip('"') for word in shlex.split(command, posix=False))
        game = self.play(*words)
        game.wait_for(screen="lobby")
        game.close()

        (self.programs / "mine.txt").touch()
        kept = sorted(self.data.rglob("*"))
        self.box.run(WINE, self.programs / "uninstall.exe", "/S")  # A copy of it goes on, holding the output open.
        self.assertEqual([path.name for path in self.programs.iterdir()], ["mine.txt"])
        self.assertFalse(shortcut.exists())
        self.assertNotEqual(self.box.spawn(WINE, "reg", "query", r"HKCU\Software\Classes\.mzr").finish(), 0)
        self.assertNotEqual(self.box.spawn(WINE, "reg", "query", rf"{classes}\mazerace").finish(), 0)
        self.assertEqual(sorted(self.data.rglob("*")), kept)


class Hosting(WineTest):
    def test_a_linux_player_joins_a_game_hosted_on_windows(self):
        host = self.play("--name", "Mira", "--floors", 1, "--time-limit", 5)
        host.wait_for(screen="title")
        host.choose("Host for friends")
        host.wait_for(screen="lobby", players=["Mira"])
        window = self.desktop.window()

        friend = Game(self.desktop, *SMALL_WINDOW, "--connect", "127.0.0.1", "--name", "Tux", "--ready")
        host.wait_for(players=["Mira", "Tux"])
        self.desktop.activate(window)
        host.choose("Ready")
        friend.wait_for(screen="race", phase="racing")
        host.wait_for(screen="podium", saved=True)
        self.assertCountEqual(racers(self.data / "mazerace.db"), ["Mira", "Tux"])
        [replay] = self.data.rglob("*.mzr")
        self.box.start("mazerace-tool", "replay", "verify", replay).succeed()


class AcrossRouters(WineTest):
    frame_limit = 10

    def connect_machine(self):
        self.internet = Internet(self.box)
        return self.internet.home(Router.SILENT).machine.within

    def test_a_pasted_link_ends_in_a_match_and_a_rematch(self):
        home = self.internet.home(Router.UPNP)
        host = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", "--floors", 1, "--time-limit", 3,
                    within=home.machine.within)
        windows = {host: self.desktop.window()}
        host.wait_for(screen="title")
        host.choose("Host for friends")
        link = host.wait_for(reach="Anyone with the link can get in")["invite"]
        host.choose("Copy invite")
        host.focus("Ready")

        friend = self.play()
        windows[friend] = self.desktop.window()
        friend.wait_for(screen="title")
        self.desktop.press("ctrl+v")
        friend.wait_for(screen="lobby", players=["Mira", USER])
        for match, label in enumerate(["Ready", "Rematch"], 1):
            for game, window in windows.items():
                self.desktop.activate(window)
                game.choose(label)
                game.wait_until("it to be ready", lambda state, label=label: state["focus"] != label)
            friend.wait_for(screen="race")
            for game in windows:
                game.wait_for(screen="podium", saved=True)
            self.assertEqual(len(racers(self.box.data / "mazerace.db")), 2 * match)

        # What the installer registers, while the game is running.
        other = link.replace("?", "?room=elsewhere&")
        self.box.run(*self.within, WINE, self.programs / "mazerace.exe", "--", other)
        friend.wait_for(screen="invite")
        self.desktop.activate(windows[host])
        host.close()
        self.assertEqual(home.mappings(), {})


class Saving(WineTest):
    def test_a_run_is_saved_on_closing_and_on_logging_off(self):
        game = self.play("--name", "Mira", "--play", "--mode", "expedition")
        game.wait_for(screen="race", phase="racing")
        left = game.let_clock_run(2)
        game.close()

        game = self.play()
        game.wait_for(screen="title", focus="Continue")
        self.desktop.press("Return")
        self.assertLessEqual(game.wait_for(screen="pause")["seconds_left"], left["seconds_left"])
        self.desktop.press("Escape")
        game.wait_for(screen="race")
        left = game.let_clock_run(3)
        self.box.run(WINE, "wineboot", "--end-session", "--kill", "--shutdown")
        game.process.succeed()
        self.log_on()

        game = self.play()
        game.wait_for(screen="title", focus="Continue")
        self.desktop.press("Return")
        self.assertLessEqual(game.wait_for(screen="pause")["seconds_left"], left["seconds_left"])


class Server(WineTest):
    def admin(self, *words):
        [line] = self.start("mazerace-server", "admin", "--json", *words).succeed()
        return json.loads(line)

    def test_bots_race_while_one_vanishes_and_the_admin_backs_up_and_drains(self):
        server, address, web = self.serve("--floors", 1, "--maze-size", 5, "--min-players", 3, "--time-limit", 20)
        self.assert_complains(self.start("mazerace-server", "--port", 0), FAILURE, "another server is running", USER)

        gone = self.box.bots(address, "--name", "Gone", "--skill", "wander")
        bots = self.start("mazerace-bot", "--connect", address, "--count", 2, "--skill", "expert", "--matches", 1,
                          "--name", "Ωμέγα", "--json")
        server.logged("match.*(began|started)")
        gone.stop(signal.SIGKILL)  # Each datagram to it is now answered by "port unreachable".
        self.assertIn('"floors_finished":1', "".join(bots.succeed()))
        server.logged("Ωμέγα")
        web.get("/api/v1/status")

        self.admin("status")
        backup = self.home / "резерв"
        self.start("mazerace-server", "backup", windows_path(backup)).succeed()
        self.assertEqual(self.start("mazerace-server", "admin", "drain", "--wait").finish(), 0)
        server.succeed()
        self.start("mazerace-server", "restore", windows_path(backup)).succeed()
        self.assertIn("Ωμέγα 1", racers(self.data / "server/mazerace.db"))

    def test_a_browser_can_watch(self):
        _, address, web = self.serve("--spectate", "open")
        self.box.bots(address, "--room", "friday", "--skill", "wander")
        with closing(web.stream("room=friday")) as stream:
            web.assert_can_draw(stream.next("clip"))

    def test_ctrl_c_stops_it_cleanly(self):
        server, _, _ = self.serve()
        self.assertEqual(server.stop(signal.SIGINT), 0)  # Wine makes Ctrl-C of it.
        server.logged("stopped")


class Database(OverTls, WineTest):
    pass


class ExecBots(WineTest):
    BOT = """
        #include <stdio.h>
        int main(void) {
            static char line[1 << 20];
            while (fgets(line, sizeof line, stdin)) {
                puts("{\\"x\\": 1, \\"y\\": 0}");
                fflush(stdout);
            }
        }"""

    def test_a_program_plays_in_lockstep_and_on_a_server(self):
        source = self.box.folder / "bot.c"
        source.write_text(self.BOT)
        self.box.run("x86_64-w64-mingw32-gcc-posix", source, "-o", self.home / "бот.exe")
        self.box.run("gcc", source, "-o", self.box.folder / "bot")
        command = f'"{windows_path(self.home / "бот.exe")}" "an argument"'

        match = ["sim", *CORNER_MAZE, "--floors", 1, "--time-limit", 10, "--json", "--players"]
        [on_windows] = self.start("mazerace-tool", *match, f"exec:{command}").succeed()
        [on_linux] = self.box.start("mazerace-tool", *match, f"exec:{self.box.folder}/bot").succeed()
        self.assertEqual(json.loads(on_windows)["hash"], json.loads(on_linux)["hash"])

        server = self.box.server(*CORNER_MAZE, "--floors", 1, "--time-limit", 5)
        self.start("mazerace-bot", "--connect", server.address, "--exec", command, "--matches", 1).succeed()
        self.assertEqual(server.process.stop(), 0)
        [replay] = self.box.data.rglob("*.mzr")
        [facts] = self.box.start("mazerace-tool", "replay", "info", replay, "--json").succeed()
        self.assertIn('"coins":1', facts)  # The one that lies to the right of the start.
