"""`mazerace-server backup`, `restore` and `new-key`, and the data folders that a server refuses."""

import os
import shutil
import signal
import sqlite3
import stat
from contextlib import closing

from harness.case import BAD_INPUT, FAILURE, SystemTest
from harness.sandbox import BIN, ROOT
from harness.storage import ENDLESS, ON_LOOPBACK, contents, play, racers


def command(box, *words):
    return box.start("mazerace-server", *words)


def redirected(box, redirection, file, *words):
    return box.spawn("sh", "-c", f'exec "$@" {redirection} "$0"', file, BIN / "mazerace-server", *words)


def change(database, statement):
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(statement)


def used_folder(box):
    """Gives the data folder, in which Ada has raced, and its server, which is running."""
    server = box.server(*ENDLESS)
    play(box, server, "Ada")
    return box.data / "server", server


class RoundTrips(SystemTest):
    def test_a_backup_made_during_play_comes_back_and_nothing_is_deleted(self):
        folder, server = used_folder(self.box)
        backup = self.box.folder / "friday"
        command(self.box, "backup", backup).succeed()
        self.assertEqual(stat.S_IMODE(backup.stat().st_mode), 0o600)
        play(self.box, server, "Ben")
        self.assert_complains(command(self.box, "backup", backup), FAILURE, "already exists")
        self.assert_complains(command(self.box, "restore", backup), FAILURE, "a server is running")

        server.process.stop(signal.SIGKILL)  # Which leaves the results in the log.
        (folder / "unsaved-000001-00000000.results").write_text("waiting")
        command(self.box, "restore", backup).succeed()
        self.assertEqual(racers(folder / "mazerace.db"), ["Ada"])
        self.assertNotIn((folder / "server.key").read_bytes(), (folder / "mazerace.db").read_bytes())
        [aside] = folder.glob("before-restore-*")
        self.assertEqual([file.parent for file in folder.rglob("unsaved-*")], [aside])

        command(self.box, "restore", aside).succeed()
        self.assertEqual(racers(folder / "mazerace.db"), ["Ada", "Ben"])
        self.assert_complains(command(self.box, "backup", self.box.folder / "saturday"), 0, "lacks", "unsaved-")
        self.assertEqual(self.box.server().fingerprint, server.fingerprint)

    def test_through_standard_output_and_input_to_another_folder(self):
        _, server = used_folder(self.box)
        server.process.stop()
        backup, other = self.box.folder / "piped", self.box.folder / "other"
        self.assert_complains(redirected(self.box, ">", "/dev/full", "backup", "-"), FAILURE, "standard output")
        redirected(self.box, ">", backup, "backup", "-").succeed()
        self.box.server("--data-dir", other).process.stop()
        redirected(self.box, "<", backup, "restore", "-", "--data-dir", other).succeed()
        self.assertEqual(racers(other / "mazerace.db"), ["Ada"])
        self.assertEqual(self.box.server("--data-dir", other).fingerprint, server.fingerprint)

    def test_a_folder_and_a_bare_database(self):
        folder, server = used_folder(self.box)
        backup, other = self.box.folder / "friday", self.box.folder / "other"
        self.box.admin("backup", backup / "mazerace.db").succeed()
        self.assert_complains(command(self.box, "restore", backup, "--data-dir", other), BAD_INPUT, "server.key")
        bare = ["restore", backup / "mazerace.db", "--data-dir", other]
        self.assert_complains(command(self.box, *bare), BAD_INPUT, "without a key")
        self.assertFalse(other.exists())

        [made] = command(self.box, "new-key", "--data-dir", other).succeed()
        self.assertIn(made.split()[-1], command(self.box, *bare).succeed()[0])
        shutil.copy(folder / "server.key", backup)
        self.assertIn(server.fingerprint, command(self.box, "restore", backup, "--data-dir", other).succeed()[0])
        self.assertEqual(racers(other / "mazerace.db"), ["Ada"])

        shutil.copytree(backup, backup / "backup")
        self.assert_complains(command(self.box, "restore", backup), BAD_INPUT, str(backup / "backup"))

    def test_the_kept_backup_of_version_1(self):
        with closing(sqlite3.connect(self.box.folder / "kept")) as connection:
            connection.executescript((ROOT / "tests/samples/backup-1.sql").read_text())
        command(self.box, "restore", self.box.folder / "kept").succeed()
        self.assertEqual(self.box.server().fingerprint, "21258d11c19c5969f19620fbb677504a")
        self.assertEqual(racers(self.box.data / "server/mazerace.db"), ["Ada"])

    def test_root_leaves_the_files_to_the_owner_of_the_folder(self):
        folder = self.box.folder / "service"
        folder.mkdir()
        try:
            os.chown(folder, 54321, 54321)
        except OSError:
            self.skipTest("only root can give a folder away")
        self.box.server()
        command(self.box, "backup", self.box.folder / "friday").succeed()
        wrapper = [ROOT / "cmake/packaging/mazerace-admin"]
        variables = {"MAZERACE_DATA_DIR": str(folder), "PATH": f"{BIN}:{os.environ['PATH']}"}
        for words in ("restore", "friday"), ("full-backup", "saturday"), ("restore", "saturday"):
            self.box.spawn(*wrapper, words[0], self.box.folder / words[1], variables=variables).succeed()
        self.assertEqual({file.stat().st_uid for file in folder.rglob("*")}, {54321})


