"""What the server gives the browser viewer, and whom. test_browser.py has the page itself."""

import base64
import gzip
import json
import shutil
from contextlib import closing
from urllib.parse import urljoin

from harness.case import BAD_INPUT, FAST, SHORT_MATCH, SystemTest
from harness.sandbox import BIN
from harness.web import Page, Web, eventually

LONG_RACE = ["--bots", 2, "--maze-size", 40, "--bot-skill", "wander"]
PUBLIC_URL = "https://example.org/maze/"


def basic(password):
    return {"Authorization": "Basic " + base64.b64encode(f"anyone:{password}".encode()).decode()}


def note_of(stream):
    return stream.next("room")["panel"]["note"]


def preview_of(answer):
    return {found.get("property"): found["content"] for tag, found in Page(answer.body).elements
            if tag == "meta" and "content" in found}


class Streams(SystemTest):
    def watch(self, web, query):
        return self.box.enter_context(closing(web.stream(query)))

    def test_a_crowd_is_sent_the_same_clips_and_only_they_name_the_ground(self):
        server = self.box.server("--spectate", "open", *LONG_RACE)
        web = Web(server.http_port)
        first = self.watch(web, "room=FRIDAY")
        self.assertIn("Nobody is in this room", note_of(first))
        self.box.bots(server.address, "--room", "friday", "--skill", "wander")
        first.next("clip")
        crowd = [self.watch(web, "room=friday") for _ in range(300)]  # More than the limit on other connections.
        first.next("room", lambda room: room["watching"] == 301)
        clip = first.next("clip")
        tick = clip["frames"][0]["tick"]
        for stream in crowd[::60]:
            self.assertEqual(stream.next("clip", lambda own: own["frames"][0]["tick"] >= tick), clip)
        self.assertEqual(web.metrics()["mazerace_browser_viewers"], 301)

        web.assert_can_draw(clip)
        self.assertEqual(web.ask(f"/viewer/ground/{'0' * 32}/0/8/0/0.png").status, 404)
        self.assertEqual(web.ask("/viewer/art/themes/crypt.png").status, 404)
        for stream in crowd:
            stream.close()
        first.next("room", lambda room: room["watching"] == 1)

    def test_only_a_caster_sees_a_running_floor_and_a_new_token_ends_that(self):
        config = self.box.folder / "server.toml"
        config.write_text('caster_token = "lantern"')
        server = self.box.server("--config", config, *LONG_RACE)
        web = Web(server.http_port)
        self.box.bots(server.address, "--room", "friday", "--skill", "wander")
        caster, fan = self.watch(web, "room=friday&caster=lantern"), self.watch(web, "room=friday")
        caster.next("clip")
        self.assertTrue(fan.next("room", lambda room: room["panel"]["subtitle"] == "Live scores")["delayed"])
        self.assertEqual(web.ask("/watch/friday?caster=candle").status, 403)

        config.write_text('caster_token = "candle"')
        self.box.admin("reload").succeed()
        self.assertIsNone(caster.next("room", lambda room: False))
        self.assertIsNone(fan.next("clip"))
        self.assertEqual(web.ask("/viewer/live?room=friday&caster=lantern").status, 403)


class Codes(SystemTest):
    def test_codes_cannot_be_searched_for(self):
        web = Web(self.box.server().http_port)
        self.assertNotIn(b"K7M2P9QX", preview_of(web.get("/watch/K7M2P9QX"))["og:title"].encode())
        statuses = [web.ask(f"/viewer/live?room=K7M2P9Q{'23456789'[each % 8]}", "HEAD").status for each in range(400)]
        self.assertEqual((statuses[0], statuses.count(429) > 0), (200, True))
        self.assertEqual(web.ask("/viewer/live?room=friday", "HEAD").status, 200)


