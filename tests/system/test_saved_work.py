"""No ended result is lost to a closed terminal, a full disk, a lock, or files that are removed under a server."""

import json
import os
import pty
import shutil
import signal

from harness.admin import answer
from harness.case import FAILURE, SystemTest
from harness.sandbox import ROOT
from harness.storage import ENDLESS, ON_LOOPBACK, SmallDisk, locked, play, racers, start_match
from harness.web import eventually

WAITS = "is not saved yet"


class HangUp(SystemTest):
    def test_a_server_outlives_its_terminal(self):
        window, terminal = pty.openpty()
        on_terminal = ["sh", "-c", 'exec setsid --ctty "$@" <>"$0" >&0 2>&0', os.ttyname(terminal)]
        server = self.box.start("mazerace-server", *ON_LOOPBACK, *ENDLESS, within=on_terminal)
        with open(window) as screen:
            port = json.loads(screen.readline())["port"]
            bot = self.box.bots(f"127.0.0.1:{port}", "--name", "Ada", "--skill", "wander", "--duration", 600)
            self.assertTrue(any("match 1 started" in line for line in screen))
        os.close(terminal)

        self.assertEqual([player["name"] for player in answer(self.box, "players")["players"]], ["Ada"])
        self.assertEqual(bot.stop(signal.SIGHUP), 0)
        eventually("the result", lambda: answer(self.box, "status")["matches_saved"])
        self.assertEqual(server.stop(), 0)
        self.assertEqual(racers(self.box.data / "server/mazerace.db"), ["Ada"])


class Locks(SystemTest):
    def test_results_wait_for_a_later_start_and_are_stored_once_and_in_order(self):
        folder = self.box.data / "server"
        server = self.box.server(*ENDLESS)
        with locked(folder / "mazerace.db"):
            start_match(self.box, server, "Ada")
            self.assertEqual(server.process.stop(), 0)
            server = self.box.server(*ENDLESS)
            start_match(self.box, server, "Ben")
            self.assertIn("2 results set aside", self.box.admin("drain", "--wait", "--deadline", 0).succeed()[-1])
            self.assertEqual(server.process.finish(), 0)
        shutil.copy(min(folder.glob("unsaved-*.results")), folder / "unsaved-000003-again.results")

        play(self.box, self.box.server(*ENDLESS), "Cy")
        self.assertEqual(racers(folder / "mazerace.db"), ["Ada", "Ben", "Cy"])
        eventually("the files to go", lambda: not list(folder.glob("unsaved-*")))

    def test_a_cup_and_the_history_wait_for_a_later_start(self):
        server = self.box.server()
        with locked(self.box.data / "server/mazerace.db"):
            cup = answer(self.box, "cup", "open", "Friday")
            self.assertEqual(server.process.stop(), 0)
        self.box.server()
        self.assertEqual(answer(self.box, "cup"), cup)
        [act] = eventually("the history", lambda: answer(self.box, "history")["acts"])
        self.assertEqual(act["act"], "cup-open")

    def test_the_kept_file_of_version_1_is_stored_and_a_damaged_one_is_left(self):
        folder = self.box.data / "server"
        folder.mkdir(parents=True)
        whole = (ROOT / "tests/samples/unsaved-1.results").read_bytes()
        (folder / "unsaved-1.results").write_bytes(whole[:-1])
        (folder / "unsaved-2.results").write_bytes(whole)
        server = self.box.server()
        server.process.logged("unsaved-1.results: it is damaged")
        server.process.logged("results stored from")
        self.assertEqual(racers(folder / "mazerace.db"), ["Ada"])
        self.assertEqual([file.name for file in folder.glob("unsaved-*")], ["unsaved-1.results"])


