"""The viewer and the front page, in Chromium. What the server sends them is in test_viewer.py."""

import gzip
import json
import math
from contextlib import closing

from harness.browser import DESKTOP, PHONE, Browser
from harness.case import FAST, SystemTest
from harness.proxy import SubPathProxy
from harness.web import Web, eventually

NAME = "<img src=x>&amp;"
TAB, ENTER, RIGHT = "\ue004", "\ue007", "\ue014"

# Notes where the last picture had its mazes and its racers' bodies, in the canvas's pixels.
SPY = """
const pen = CanvasRenderingContext2D.prototype, {drawImage, clearRect} = pen;
pen.clearRect = function (...parts) {
    if (this.canvas.id) { window.drawn = {mazes: [], bodies: [], count: (window.drawn?.count ?? 0) + 1}; }
    clearRect.apply(this, parts);
};
pen.drawImage = function (image, ...parts) {
    if (this.canvas.id && image instanceof ImageBitmap) {
        window.drawn?.mazes.push({x: parts[4], y: parts[5], zoom: parts[6] / parts[2]});
    } else if (this.canvas.id && image.width === 16 && image.height === 24) {
        window.drawn?.bodies.push([this.getTransform().e, this.getTransform().f]);
    }
    drawImage.call(this, image, ...parts);
};
"""


def count_pixels(browser, holds):
    box, scale = browser.box("#picture"), browser.screen.scale
    picture = browser.picture().crop([round(box[edge] * scale) for edge in ("left", "top", "right", "bottom")])
    return sum(count for count, colour in picture.getcolors(1 << 24) if holds(*colour))


def shows_torchlight(browser):
    """Warm ground, and more of it cold."""
    eventually("torchlight", lambda: count_pixels(browser, lambda red, _, blue: red > 80 and red > blue + 25) > 1500
               and count_pixels(browser, lambda red, _, blue: blue > 50 and blue > red + 12) > 10000)


class Live(SystemTest):
    def test_a_link_behind_a_proxy_shows_the_race_by_keyboard_and_outlasts_a_hidden_tab_and_a_restart(self):
        flags = ["--spectate", "open", "--bots", 3, "--bot-skill", "wander", "--seed", "ember", "--time-limit", 600]
        browser = Browser(self.box, DESKTOP)
        server = self.box.server(*flags)
        web = Web(server.http_port)
        proxy = self.box.enter_context(closing(SubPathProxy(server.http_port)))
        self.box.bots(server.address, "--room", "<b>Friday", "--name", NAME, "--skill", "wander")
        browser.open(proxy.url)
        browser.shows("#rooms", "Watch")
        browser.tap("#rooms .button")
        browser.shows("#rows", NAME)
        eventually("the director's choice", lambda: browser.texts("#caption"))
        shows_torchlight(browser)
        self.assertEqual((browser.text("h1"), browser.text("#badge")), ("<b>Friday", "Live"))

        browser.press("2")
        eventually("the whole floor", lambda: not browser.texts("#caption"))
        self.assertEqual(browser.texts("[aria-pressed=true]"), ["Whole floor"])
        eventually("the name to have the focus", lambda: browser.press(TAB) or browser.run(
            "return document.activeElement.ariaLabel") == f"Follow {NAME}")
        browser.press(ENTER)
        browser.shows("#caption", NAME)
        browser.press("3")
        browser.shows("#caption", "Bot ")
        self.assertEqual(browser.run("return document.querySelectorAll('img, b').length"), 2)  # The logo and the clock.
        self.assertEqual(browser.errors(), [])

        watching = browser.driver.current_window_handle
        browser.driver.switch_to.new_window("tab")
        eventually("the hidden tab to let go", lambda: web.metrics()["mazerace_browser_viewers"] == 0)
        browser.driver.switch_to.window(watching)
        eventually("it to come back", lambda: web.metrics()["mazerace_browser_viewers"] == 1)
        self.assertEqual(browser.errors(), [])

        server.process.stop()
        browser.shows("#status", "Trying again")
        server = self.box.server(*flags)
        proxy.upstream_port = server.http_port
        browser.shows("#status", "Nobody is in this room")
        self.box.bots(server.address, "--room", "<b>Friday", "--name", "Grace", "--skill", "wander")
        browser.shows("#rows", "Grace")
        shows_torchlight(browser)

    def test_a_page_whose_token_has_been_changed_stops_asking(self):
        config = self.box.folder / "server.toml"
        config.write_text('caster_token = "lantern"')
        browser = Browser(self.box, DESKTOP)
        browser.open(f"http://127.0.0.1:{self.box.server('--config', config).http_port}/watch/friday/?caster=lantern")
        browser.shows("#status", "Nobody is in this room")
        config.write_text('caster_token = "candle"')
        self.box.admin("reload").succeed()
        browser.shows("#status", "Wrong caster token")
        self.assertEqual(browser.text("#status"), "Wrong caster token.")

    def test_the_overlay_shows_a_mode_that_the_page_has_never_heard_of(self):
        browser = Browser(self.box, DESKTOP)
        server = self.box.server("--mode", "sprint", "--spectate", "open", "--seed", "a",
                                 program="mazerace-server-with-test-modes")
        self.box.start("mazerace-bot-with-test-modes", "--connect", server.address, "--skill", "wander")
        browser.open(f"http://127.0.0.1:{server.http_port}/watch/room-1?overlay&camera=floor")
        eventually("the flasks' glow", lambda: count_pixels(
            browser, lambda red, green, blue: green > red + 50 and blue > red + 50 and abs(green - blue) < 25) > 100)
        self.assertEqual(browser.texts("button:not(.who), a"), [])
        self.assertEqual(browser.errors(), [])


