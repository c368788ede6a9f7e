"""The server's HTTP port. Stalled ticks and private rooms are in tests/unit/server/ops/web."""

import gzip
import os
import re
import select
from urllib.parse import urljoin

from harness.case import FAILURE, SHORT_MATCH, SystemTest
from harness.web import Page, Web, answer_on, eventually

HOSTILE = "<b>\"x'); --"
ROUTES = ["/", "/metrics", "/api/v1/status", "/api/v1/matches", "/api/v1/leaderboard"]
EXPERT = ["--skill", "expert"]
METRICS = """players spectators rooms matches_running connections draining tick_overruns_total tick_seconds_count
tick_seconds_bucket{le="+Inf"} matches_started_total matches_saved_total unsaved_matches storage_errors_total
storage_failing room_failures_total refusals_total datagrams_total{direction="in"} datagrams_total{direction="out"}
network_bytes_total{direction="in"} network_bytes_total{direction="out"} held_ticks_total
dropped_datagrams_total{direction="in"} dropped_datagrams_total{direction="out"} tick_cpu_seconds_count""".split()


def everything(web: Web) -> str:
    return "".join(web.get(route).body.decode() for route in ROUTES)


class Match(SystemTest):
    def test_a_match_shows_with_its_names_as_text_and_without_its_secrets(self):
        server = self.box.server("--floors", 1, "--name", HOSTILE, "--password", "swordfish", "--min-players", 2,
                                 "--motd", "Be kind")
        web = Web(server.http_port)
        join = ["--room", HOSTILE, "--password", "swordfish", *EXPERT]
        self.box.bots(server.address, "--name", HOSTILE, *join)
        eventually("a player", lambda: web.get("/api/v1/status").json["players"])
        status = web.get("/api/v1/status").json
        (room,) = status["rooms"]
        self.assertEqual((status["name"], status["players"], status["needs_password"]), (HOSTILE, 1, True))
        self.assertEqual((room["name"], room["state"], room["racers"][0]["name"]), (HOSTILE, "gathering", HOSTILE))
        self.assertEqual((status["motd"], status["has_allow_list"], room["fixed"]), ("Be kind", False, False))
        self.assertEqual(Page(web.get("/").body).texts.count(HOSTILE), 3)
        self.assertEqual(web.metrics()["mazerace_players"], 1)

        self.box.bots(server.address, "--name", "Ada", *join)
        while_running = []

        def look() -> bool:
            shown = everything(web)
            if '"state":"running"' in shown and '"matches":[]' in shown:
                while_running.append(shown)
            return web.metrics()["mazerace_matches_saved_total"] > 0

        eventually("the match to end", look)
        (match,) = web.matches(1)
        self.assertEqual((match["mode"], match["room"], match["ending"]), ("race", HOSTILE, "finished"))
        self.assertEqual({player["name"] for player in match["players"]}, {HOSTILE, "Ada"})
        self.assertEqual(match["players"][0]["place"], 1)
        server.process.logged(f"won with {match['players'][0]['points']} points; the seed was {match['seed']}")
        self.assertIn(match["seed"], Page(web.get("/").body).texts)
        self.assertNotIn(match["seed"], while_running[0])

        (race,) = web.get("/api/v1/leaderboard?mode=race").json["modes"]
        self.assertEqual({row["name"]: row["rating"] for row in race["ratings"]},
                         {player["name"]: player["rating"] for player in match["players"]})
        self.assertEqual(len(web.get("/api/v1/leaderboard?limit=1").json["modes"][0]["ratings"]), 1)

        self.assertNotIn(HOSTILE[:4], web.get("/").body.decode())
        identities = re.findall(r"with identity (\w+)", "\n".join(server.process.err))
        self.assertEqual(len(identities), 2)
        for secret in *identities, "swordfish", "127.0.0.1", str(self.box.folder):
            self.assertNotIn(secret, (while_running[0] + everything(web)).replace(server.address, ""))


