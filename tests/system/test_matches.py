"""Whole matches between a real server and real bots, over real sockets."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

from harness.case import FAST, SHORT_MATCH, SystemTest
from harness.web import Web, eventually

REPORT_FIELDS = ["name", "place", "points", "floors_finished", "snapshots", "corrections", "tiles_known", "bytes_in",
                 "bytes_out", "seconds", "rtt_ms", "match_id", "seed_check", "floors_raced", "rtt_p95_ms", "identity",
                 "skill"]


def reports_of(bots):
    return [json.loads(line) for line in bots.succeed()]


class FourFinishers(SystemTest):
    def test_four_experts_finish_a_floor(self):
        server = self.box.server("--min-players", 4, "--floors", 1, "--seed", "demo")
        bots = self.box.bots(server.address, "--count", 4, "--skill", "expert", "--matches", 1, "--json")
        reports = reports_of(bots)
        self.assertEqual(bots.err, [])
        self.assertEqual(len({report["name"] for report in reports}), 4)
        for report in reports:
            self.assertEqual(list(report), REPORT_FIELDS)
            self.assertEqual(report["floors_finished"], 1)
            self.assertIn(report["place"], [1, 2, 3, 4])
            self.assertEqual((report["match_id"], report["seed_check"]), (1, "passed"))
            for count in "points", "snapshots", "tiles_known", "bytes_in", "bytes_out", "seconds":
                self.assertGreater(report[count], 0, count)
        by_place = sorted(reports, key=lambda report: report["place"])
        self.assertEqual(by_place[0]["place"], 1)
        self.assertEqual([report["points"] for report in by_place],
                         sorted((report["points"] for report in reports), reverse=True))
        self.assertEqual(int(server.process.logged(r"won with (\d+) points")[1]), by_place[0]["points"])


class SecondMatch(SystemTest):
    def test_bots_fill_the_seats_and_the_next_match_has_the_next_seed(self):
        server = self.box.server(*SHORT_MATCH, *FAST, "--seed", "demo", "--bots", 3, "--bot-skill", "expert")
        [report] = reports_of(self.box.bots(server.address, "--skill", "expert", "--matches", 2, "--json"))
        self.assertEqual(report["floors_finished"], 2)
        for match, seed in (1, "demo"), (2, "demo-2"):
            server.process.logged(f"match {match} started with 3 racers")
            server.process.logged(f"match {match} ended .* the seed was {seed}$")


class SpedUp(SystemTest):
    def test_bots_of_mixed_skill_follow_the_server_and_nothing_is_rated_or_recorded(self):
        server = self.box.server("--speed", 20, "--floors", 2, "--min-players", 3)
        reports = reports_of(self.box.bots(server.address, "--skill", "Expert, easy", "--count", 3, "--json"))
        self.assertEqual([report["skill"] for report in reports], ["expert", "easy", "expert"])
        self.assertEqual([report["corrections"] for report in reports], [0, 0, 0])
        web = Web(server.http_port)
        [match] = web.matches(1)
        self.assertEqual((match["rated"], match["unrated_because"]), (False, "the server was sped up"))
        self.assertLess(reports[0]["seconds"], match["seconds"])
        [race] = web.get("/api/v1/leaderboard?mode=race").json["modes"]
        self.assertEqual([rows for rows in race.values() if isinstance(rows, list) and rows], [])


class LoadBots(SystemTest):
    def test_they_walk_far_enough_to_score_and_race_again(self):
        server = self.box.server(*SHORT_MATCH, *FAST, "--time-limit", 30, "--min-players", 8, "--seed", "demo")
        bots = self.box.bots(server.address, "--count", 8, "--load", "--duration", 600, "--json")
        won = int(server.process.logged(r"match (\d+) ended .* won with")[1])
        server.process.logged(f"match {won + 1} started with 8 racers")
        bots.stop()
        reports = reports_of(bots)
        self.assertEqual([(list(report), report["skill"]) for report in reports], [(REPORT_FIELDS, "load")] * 8)
        self.assertEqual({(report["points"], report["corrections"]) for report in reports}, {(None, None)})
        self.assertGreater(min(report["snapshots"] for report in reports), 0)

    def test_a_refusal_or_a_wrong_key_fails_the_run_at_once(self):
        server = self.box.server("--password", "sesame")
        for flags, cause in ([], "refused to let you in"), (["--fingerprint", "0" * 32], "showed the key"):
            bots = self.box.bots(server.address, "--count", 2, "--load", "--duration", 600, *flags)
            self.assertEqual(bots.finish(), 1)
            self.assertRegex(bots.err[0], cause + r".* \(2 of 2 bots\)")

    def test_flags_that_it_would_ignore_are_refused(self):
        for flags in [], ["--skill", "easy"], ["--loss", 5], ["--must-finish"], ["--matches", 1], ["--events"]:
            bots = self.box.bots("127.0.0.1:9", "--load", *flags, *(["--duration", 1] if flags else []))
            self.assertEqual(bots.finish(), 2)
            self.assertIn("--load needs --duration", bots.err[0])


class HostName(SystemTest):
    def test_a_match_by_name(self):
        server = self.box.server(*SHORT_MATCH, *FAST, "--seed", "demo")
        bots = self.box.bots(f"localhost:{server.port}", "--skill", "expert", "--name", "Zoë")
        heading, row = bots.succeed()
        self.assertEqual(heading.split()[:2], ["Place", "Name"])
        self.assertEqual(row.split()[:2], ["1", "Zoë"])


class IPv6(SystemTest):
    def test_a_match_over_ipv6(self):
        try:
            with socket.socket(socket.AF_INET6, socket.SOCK_DGRAM) as probe:
                probe.bind(("::1", 0))
        except OSError as error:
            self.skipTest(f"there is no IPv6 loopback: {error}")
        server = self.box.server(*SHORT_MATCH, *FAST, "--seed", "demo", bind="::1")
        [report] = reports_of(self.box.bots(f"[::1]:{server.port}", "--skill", "expert", "--json"))
        self.assertEqual(report["floors_finished"], 1)


class BadLink(SystemTest):
    def race(self, name, *faults):
        """The bot's report, and the share of the server's bytes that reached it."""
        server = self.box.server("--data-dir", self.box.folder / name, "--maze-size", 30)
        web = Web(server.http_port)
        bot = self.box.bots(server.address, "--skill", "expert", "--duration", 600, "--json", *faults)
        # So many that chance cannot hide the loss.
        eventually("datagrams", lambda: web.metrics()['mazerace_datagrams_total{direction="out"}'] > 300)
        sent = web.metrics()['mazerace_network_bytes_total{direction="out"}']
        bot.stop()
        [report] = reports_of(bot)
        return report, report["bytes_in"] / sent

    def test_made_up_faults_show_in_the_report(self):
        with ThreadPoolExecutor() as pool:
            other = pool.submit(self.race, "clean")
            bad, bad_share = self.race("bad", "--latency", 300, "--jitter", 20, "--loss", 20)
            clean, clean_share = other.result()
        self.assertLess(clean["rtt_ms"], 150)
        self.assertTrue(270 < bad["rtt_ms"] < 500, bad)
        self.assertGreater(bad["snapshots"], 0)
        self.assertTrue(0.5 < bad_share < 0.95 < clean_share, (bad_share, clean_share))