class Password(SystemTest):
    VIEWER = ["/watch/friday", "/viewer/live?room=friday", "/viewer/art/racers.png", "/matches/1",
              "/viewer/matches/1/outline", "/viewer/matches/1/clips/0", "/viewer/matches/1/ground/0/0/1/0/0.png",
              "/viewer/matches/1/replay", "/viewer/matches/1/floors/1/routes.png"]
    RESULTS = ["/", "/api/v1/status", "/api/v1/matches", "/api/v1/matches/1/replay", "/api/v1/leaderboard"]

    def serve(self, *flags):
        server = self.box.server("--password", "pässword", *SHORT_MATCH, *FAST, *flags)
        self.box.bots(server.address, "--password", "pässword").succeed()
        web = Web(server.http_port)
        eventually("the match", lambda: web.metrics()["mazerace_matches_saved_total"])
        return web

    def statuses(self, web, paths, headers=None):
        return {web.ask(path, "HEAD", headers).status for path in paths}

    def test_the_viewer_shows_nothing_without_it_and_scripts_go_on_working(self):
        web = self.serve()
        self.assertEqual(self.statuses(web, self.VIEWER), {401})
        self.assertEqual(self.statuses(web, self.VIEWER, basic("pässword")), {200})
        self.assertEqual(self.statuses(web, self.RESULTS), {200})
        self.assertIn("Basic", web.ask("/watch/friday").headers["WWW-Authenticate"])

    def test_a_public_server_shows_nothing_at_all_without_it(self):
        web = self.serve("--public-url", PUBLIC_URL)
        self.assertEqual(self.statuses(web, self.VIEWER + self.RESULTS), {401})
        self.assertEqual(self.statuses(web, ["/healthz", "/metrics"]), {200})
        cookie = web.ask("/", headers=basic("pässword")).headers["Set-Cookie"].partition(";")[0]
        self.assertEqual(self.statuses(web, self.VIEWER + self.RESULTS, {"Cookie": cookie}), {200})

        self.assertIn(429, self.statuses(web, 12 * ["/"], basic("wrong")))
        self.assertEqual(self.statuses(web, ["/"], basic("pässword")), {429})
        secret = cookie.partition("=")[2]
        picture = preview_of(web.get(f"/matches/1?secret={secret}"))["og:image"]
        self.assertEqual(web.get(picture.replace(PUBLIC_URL, "/")).headers["Content-Type"], "image/png")
        self.assertEqual(web.ask(f"/matches/1?secret={secret[:-1]}").status, 401)


class Pages(SystemTest):
    def test_the_front_page_invites_and_a_match_has_a_preview(self):
        name = '"><i>Ada'
        server = self.box.server("--public-url", PUBLIC_URL[:-1], "--download-url", "https://example.org/get?a&b",
                                 "--public-address", "maze.example.org", "--bots", 2, "--bot-skill", "wander",
                                 "--time-limit", 20, *SHORT_MATCH, *FAST)
        web = Web(server.http_port)
        self.box.bots(server.address, "--room", "a/b?", "--name", name, "--skill", "expert", "--matches", 99)
        web.matches(1)
        page = Page(web.get("/").body)
        links = page.values("href")
        self.assertLessEqual({server.invite, "https://example.org/get?a&b", "watch/?room=a%2Fb%3F", "matches/1"},
                             set(links))
        self.assertIn(f"maze.example.org:{server.port}", page.texts)
        self.assertEqual(preview_of(web.get("/watch/a%2Fb%3F"))["og:title"], "a/b? on Mazerace")
        self.assertEqual(web.ask("/watch/friday/?overlay&follow=a+b").headers["Location"],
                         "../friday?follow=a%20b&overlay=")

        match = web.get("/matches/1?utm_source=chat")
        preview = preview_of(match)
        self.assertEqual(preview["og:title"], f"Race no. 1, won by {name}")
        self.assertEqual(preview["og:image"], PUBLIC_URL + "viewer/matches/1/floors/1/routes.png")
        self.assertNotIn("i", [tag for tag, _ in Page(match.body).elements])
        for link in Page(match.body).values("href", "src"):
            web.get(urljoin("/matches/1", link))
        self.assertIn("There is no ended match with this number.", Page(web.ask("/matches/99999").body).texts)
        outline = json.loads(gzip.decompress(web.get("/viewer/matches/1/outline").body))
        self.assertIn((name, "finishes"), [(mark["name"], mark["text"]) for mark in outline["marks"]])

    def test_a_match_with_no_replay_still_has_its_results(self):
        server = self.box.server("--replay-space", 0, *SHORT_MATCH, *FAST)
        self.box.bots(server.address, "--name", "Ada").succeed()
        web = Web(server.http_port)
        web.matches(1)
        self.assertLessEqual({"This match’s replay is not kept.", "Ada"}, set(Page(web.get("/matches/1").body).texts))

    def test_a_server_without_its_art_runs_and_says_what_it_lacks(self):
        (self.box.folder / "bin").mkdir()
        web = Web(self.box.server(program=shutil.copy(BIN / "mazerace-server", self.box.folder / "bin")).http_port)
        self.assertIn("share/mazerace-server/art", web.ask("/viewer/live?room=friday").json["error"])

    def test_a_bad_url_is_refused(self):
        for flag, url in ("--public-url", "example.org"), ("--download-url", "javascript:alert(1)"):
            self.assert_complains(self.box.start("mazerace-server", "check-config", flag, url), BAD_INPUT, flag,
                                  "https://")
