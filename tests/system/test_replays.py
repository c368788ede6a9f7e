"""Replays that a real server recorded, through its HTTP port and the real tool."""

import json
import os
import select
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import IncompleteRead
from pathlib import Path
from urllib.parse import urljoin

from harness.case import BAD_INPUT, FAILURE, FAST, SHORT_MATCH, SystemTest
from harness.png import colours_in
from harness.process import PATIENCE
from harness.replays import Unpacked, zstd
from harness.web import Page, Web, answer_on, eventually

NAME = "<b>\"$(x)'ë"
MEBIBYTE = 1024 * 1024
RACE_STARTS = 180


def tool(test: SystemTest, *words: object):
    return test.box.start("mazerace-tool", "replay", *words)


def answer(test: SystemTest, command: str, file: Path, status: int = 0):
    process = tool(test, command, file, "--json")
    test.assertEqual((process.finish(), process.err), (status, []))
    [line] = process.out
    return json.loads(line)


def saved(test: SystemTest, content: bytes) -> Path:
    file = test.box.folder / "saved.mzr"
    file.write_bytes(content)
    return file


def record_briefly(test: SystemTest, *flags: object) -> None:
    """A match that is stopped in its countdown."""
    server = test.box.server(*flags)
    test.box.bots(server.address, "--duration", 600)
    eventually("a match", lambda: Web(server.http_port).metrics()["mazerace_matches_running"])
    test.assertEqual(server.process.stop(), 0)


def shelf(test: SystemTest) -> list[Path]:
    return sorted(test.box.data.glob("server/replays/*.mzr"))


def change_database(test: SystemTest, statement: str) -> None:
    with closing(sqlite3.connect(test.box.data / "server/mazerace.db")) as database, database:
        database.execute(statement)


class WholeMatch(SystemTest):
    def test_one_match_from_its_download_to_its_picture(self):
        server = self.box.server(*SHORT_MATCH, *FAST, "--min-players", 2, "--seed", "demo")
        self.web = Web(server.http_port)
        self.box.bots(server.address, "--count", 2, "--name", NAME, "--skill", "expert")
        eventually("the recording to begin", lambda: shelf(self))
        for route in "replay", "floors/1/routes.png":
            early = self.web.ask(f"/api/v1/matches/1/{route}")
            self.assertTrue(early.status == 404 or self.web.get("/api/v1/matches").json["matches"])
        [self.match] = self.web.matches(1)
        download = self.web.get(urljoin("/api/v1/matches", self.match["replay"]))
        self.assertEqual(download.headers["Content-Disposition"], 'attachment; filename="mazerace-1.mzr"')
        [self.file] = shelf(self)
        self.assertEqual(download.body, self.file.read_bytes())
        self.unpacked = Unpacked(download.body)
        for check in self.check_info, self.check_verify, self.check_other_rules, self.check_picture:
            with self.subTest(check.__name__):
                check()

    def check_info(self):
        info = answer(self, "info", self.file)
        self.assertLessEqual({"version": 1, "format_version": 1, "cut_short": False, "bytes": self.file.stat().st_size,
                              **{key: self.match[key] for key in ("seed", "mode", "rules_version", "ending", "seconds")}
                              }.items(), info.items())
        self.assertEqual(info["options"],
                         {"floors": 1, "generator": None, "maze_size": 5, "loops": None, "generator_options": {},
                          "time_limit": None, "map": None, "enemies": True, "items": True})
        self.assertCountEqual([(racer["name"], racer["place"], racer["points"]) for racer in info["racers"]],
                              [(racer["name"], racer["place"], racer["points"]) for racer in self.match["players"]])
        [floor] = info["floors"]
        self.assertGreater(floor["results"][0]["seconds"], 1)
        text = "\n".join(tool(self, "info", self.file).succeed())
        for part in f"{NAME} 1", f"{NAME} 2", "demo", "finished", "--maze-size 5":
            self.assertIn(part, text)

    def check_verify(self):
        self.assertRegex(tool(self, "verify", self.file).succeed()[0], r"^Verified: all \d+ ticks")
        self.assertEqual(answer(self, "verify", saved(self, zstd(self.unpacked.content)))["verdict"], "verified")
        changed, tick = self.unpacked.with_an_input_changed(RACE_STARTS)
        verdict = answer(self, "verify", saved(self, changed), FAILURE)
        self.assertEqual((verdict["verdict"], verdict["tick"], verdict["floor"]), ("differs", tick, 1))
        self.assertAlmostEqual(verdict["race_seconds"], (tick - RACE_STARTS) / 60, places=2)
        words = tool(self, "verify", saved(self, changed))
        self.assertEqual(words.finish(), FAILURE)
        self.assertRegex(words.out[0], rf"differs at tick {tick} \(floor 1, 0:\d\d\.\d\d into the race\)")

    def check_other_rules(self):
        for step, said in (-1, "older rules"), (1, "newer rules"):
            file = saved(self, self.unpacked.with_rules_version(self.match["rules_version"] + step))
            words = tool(self, "verify", file)
            self.assertEqual(words.finish(), FAILURE)
            self.assertIn(said, words.out[0])
            self.assertNotRegex(words.out[0], "differ|tamper|damage")
            self.assertEqual(answer(self, "verify", file, FAILURE)["verdict"], "other_rules")
            tool(self, "info", file).succeed()

    def check_picture(self):
        out = self.box.folder / "routes.png"
        _, *legend = tool(self, "render", self.file, "--out", out).succeed()
        colours = colours_in(out.read_bytes())
        self.assertEqual(len(legend), 2)
        for row in legend:  # Far more than its line of the legend takes, though both ran much the same way.
            self.assertGreater(colours[row.split()[2]], 10_000, row)

        plain = self.box.folder / "plain.png"
        fontless = self.box.start("mazerace-tool", "replay", "render", self.file, "--out", plain,
                                  variables={"FONTCONFIG_FILE": str(self.box.folder / "missing.conf")})
        self.assertEqual((fontless.finish(), fontless.err), (0, []))
        self.assertLessEqual(colours_in(plain.read_bytes()).keys(), colours.keys())  # It has no smooth letters.

        [url] = self.match["route_pictures"]
        picture = self.web.get(urljoin("/api/v1/matches", url))
        self.assertEqual((picture.headers["Content-Type"], picture.body), ("image/png", out.read_bytes()))
        self.assertIn("max-age", picture.headers["Cache-Control"])
        page = Page(self.web.get("/").body)
        self.assertIn("lazy", [found.get("loading") for _, found in page.elements
                               if found.get("src") == f"api/v1/{url}"])
        self.assertIn(f"api/v1/{self.match['replay']}", page.values("href"))


