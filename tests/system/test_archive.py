"""What a server remembers of the past: seasons, cups, filtered lists, and players who ask to be forgotten."""

import json
import sqlite3
from contextlib import closing
from urllib.parse import quote, urljoin

from harness.admin import answer, send
from harness.case import BAD_INPUT, FAILURE, FAST, SHORT_MATCH, SystemTest
from harness.replays import zstd
from harness.sandbox import ROOT, Sandbox
from harness.storage import ENDLESS, locked, play, start_match
from harness.web import Page, Web, eventually

HOSTILE = "<b>\"x'); -- &é"
ZOE, BEN = "8eb87619743c02c44a1538c6ab76c7c4", "96f469908fab14cd78d1afbd672ce301"


def start_from(box: Sandbox, sample: str, change: str = "") -> Web:
    (box.data / "server").mkdir(parents=True)
    box.start("mazerace-server", "new-key").succeed()
    with closing(sqlite3.connect(box.data / "server/mazerace.db")) as database:
        database.executescript((ROOT / "tests/samples" / sample).read_text() + change)
    return Web(box.server().http_port)


def stored_bytes(box: Sandbox) -> bytes:
    return b"".join((box.data / "server" / name).read_bytes() for name in ("mazerace.db", "mazerace.db-wal"))


class Seasons(SystemTest):
    def test_an_old_season_is_read_by_its_name_and_the_new_one_is_empty(self):
        web = start_from(self.box, "database-2.sql")
        self.assertEqual(self.box.admin("season").succeed(), ["No season has been archived."])
        before = web.get("/api/v1/leaderboard").json["modes"]
        self.assertEqual(answer(self.box, "season", HOSTILE)["name"], HOSTILE)
        self.assert_complains(self.box.admin("season", HOSTILE.upper()), FAILURE, "choose another name")
        for name in " ", "x" * 49:
            self.assert_complains(self.box.admin("season", name), BAD_INPUT, "NAME")
        self.assertEqual([season["name"] for season in answer(self.box, "season")["seasons"]], [HOSTILE])
        self.assertIn(HOSTILE, self.box.admin("season").succeed()[1])

        self.assertEqual(web.get("/api/v1/leaderboard?mode=race").json["modes"][0]["ratings"], [])
        [season] = web.get("/api/v1/seasons").json["seasons"]
        old = web.get(urljoin("/api/v1/seasons", season["leaderboard"])).json
        self.assertEqual((old["season"], old["modes"][0]), (HOSTILE, before[0]))
        [link] = [url for url in Page(web.get("/").body).values("href") if "season=" in url]
        self.assertLessEqual({HOSTILE, "Race ratings", "Zoë"}, set(Page(web.get(urljoin("/", link)).body).texts))
        self.assertEqual(web.ask("/api/v1/leaderboard?season=other").status, 404)