class Replays(SystemTest):
    def record(self, *flags):
        server = self.box.server("--bots", 2, "--bot-skill", "expert", "--seed", "ember", "--floors", 1, *FAST, *flags)
        self.box.bots(server.address, "--name", NAME, "--skill", "normal").succeed()
        web = Web(server.http_port)
        return server, web, web.matches(1)[0]

    def test_a_phone_plays_a_match_by_touch_with_the_racers_where_the_replay_has_them(self):
        browser = Browser(self.box, PHONE)
        server, web, match = self.record("--maze-size", 7)
        browser.open(f"http://127.0.0.1:{server.http_port}/matches/1?t=0m6s&camera=floor")
        browser.run(SPY)
        browser.shows("#rows", NAME)
        browser.tap("#play")
        browser.shows("#play", "Play")
        self.assertRegex(browser.text("#time"), r"^0:(0[6-9]|[1-5]\d) / ")
        self.assertEqual(browser.run("return document.documentElement.scrollWidth"), PHONE.width)

        browser.tap("#seek", 0.3)
        second = int(browser.run("return document.getElementById('seek').value"))
        self.assertAlmostEqual(second, 0.3 * match["seconds"], delta=2)
        clip = json.loads(gzip.decompress(web.get(f"/viewer/matches/1/clips/{second // 4}").body))[second % 4 * 2]
        frame = clip["frames"][0]
        self.assertEqual(frame["tick"], 60 * second)

        def places():
            """Where the replay's racers should be on the canvas, if all are drawn there."""
            drawn = browser.run("return window.drawn") or {"mazes": []}
            if len(drawn["mazes"]) < len(frame["mazes"]):
                return None
            found = {clip["cast"][str(racer["seat"])]["name"]: [
                maze["x"] + racer["x"] * maze["zoom"], maze["y"] + (racer["y"] - 7) * maze["zoom"]]
                for racer in frame["racers"] for maze in [drawn["mazes"][racer["maze"]]] if racer["shown"]}
            drawn_there = all(any(math.dist(place, body) < 2 for body in drawn["bodies"]) for place in found.values())
            return drawn_there and found
        x, y = eventually("the racers in their places", places)[NAME]
        canvas = browser.box("#picture")
        browser.tap_at(canvas["x"] + x / PHONE.scale, canvas["y"] + y / PHONE.scale)
        browser.shows("[aria-pressed=true]", "Follow")
        browser.tap("#share")
        link = browser.run("return document.getElementById('link').value")
        self.assertRegex(link, rf"/matches/1\?t={second}\.0&follow=.")

        browser.press(RIGHT)
        browser.shows("#time", f"0:{second + 5:02} /")
        browser.run("document.getElementById('speed').value = '2'")
        browser.press(" ")  # Though a button has the focus.
        browser.shows("#news", "finished")
        browser.shows("#note", "the shortest way")
        browser.shows("#play", "Play")
        self.assertEqual(browser.text("#clock"), "Results")
        self.assertIn(NAME, browser.text("#results"))
        self.assertEqual(browser.errors(), [])

    def test_every_mode_is_drawn(self):
        browser = Browser(self.box, DESKTOP)
        for mode, heading in ("expedition", "Crystals"), ("spelunk", "Prizes"), ("haunt", "Lives"):
            with self.subTest(mode):
                server, _, _ = self.record("--mode", mode, "--time-limit", 15, "--data-dir", self.box.folder / mode)
                browser.open(f"http://127.0.0.1:{server.http_port}/matches/1?t=6")
                browser.shows("#headings", heading)
                shows_torchlight(browser)
                self.assertEqual(browser.errors(), [])