class BadBackups(SystemTest):
    def test_they_are_refused_and_nothing_is_touched(self):
        folder, server = used_folder(self.box)
        server.process.stop()
        good, bad = self.box.folder / "good", self.box.folder / "bad"
        command(self.box, "backup", good).succeed()
        whole, before = good.read_bytes(), contents(folder)

        self.assert_complains(command(self.box, "restore", bad), BAD_INPUT, "No such file")
        self.assert_complains(command(self.box, "restore"), BAD_INPUT, "PATH")
        for content, statement, cause in [
            (b"", None, "empty"), (b"hello", None, "not a Mazerace"), (whole[:len(whole) // 2], None, "damaged"),
            (whole[:-1], None, "damaged"), (whole.replace(b"Ada", b"Bda"), None, "checksum"),
            (b"", "CREATE TABLE recipes (x)", "not a Mazerace"), (whole, "PRAGMA user_version = 999", "newer"),
            (whole, "UPDATE backup SET version = 2", "newer"),
        ]:
            with self.subTest(cause=cause, statement=statement):
                bad.write_bytes(content)
                if statement:
                    change(bad, statement)
                self.assert_complains(command(self.box, "restore", bad), BAD_INPUT, str(bad), cause)
        self.assertEqual(contents(folder), before)

    def test_a_restore_that_stops_half_way_keeps_the_server_down_until_it_is_run_again(self):
        folder, server = used_folder(self.box)
        command(self.box, "backup", self.box.folder / "friday").succeed()
        play(self.box, server, "Ben")
        server.process.stop()
        key = (folder / "server.key").rename(self.box.folder / "key")
        (folder / "server.key").mkdir()  # It fails on this, once the database has been moved.
        self.assert_complains(command(self.box, "restore", self.box.folder / "friday"), FAILURE, "server.key")
        (folder / "server.key").rmdir()
        key.rename(folder / "server.key")

        self.assert_complains(command(self.box, *ON_LOOPBACK), FAILURE, "interrupted")
        command(self.box, "restore", self.box.folder / "friday").succeed()
        self.box.server()
        self.assertEqual(racers(folder / "mazerace.db"), ["Ada"])
        self.assertEqual(racers(*folder.glob("before-restore-*/mazerace.db")), ["Ada", "Ben"])


class LostFiles(SystemTest):
    def test_a_database_that_is_cut_or_missing(self):
        folder, server = used_folder(self.box)
        server.process.stop(signal.SIGKILL)
        database = folder / "mazerace.db"
        for size in 1, 0, None:
            with self.subTest(size):
                database.unlink() if size is None else os.truncate(database, size)
                before = contents(folder)
                for words in ON_LOOPBACK, ["backup", self.box.folder / "none"]:
                    self.assert_complains(command(self.box, *words), FAILURE, str(database), "restore", "afresh")
                self.assertEqual(contents(folder), before)

        for file in folder.glob("mazerace.db*"):
            file.unlink()
        self.assert_complains(command(self.box, *ON_LOOPBACK), FAILURE, "missing", "has-database")
        (folder / "has-database").unlink()
        self.assertEqual(self.box.server().fingerprint, server.fingerprint)

    def test_a_missing_key(self):
        folder, server = used_folder(self.box)
        server.process.stop()
        self.assert_complains(command(self.box, "new-key"), FAILURE, "exists")
        (folder / "server.key").unlink()
        self.assert_complains(command(self.box, *ON_LOOPBACK), BAD_INPUT, "server.key", "restore", "new-key")
        [made] = command(self.box, "new-key").succeed()
        self.assertIn(self.box.server().fingerprint, made)
        self.assertEqual(racers(folder / "mazerace.db"), ["Ada"])
