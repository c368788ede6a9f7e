"""`mazerace-bot --spectate` on a real server, under each policy. What the stream may hold is in tests/scenario."""

import json

from harness.admin import answer
from harness.case import FAILURE, SystemTest
from harness.sandbox import Server
from harness.sidecar import Sidecar
from harness.web import Page, Web, eventually

TOKEN = ["--caster-token", "lantern"]
ROOM = ["--room", "hall"]


def watched_match(test: SystemTest, server: Server, *flags: object):
    """One spectator sees a whole match, and finds that its seed gives the walls that it was shown."""
    web = Web(server.http_port)
    test.box.bots(server.address, *ROOM, "--name", "Ada", "--skill", "expert")
    eventually("a player", lambda: web.get("/api/v1/status").json["players"])
    spectator = test.box.bots(server.address, *ROOM, "--name", "Eve", "--spectate", "--json", *flags)
    eventually("a spectator", lambda: web.metrics()["mazerace_spectators"])

    status = web.get("/api/v1/status").json
    test.assertEqual((status["players"], status["spectators"], status["rooms"][0]["spectators"]), (1, 1, 1))
    test.assertIn("1 watching", "".join(Page(web.get("/").body).texts))
    test.assertEqual(answer(test.box, "status")["spectators"], 1)
    test.assertEqual({each["name"]: each["spectator"] for each in answer(test.box, "players")["players"]},
                     {"Ada": False, "Eve": True})

    test.box.bots(server.address, *ROOM, "--name", "Bo", "--skill", "expert")
    report = json.loads(spectator.succeed()[0])
    test.assertEqual((report["seed_check"], report["place"]), ("passed", None))
    test.assertGreater(report["snapshots"], 0)
    [match] = web.matches(1)
    test.assertEqual((report["matches_seen"], report["floors_seen"], report["finishes_seen"]),
                     (1, 1, sum(player["floors_finished"] for player in match["players"])))
    test.assertCountEqual([(row["name"], row["points"]) for row in report["results"]],
                          [(row["name"], row["points"]) for row in match["players"]])
    test.assertCountEqual([player["name"] for player in match["players"]], ["Ada", "Bo"])
    return match


def full_room(test: SystemTest, *flags: object) -> Server:
    return test.box.server("--floors", 1, "--seats", 2, "--min-players", 2, *flags)


class Open(SystemTest):
    def test_a_match_with_live_spectators_is_unrated(self):
        match = watched_match(self, full_room(self, "--time-limit", 2, "--spectate", "open"))
        self.assertFalse(match["rated"])
        self.assertIn("watch", match["unrated_because"])


class Delayed(SystemTest):
    def test_by_default_a_match_is_watched_late_and_is_rated(self):
        self.assertTrue(watched_match(self, full_room(self))["rated"])


class Casters(SystemTest):
    def test_only_the_token_lets_one_watch_and_the_match_is_rated(self):
        server = full_room(self, "--spectate", "casters", *TOKEN)
        for guess in [], ["--caster-token", "candle"]:
            self.assert_complains(self.box.bots(server.address, "--spectate", *guess), FAILURE, "token")
        self.assertTrue(watched_match(self, server, *TOKEN)["rated"])
        self.assertNotIn("lantern", "".join(server.process.err))


class NothingToSee(SystemTest):
    def test_a_spectator_that_saw_no_match_fails(self):
        server = self.box.server("--time-limit", 3600, "--maze-size", 30)
        self.box.bots(server.address, *ROOM, "--skill", "wander")
        server.process.logged("match 1 started")
        for room, cause in ("empty", 'none was running in "empty"'), ("hall", "only once it has ended"):
            spectator = self.box.bots(server.address, "--room", room, "--spectate", "--events", "--json")
            spectator.first_line()
            spectator.stop()
            self.assert_complains(spectator, FAILURE, "saw no match", cause)
            self.assertLessEqual({"matches_seen": 0, "results": None}.items(), json.loads(spectator.out[-1]).items())


class Agones(SystemTest):
    def test_spectators_keep_the_server_when_the_racers_have_gone(self):
        sidecar = Sidecar()
        self.box.callback(sidecar.close)
        sidecar.start()
        server = self.box.server("--data-dir", self.box.data, "--min-players", 2, variables=sidecar.variables)
        web = Web(server.http_port)
        sidecar.wait_for_state("Ready")
        racer = self.box.bots(server.address, *ROOM)
        sidecar.wait_for_state("Allocated")
        spectator = self.box.bots(server.address, *ROOM, "--spectate")
        eventually("a spectator", lambda: web.metrics()["mazerace_spectators"])
        racer.stop()
        eventually("the racer to go", lambda: web.metrics()["mazerace_players"] == 0)
        sidecar.wait_for_pings(6)  # An empty server would have gone back by now.
        self.assertEqual(sidecar.requests(), ["/ready", "/allocate"])
        spectator.stop()
        sidecar.wait_for_state("Ready")