class Paging(SystemTest):
    def test_pages_hold_every_match_once_and_their_links_work_under_a_sub_path(self):
        first = self.box.server("--seats", 1, "--seed", HOSTILE)
        self.box.bots(first.address, "--count", 5, "--skill", "wander", "--duration", 600)
        eventually("five matches", lambda: Web(first.http_port).metrics()["mazerace_matches_running"] == 5)
        self.assertEqual(first.process.stop(), 0)
        server = self.box.server()
        web = Web(server.http_port)

        def follow(url: str, link: str) -> str:
            target = urljoin(f"/proxy{url}", link)
            self.assertTrue(target.startswith("/proxy/"), link)
            return target.removeprefix("/proxy").partition("#")[0]

        pages, url = [], "/api/v1/matches?limit=2"
        while url:
            page = web.get(url).json
            pages.append([match["id"] for match in page["matches"]])
            url = page["next"] and follow(url, page["next"])
        self.assertEqual(pages, [[5, 4], [3, 2], [1]])
        self.assertIsNone(web.get("/api/v1/matches?limit=5").json["next"])
        (last,) = page["matches"]
        self.assertEqual((last["ending"], last["rated"], last["unrated_because"]),
                         ("stopped", False, "the seed was chosen"))

        cards, url = [], "/?limit=2"
        while url:
            page = Page(web.get(url).body)
            self.assertTrue(any(text.startswith(HOSTILE) for text in page.texts))
            cards.append([int(name[6:]) for name in page.values("id") if name.startswith("match-")])
            for link in set(page.values("href", "src")) - {server.invite}:
                web.get(follow(url, link))
            url = next((follow(url, found["href"]) for _, found in page.elements if found.get("rel") == "next"), "")
        self.assertEqual(cards, pages)


