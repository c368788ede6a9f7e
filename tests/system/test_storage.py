"""Results outlast a crash and a full disk."""

import json
import os
import random
import re
import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from harness.case import FAST, SHORT_MATCH, SystemTest
from harness.sandbox import Sandbox

SEED = os.environ.get("MAZERACE_TEST_SEED", "test")
SAVED = re.compile(r"match (\d+) saved with id (\d+)")


def stored(folder):
    """Each match's id, and how many results it has."""
    with closing(sqlite3.connect(f"file:{folder}/mazerace.db?mode=ro", uri=True)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return dict(database.execute("SELECT id, (SELECT count(*) FROM results WHERE match_id = id) FROM matches"))


def start_matches(box, server, count, first=1):
    """Matches of one player each, which end, and are saved, when the bots are stopped."""
    bots = box.bots(server.address, "--count", count, "--skill", "wander", "--duration", 600)
    for match in range(first, first + count):  # Their floors are made side by side, so they start in any order.
        server.process.logged(f"match {match} started")
    return bots


class Crashes(SystemTest):
    ROOMS = 12

    def crash_repeatedly(self, lane):
        chance = random.Random(f"{SEED} {lane}")
        announced = set()
        with Sandbox() as box:
            for _ in range(10):
                server = box.server("--data-dir", box.folder, "--seats", 1, *SHORT_MATCH)
                bots = start_matches(box, server, self.ROOMS)
                wanted = chance.randrange(self.ROOMS)
                os.kill(bots.pid, signal.SIGTERM)
                # Once some are saved and the rest are on their way.
                moment = SAVED if wanted else re.compile("abandoned")
                server.process.wait_for("saves", lambda: len(moment.findall("\n".join(server.process.err))) >=
                                        max(wanted, 1) or None)
                server.process.stop(signal.SIGKILL)
                bots.finish()

                new = {int(found[2]) for found in map(SAVED.search, server.process.err) if found}
                self.assertFalse(new & announced, "an id was used twice")
                announced |= new
                matches = stored(box.folder)
                self.assertLessEqual(announced, matches.keys())
                self.assertLessEqual(set(matches.values()), {1}, "half of a match was saved")
        return len(announced)

    def test_after_50_kills_every_announced_result_is_there(self):
        print(f"seed {SEED}")
        with ThreadPoolExecutor(5) as lanes:
            self.assertGreater(sum(lanes.map(self.crash_repeatedly, range(5))), 50)


class Saving(SystemTest):
    def test_a_bot_is_told_the_id_and_the_match_is_there_at_once(self):
        server = self.box.server("--data-dir", self.box.folder, "--bots", 3, "--time-limit", 1, *SHORT_MATCH, *FAST)
        report = json.loads(self.box.bots(server.address, "--json").succeed()[0])
        self.assertEqual(stored(self.box.folder), {report["match_id"]: 3})

    def test_stopping_saves_the_running_matches(self):
        server = self.box.server("--data-dir", self.box.folder, "--seats", 1, "--threads", 2)
        start_matches(self.box, server, 3)
        self.assertEqual(server.process.stop(), 0)
        self.assertEqual(stored(self.box.folder), {1: 1, 2: 1, 3: 1})


class FullDisk(SystemTest):
    def test_play_goes_on_and_the_results_are_saved_once_there_is_room(self):
        folder = self.box.folder / "small"
        folder.mkdir()
        on_small_disk = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=1m tmpfs "$0" && exec "$@"', str(folder)]
        if subprocess.run([*on_small_disk, "true"], capture_output=True).returncode != 0:
            self.skipTest("this user may not mount a small disk")
        server = self.box.server("--data-dir", folder, "--seats", 1, *SHORT_MATCH, within=on_small_disk)
        filler = Path(f"/proc/{server.process.pid}/root{folder}/filler")
        with self.assertRaisesRegex(OSError, "No space"):
            filler.write_bytes(bytes(2 << 20))

        for match in 1, 2:
            self.assertEqual(start_matches(self.box, server, 1, first=match).stop(), 0)
            server.process.logged(f"match {match} is not saved yet.*disk is full")
        self.assertFalse(any(map(SAVED.search, server.process.err)))

        filler.unlink()
        server.process.logged("match 2 saved with id 2")
        server.process.logged("match 1 saved with id 1")