class Options(SystemTest):
    def test_a_mode_with_few_floors_is_not_said_to_have_the_usual_five(self):
        self.box.start("mazerace-tool", "sim", "--mode", "spelunk", "--enemies", "off", "--players", "expert",
                       "--seed", "demo", "--record", self.box.folder / "recorded").succeed()
        [file] = (self.box.folder / "recorded").glob("*.mzr")
        self.assertEqual(answer(self, "info", file)["options"]["floors"], 1)
        self.assertIn("--floors 1 --enemies off", "\n".join(tool(self, "info", file).succeed()))


class Crash(SystemTest):
    def test_what_a_killed_server_leaves_plays_and_verifies_up_to_the_cut(self):
        server = self.box.server("--maze-size", 30, "--speed", 4)
        self.box.bots(server.address, "--count", 2, "--duration", 600)
        [file] = eventually("the recording to begin", lambda: shelf(self))

        def raced() -> bool:
            info = tool(self, "info", file, "--json")
            return info.finish() == 0 and json.loads(info.out[0])["ticks"] > RACE_STARTS + 120

        eventually("some racing on the disk", raced)
        server.process.stop(signal.SIGKILL)
        info, verdict = answer(self, "info", file), answer(self, "verify", file)
        self.assertEqual((info["cut_short"], info["ending"], info["floors"][0]["results"]), (True, None, None))
        self.assertEqual((verdict["verdict"], verdict["cut_short"]), ("verified", True))
        self.assertGreater(verdict["tick"], RACE_STARTS + 120)
        self.assertRegex(tool(self, "verify", file).succeed()[0], rf"up to tick {verdict['tick']} .*cut short")
        tool(self, "render", file, "--out", self.box.folder / "routes.png").succeed()

        torn = answer(self, "verify", saved(self, file.read_bytes()[:-20]))
        self.assertEqual(torn["verdict"], "verified")
        self.assertIn(torn["tick"], range(RACE_STARTS, verdict["tick"]))


class BadFiles(SystemTest):
    def test_each_is_refused_with_its_cause(self):
        record_briefly(self)
        [file] = shelf(self)
        good, out = file.read_bytes(), self.box.folder / "routes.png"
        middle = len(good) // 2
        for content, cause in [
            (b"", "empty"),
            (b"\x89PNG\r\n\x1a\n" * 10, "not a Mazerace replay"),
            (zstd(b"something else, packed the same way"), "not a Mazerace replay"),
            (good[:middle] + bytes([good[middle] ^ 0xff]) + good[middle + 1:], "damaged"),
            (zstd(b"mazerace-replay 1\n" + b"\xff" * 100), "damaged"),
            (zstd(b"mazerace-replay 2\n"), "newer Mazerace"),
            (zstd(b"mazerace-replay 1\n" + bytes(64 * MEBIBYTE)), "limit of 32 MiB"),
            (good + bytes(35 * MEBIBYTE), "larger than"),
        ]:
            bad = saved(self, content)
            for command in ["info"], ["verify", "--json"], ["render", "--out", out]:
                with self.subTest(cause=cause, command=command):
                    process = tool(self, *command, bad)
                    self.assert_complains(process, BAD_INPUT, str(bad), cause)
                    self.assertEqual(process.out, [])
        self.assert_complains(tool(self, "info", self.box.folder / "missing.mzr"), BAD_INPUT, "missing.mzr")
        self.assert_complains(tool(self, "render", file, "--out", out, "--floor", 2), BAD_INPUT, "ends on floor 1")
        self.assert_complains(tool(self, "render", file, "--out", file), BAD_INPUT, "the replay itself")
        self.assert_complains(tool(self, "render", file, "--out", self.box.folder), FAILURE, str(self.box.folder))
        self.assertEqual((out.exists(), file.read_bytes()), (False, good))