class Requests(SystemTest):
    def setUp(self):
        super().setUp()
        self.web = Web(self.box.server().http_port)

    def assert_refused(self, answer, status, cause):
        self.assertEqual(answer.status, status)
        self.assertIn(cause, answer.json["error"])

    def test_a_new_server_is_empty(self):
        self.assertEqual(self.web.get("/api/v1/status").json["rooms"], [])
        self.assertEqual(self.web.get("/api/v1/matches").json, {"matches": [], "next": None})
        self.assertIn("No match has ended yet.", Page(self.web.get("/").body).texts)
        eventually("a tick", lambda: self.web.metrics()["mazerace_tick_seconds_count"])
        version = self.web.get("/api/v1/status").json["version"]
        names = [*METRICS, f'build_info{{version="{version}"}}']
        self.assertLessEqual({f"mazerace_{name}" for name in names}, set(self.web.metrics()))

    def test_the_page_runs_only_what_the_server_sent_as_a_file(self):
        answer = self.web.ask("/", headers={"Accept-Encoding": "br, gzip"})
        self.assertRegex(answer.headers["Content-Security-Policy"], r"^default-src 'none'(; [-a-z]+ '(self|none)')+$")
        (sheet,) = [url for url in Page(gzip.decompress(answer.body)).values("href") if url.endswith(".css")]
        style = self.web.get(f"/{sheet}")
        self.assertEqual(style.headers.get_content_type(), "text/css")
        self.assertIn("immutable", style.headers["Cache-Control"])
        for picture in re.findall(r'url\("(.*?)"\)', style.body.decode()):
            self.assertEqual(self.web.get(urljoin(f"/{sheet}", picture)).headers.get_content_type(), "image/svg+xml")

    def test_bad_parameters_and_paths_are_named(self):
        for value in "0", "-1", "x", "1.5", "", "1%00", "9" * 30, "1%20OR%201", "1&limit=2&before=2":
            for name in "limit", "before":
                self.assert_refused(self.web.ask(f"/api/v1/matches?{name}={value}"), 400, name)
        self.assert_refused(self.web.ask("/api/v1/leaderboard?limit=101"), 400, "from 1 to 100")
        self.assert_refused(self.web.ask("/api/v1/leaderboard?mode=chess"), 400, "race")
        for path in "/api/v2/status", "/server.key", "/static/0/../../server.key", "/static/0/server.key":
            self.assert_refused(self.web.ask(path), 404, "there is no")
        self.assertIn(self.web.ask("/metrics%00").status, (400, 404))  # Newer libmicrohttpds refuse it themselves.

    def test_the_api_refuses_an_unknown_parameter_and_the_rest_ignore_it(self):
        for route in ["status", "matches", "matches/1", "matches/1/replay", "matches/1/floors/1/routes.png",
                      "leaderboard", "seasons", "cups", "cups/1", "daily"]:
            self.assert_refused(self.web.ask(f"/api/v1/{route}?colour=red"), 400, '"colour"')
        self.assert_refused(self.web.ask("/api/v1/matches?Limit=1"), 400, "limit, before, after, room, mode, player")
        for query in "after=-1", "room=", f"room={'x' * 49}", "mode=chess", "player=Ada", "player=", "room=a&room=b":
            self.assert_refused(self.web.ask(f"/api/v1/matches?{query}"), 400, query.partition("=")[0])
        for path in "/?utm_source=chat", "/healthz?t=1", "/metrics?t=1", "/api/v1/matches?&limit=1&":
            self.web.get(path)

    def test_it_is_read_only(self):
        for method in "POST", "PUT", "PATCH", "DELETE", "OPTIONS":
            answer = self.web.ask("/api/v1/matches", method, body=b"x" * 100_000)
            self.assert_refused(answer, 405, "read-only")
            self.assertEqual(answer.headers["Allow"], "GET, HEAD")
        self.assertEqual(self.web.ask("/healthz", "HEAD").status, 200)

    def test_oversized_requests_are_refused_before_they_end(self):
        start = b"GET / HTTP/1.1\r\n"
        self.assertEqual(self.web.raw(b"GET /" + b"a" * 50_000).status, 414)
        self.assertEqual(self.web.raw(start + b"A: b\r\n" * 10_000).status, 431)
        long_header = b"A: " + b"b" * 8000 + b"\r\n"
        self.assertEqual(self.web.raw(start + long_header * 2 + b"\r\n").status, 200)
        self.assert_refused(self.web.raw(start + long_header * 3 + b"\r\n"), 431, "16384 bytes")
        self.assert_refused(self.web.raw(b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\n\r\n"), 414, "8192 bytes")
        self.assert_refused(self.web.raw(start + b"A: " + b"b" * 9000 + b"\r\n\r\n"), 400, "8192 bytes")
        self.assertEqual(self.web.raw(start + b"Content-Length: some\r\n\r\n").status, 400)
        for not_http in b"hello\r\n\r\n", b"hello there\r\n\r\n":
            with self.web.connect(not_http) as connection:  # libmicrohttpd's versions differ.
                self.assertIn(connection.recv(12), (b"HTTP/1.1 400", b""))
        for length in b"Content-Length: 99999999999", b"Transfer-Encoding: chunked":
            self.assert_refused(self.web.raw(b"POST / HTTP/1.1\r\n" + length + b"\r\n\r\n"), 405, "read-only")
        for ranges in "0-," * 2700 + "0-", "900-999", "0" * 8000 + "-":
            answer = self.web.ask("/healthz", headers={"Range": f"bytes={ranges}"})
            self.assertLess(len(answer.body), 100)
        self.web.get("/healthz")

    def test_a_port_in_use_is_named(self):
        second = self.box.start("mazerace-server", "--bind", "127.0.0.1", "--port", 0, "--http-port", self.web.port,
                                "--data-dir", self.box.folder / "second")
        self.assert_complains(second, FAILURE, str(self.web.port), "already in use")


class SlowClients(SystemTest):
    def test_a_match_is_played_and_health_is_told_while_they_hang_on(self):
        server = self.box.server(*SHORT_MATCH, "--seed", "demo")
        web = Web(server.http_port)
        self.box.bots(server.address, *EXPERT, "--duration", 600)
        never_ending = b"GET / HTTP/1.1\r\nA: "
        dribblers = [self.box.enter_context(web.connect(never_ending)) for _ in range(40)]
        for request in [b"", b"GET / HTTP/1.1\r\n\r\n"] * 20:  # These never speak, and those never listen.
            self.box.enter_context(web.connect(request))
        cut_off = []

        def dribble() -> bool:
            for index, each in enumerate(dribblers):
                if select.select([each], [], [], 0)[0]:
                    cut_off.append(answer_on(each).status)
                    each.close()
                    dribblers[index] = self.box.enter_context(web.connect(never_ending))
                else:
                    each.sendall(b"a")
            rooms = web.get("/api/v1/status").json["rooms"]
            return bool(cut_off) and any(racer["points"] for room in rooms for racer in room["racers"])

        eventually("points to be won, and the end of the server's patience", dribble)
        eventually("health", lambda: web.ask("/healthz").status == 200)
        self.assertEqual(set(cut_off), {408})
        self.assertEqual(server.process.stop(), 0)

    def test_a_crowd_is_held_to_the_limit_and_pushes_out_only_its_own(self):
        server = self.box.server()
        web = Web(server.http_port)
        other = self.box.enter_context(web.connect(b"GET /metrics HTTP/1.1\r\n"))
        for _ in range(400):  # The answer shows that the idle one before it has been accepted.
            self.box.enter_context(web.connect(source="127.0.0.2"))
            with web.connect(b"GET /healthz HTTP/1.1\r\n\r\n", source="127.0.0.2") as asker:
                answer_on(asker)
        self.assertLess(len(os.listdir(f"/proc/{server.process.pid}/fd")), 300)
        other.sendall(b"\r\n")
        self.assertIn(answer_on(other).status, (200, 408))  # One that is pushed out hears nothing.