class FullDisks(SystemTest):
    def start(self, *flags):
        return self.box.server("--data-dir", self.disk.folder, *ENDLESS, *flags, within=self.disk.within)

    def drain(self):
        return self.box.admin("--data-dir", self.disk.outside, "drain", "--wait", "--deadline", 0)

    def setUp(self):
        super().setUp()
        self.disk = SmallDisk(self)

    def test_results_outlast_stops_and_starts_on_a_full_disk(self):
        server = self.start("--replay-space", 0)
        self.disk.fill()
        play(self.box, server, "Ada", WAITS)
        self.assertEqual(server.process.stop(), 0)

        self.disk.fill()
        server = self.start("--replay-space", 0)
        self.disk.fill()
        start_match(self.box, server, "Ben")
        self.drain().succeed()
        self.assertEqual(server.process.finish(), 0)

        self.disk.empty()
        server = self.start()
        play(self.box, server, "Cy")
        server.process.stop()
        self.assertEqual(racers(shutil.copy(self.disk.outside / "mazerace.db", self.box.folder)), ["Ada", "Ben", "Cy"])

    def test_the_oldest_replays_make_room(self):
        replays = self.disk.outside / "replays"
        replays.mkdir()
        oldest, newer, renamed = (replays / name for name in
                                  ["20200101-000000-race-00000000.mzr", "20210101-000000-race-00000000.mzr", "a.mzr"])
        for file in oldest, newer, renamed:
            file.write_bytes(bytes(300_000))
        server = self.start()
        self.disk.fill()
        play(self.box, server, "Ada")
        self.assertEqual([file.exists() for file in (oldest, newer, renamed)], [False, True, True])

    def test_a_loss_is_told_and_is_a_failure(self):
        server = self.start("--replay-space", 0)
        (self.disk.outside / "reserve").unlink()
        self.disk.fill()
        start_match(self.box, server, "Ada")
        answer(self.box, "cup", "open", "Friday", "--data-dir", self.disk.outside)
        self.assert_complains(self.drain(), FAILURE, "lost 1 result", "changes to a cup", "No space")
        self.assertEqual(server.process.finish(), FAILURE)
        server.process.logged("error lost 1 result")


class Removal(SystemTest):
    def check_survives(self, harm):
        folder = self.box.data / "server"
        server = self.box.server(*ENDLESS)
        self.box.admin("backup", self.box.folder / "older.db").succeed()
        play(self.box, server, "Ada")
        harm(folder)
        play(self.box, server, "Ben")
        server.process.logged("warning .*mazerace.db was removed or changed")
        eventually("the admin socket", lambda: self.box.admin("ban", "a" * 32).finish() == 0)
        self.assert_complains(self.box.start("mazerace-server", *ON_LOOPBACK), FAILURE, "another server")
        play(self.box, server, "Cy")

        server.process.stop(signal.SIGKILL)
        self.assertEqual(self.box.server().fingerprint, server.fingerprint)
        self.assertEqual(racers(folder / "mazerace.db"), ["Ada", "Ben", "Cy"])
        self.assertEqual(len(answer(self.box, "bans")["bans"]), 1)

    def test_the_database(self):
        self.check_survives(lambda folder: (folder / "mazerace.db").unlink())

    def test_its_log(self):
        self.check_survives(lambda folder: (folder / "mazerace.db-wal").unlink())

    def test_the_whole_folder(self):
        self.check_survives(lambda folder: shutil.rmtree(folder.rename(self.box.folder / "doomed")))

    def test_an_emptied_database_whose_log_has_everything(self):
        self.check_survives(lambda folder: os.truncate(folder / "mazerace.db", 0))

    def test_a_file_that_takes_its_place_is_kept_too(self):
        self.check_survives(lambda folder: (self.box.folder / "older.db").rename(folder / "mazerace.db"))
        self.assertEqual(racers(self.box.data / "server/mazerace.db.displaced"), [])

    def test_a_database_that_is_beyond_repair_takes_no_result_and_fails_the_stop(self):
        folder = self.box.data / "server"
        self.box.server().process.stop()
        server = self.box.server(*ENDLESS)
        os.truncate(folder / "mazerace.db", 0)
        play(self.box, server, "Ada", WAITS)
        self.assertTrue(answer(self.box, "status")["storage_failing"])
        self.assertEqual(server.process.stop(), FAILURE)
        self.assertEqual(len(list(folder.glob("unsaved-*.results"))), 1)