class Shelf(SystemTest):
    def assert_refused(self, web, path, status, cause):
        refusal = web.ask(f"/api/v1/matches/{path}")
        self.assertEqual(refusal.status, status)
        self.assertIn(cause, refusal.json["error"])
        self.assertNotIn(str(self.box.folder), refusal.json["error"])

    def test_the_oldest_makes_room_and_its_links_go(self):
        record_briefly(self)
        [old] = shelf(self)
        os.truncate(old, MEBIBYTE)
        record_briefly(self, "--replay-space", 1)
        record_briefly(self, "--replay-space", 0)
        self.assertEqual((len(shelf(self)), old.exists()), (1, False))

        web = Web(self.box.server().http_port)
        self.assertEqual([(match["replay"], match["route_pictures"]) for match in web.matches(0)],
                         [(None, []), ("matches/2/replay", ["matches/2/floors/1/routes.png"]), (None, [])])
        self.assertEqual([link for link in Page(web.get("/").body).values("href") if link.endswith("/replay")],
                         ["api/v1/matches/2/replay"])
        for route in "replay", "floors/1/routes.png":
            web.get(f"/api/v1/matches/2/{route}")
            self.assert_refused(web, f"1/{route}", 410, "removed")
            self.assert_refused(web, f"3/{route}", 404, "not recorded")
            for unknown in 0, 4, "9" * 18, "9" * 30, -1, "x":
                self.assert_refused(web, f"{unknown}/{route}", 404, "there is no")
        for floor in 0, 2, "9" * 9:
            self.assert_refused(web, f"2/floors/{floor}/routes.png", 404, "no such floor")

    def test_a_name_in_the_database_leads_nowhere_else_and_a_damaged_file_has_no_picture(self):
        record_briefly(self)
        record_briefly(self)
        change_database(self, "UPDATE matches SET replay = '../server.key' WHERE id = 1")
        for file in shelf(self):
            file.write_bytes(b"overwritten")
        web = Web(self.box.server().http_port)
        self.assert_refused(web, "1/replay", 404, "not recorded")
        self.assert_refused(web, "2/floors/1/routes.png", 500, "cannot be read")


class Crowds(SystemTest):
    def test_everyone_who_waits_for_a_picture_gets_it(self):
        record_briefly(self)
        web = Web(self.box.server().http_port)
        with ThreadPoolExecutor(40) as pool:
            pictures = set(pool.map(lambda _: web.get("/api/v1/matches/1/floors/1/routes.png").body, range(40)))
        self.assertEqual(len(pictures), 1)

    def test_new_pictures_are_rationed_but_kept_ones_are_not(self):
        for _ in range(3):
            record_briefly(self)
        change_database(self, "UPDATE matches SET floors_played = 99")  # Each is then looked for in the file.
        web = Web(self.box.server().http_port)
        web.get("/api/v1/matches/1/floors/1/routes.png")
        paths = [f"/api/v1/matches/{match}/floors/{floor}/routes.png" for match in (1, 2, 3) for floor in range(2, 100)]
        with ThreadPoolExecutor(24) as pool:
            self.assertEqual({each.status for each in pool.map(web.ask, paths)}, {404, 429})
        web.get("/api/v1/matches/1/floors/1/routes.png")

    def test_downloads_that_nobody_reads_push_out_only_their_own(self):
        record_briefly(self)
        size = 30 * MEBIBYTE
        os.truncate(shelf(self)[0], size)
        web = Web(self.box.server().http_port)

        def begin(source: str):
            connection = self.box.enter_context(web.connect(b"GET /api/v1/matches/1/replay HTTP/1.1\r\n\r\n", source))
            select.select([connection], [], [], PATIENCE)
            return connection

        other, oldest, _, newest = map(begin, ["127.0.0.1", "127.0.0.2", "127.0.0.2", "127.0.0.2"])
        web.get("/metrics")
        with self.assertRaises((IncompleteRead, ConnectionError)):
            answer_on(oldest)
        self.assertEqual([len(answer_on(each).body) for each in (other, newest)], [size, size])