class Lists(SystemTest):
    def test_a_poller_loses_no_match_and_keeps_its_filters(self):
        server = self.box.server(*ENDLESS)
        web = Web(server.http_port)
        for count, room in enumerate([HOSTILE, "other", HOSTILE, HOSTILE], 1):
            bot = self.box.bots(server.address, "--room", room, "--identity", self.box.folder / "key",
                                "--duration", 600)
            server.process.logged(f"match {count} started")
            bot.stop()
            matches = web.matches(count)
        [player] = {match["players"][0]["player_id"] for match in matches}

        def pages(query: str) -> list[list[int]]:
            found, url = [], f"matches?{query}"
            while url:
                page = web.get(f"/api/v1/{url}").json
                found.append([match["id"] for match in page["matches"]])
                url = page["next"]
            return found

        filters = f"limit=2&room={quote(HOSTILE)}&mode=race&player={player}"
        self.assertEqual(pages(filters), [[4, 3], [1]])
        self.assertEqual(pages(f"{filters}&after=0"), [[3, 1], [4]])
        self.assertEqual(pages("limit=1&after=1&before=4"), [[2], [3]])
        for query in "after=4", "mode=haunt", "room=nowhere", f"player={'0' * 20}":
            self.assertEqual(pages(query), [[]])

        one = web.get("/api/v1/matches/4").json
        self.assertEqual(one, matches[0])
        web.get(urljoin("/api/v1/matches/4", one["replay"]))
        for missing in 0, 5, "9" * 18:
            self.assertEqual(web.ask(f"/api/v1/matches/{missing}").status, 404)

    def test_a_cup_has_its_table_and_links_to_its_matches(self):
        web = start_from(self.box, "database-4.sql")
        cup = web.get("/api/v1/cups/1").json
        self.assertEqual([(row["name"], row["rank"]) for row in cup["table"]], [("Zoë", 1), ("Ben", 2)])
        self.assertEqual([row["player_id"] for row in cup["table"]],
                         [player["player_id"] for player in web.get("/api/v1/matches/3").json["players"]])
        [link] = [found["href"] for _, found in Page(web.get("/").body).elements if found.get("id") == "heat-3"]
        self.assertIn("Zoë", Page(web.get(urljoin("/", link)).body).texts)
        self.assertEqual(link, "matches/3")

        self.assertRegex(self.box.admin("cup", "open", HOSTILE).succeed()[0], r"Planned for [-\d]{10} \d\d:\d\d UTC\.$")
        eventually("the new cup", lambda: HOSTILE in Page(web.get("/").body).texts)
        first = web.get("/api/v1/cups?limit=1").json
        self.assertEqual(first["cups"][0]["stage"], "signing_up")
        self.assertEqual(web.get(f"/api/v1/{first['next']}").json, {"cups": [cup], "next": None})
        self.assertEqual(web.ask("/api/v1/cups/3").status, 404)


class Forgetting(SystemTest):
    def assert_absent(self, trace: str, content: bytes) -> None:
        at = content.find(trace.encode())
        self.assertEqual(at, -1, content[max(at - 100, 0):at + 100])

    def test_nothing_that_is_kept_or_served_has_them_and_the_replay_still_verifies(self):
        server = self.box.server(*SHORT_MATCH, *FAST, "--min-players", 2, "--seed", "demo")
        web = Web(server.http_port)
        for bot in [self.box.bots(server.address, "--name", name, "--room", "Zebedee's den", "--skill", "expert")
                    for name in ("Zebedee", "Ben")]:
            bot.succeed()
        [before] = web.matches(1)
        picture = web.get("/api/v1/matches/1/floors/1/routes.png").body
        identity = answer(self.box, "whois", "Zebedee")["identity"]
        [player_id] = [player["player_id"] for player in before["players"] if player["name"] == "Zebedee"]
        self.assertIn(b"Zebedee", zstd(web.get("/api/v1/matches/1/replay").body, "-d"))

        done = answer(self.box, "forget", "zebedee")
        self.assertLessEqual({"identity": identity, "matches": 1, "replays_rewritten": 1}.items(), done.items())
        replay = web.get("/api/v1/matches/1/replay")
        self.assertIn("private", replay.headers["Cache-Control"])
        served = b"".join(web.get(path).body for path in ("/", "/api/v1/matches", "/api/v1/leaderboard"))
        for trace in "Zebedee", identity, player_id:
            self.assert_absent(trace, stored_bytes(self.box) + served + zstd(replay.body, "-d"))
        self.assertNotEqual(web.get("/api/v1/matches/1/floors/1/routes.png").body, picture)
        self.assertEqual(web.get("/api/v1/matches/1").json["players"],
                         [player | {"name": "Forgotten racer", "player_id": None} if player["name"] == "Zebedee"
                          else player for player in before["players"]])
        (file := self.box.folder / "served.mzr").write_bytes(replay.body)
        self.box.start("mazerace-tool", "replay", "verify", file).succeed()
        self.assertEqual([(act["act"], act["name"]) for act in answer(self.box, "history")["acts"]], [("forget", "")])
        self.assertNotIn("Zebedee", server.process.logged(".*had a player forgotten.*")[0])

    def test_it_waits_for_their_match_and_for_storage_and_then_disconnects_them(self):
        server = self.box.server(*ENDLESS)
        racing = start_match(self.box, server, "Zebedee")
        self.assert_complains(self.box.admin("forget", "Zebedee"), FAILURE, "in a match")
        with locked(self.box.data / "server/mazerace.db"):
            racing.stop()
            server.process.logged("match 1 is not saved yet")
            self.assert_complains(self.box.admin("forget", "Zebedee"), FAILURE, "wait to be saved")
        server.process.logged("match 1 saved with id")
        self.assertEqual(server.process.stop(), 0)

        server = self.box.server("--min-players", 2)
        waiting = self.box.bots(server.address, "--name", "Quillon", "--duration", 600)
        eventually("a player", lambda: answer(self.box, "players")["players"])
        self.assertEqual(answer(self.box, "forget", "Quillon")["disconnected"], 1)
        waiting.finish()
        self.assertEqual(server.process.stop(), 0)
        self.assert_absent("Quillon", (self.box.data / "server/mazerace.db").read_bytes())

    def test_a_ban_goes_on_working(self):
        server = self.box.server(*ENDLESS)
        join = ["--name", "Zebedee", "--identity", self.box.folder / "key", "--duration", 600]
        self.box.bots(server.address, *join)
        server.process.logged("match 1 started")
        self.box.admin("ban", "Zebedee").succeed()
        server.process.logged("match 1 saved with id")
        self.assertIn("Their ban still holds", "\n".join(self.box.admin("forget", "Zebedee").succeed()))
        self.assert_absent("Zebedee", stored_bytes(self.box))
        again = self.box.bots(server.address, *join)
        again.finish()
        self.assertIn("banned", "\n".join(again.out + again.err))
        play(self.box, server, "Ben")

    def test_an_old_namesake_makes_it_ambiguous_and_copies_are_named(self):
        web = start_from(self.box, "database-2.sql", "UPDATE results SET name = 'ZOË' WHERE name = 'Ben';")
        self.assert_complains(self.box.admin("forget", "Zoë"), FAILURE, "nothing was done", ZOE, BEN)
        self.assert_complains(self.box.admin("forget", "Nobody"), FAILURE, "no known player")
        self.assert_complains(self.box.admin("forget"), BAD_INPUT, "PLAYER")
        self.assertIn("whom", send(self.box, b'{"command":"forget"}\n')["error"])
        self.assertIn(str(self.box.data / "server/mazerace.db.version-2"),
                      answer(self.box, "forget", ZOE[:8])["not_reached"])
        self.assert_absent("Zoë", stored_bytes(self.box) + web.get("/").body)

    def test_a_cup_in_memory_does_not_write_the_name_back(self):
        web = start_from(self.box, "database-4.sql",
                         "UPDATE cups SET stage = 'checking_in', changed_at = strftime('%s');"
                         "UPDATE cup_places SET outcome = 'pending', place = 0, maze_seed = '';")
        self.box.admin("forget", ZOE).succeed()
        self.box.admin("cup", "cancel").succeed()
        eventually("the cup to be saved", lambda: web.get("/api/v1/cups/1").json["stage"] == "cancelled")
        shown = json.dumps(answer(self.box, "cup"), ensure_ascii=False).encode() + web.get("/?season=Winter").body
        self.assert_absent("Zoë", stored_bytes(self.box) + shown)

    def test_one_that_a_reader_held_up_is_finished_by_the_same_command(self):
        start_from(self.box, "database-4.sql")
        with closing(sqlite3.connect(self.box.data / "server/mazerace.db")) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM players").fetchall()
            self.assert_complains(self.box.admin("forget", "Zoë"), FAILURE, "another program is reading", "again")
        self.assert_complains(self.box.admin("forget", "Zoë"), FAILURE, "is now finished")
        self.assert_absent("Zoë", stored_bytes(self.box))
