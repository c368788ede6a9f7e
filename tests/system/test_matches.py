"""Whole matches between a real server and real bots, over real sockets."""

import json
import socket

from harness.case import SHORT_MATCH, SystemTest

REPORT_FIELDS = ["name", "place", "points", "floors_finished", "snapshots", "corrections", "tiles_known", "bytes_in",
                 "bytes_out", "seconds", "rtt_ms", "match_id", "seed_check", "floors_raced", "rtt_p95_ms"]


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
        server = self.box.server(*SHORT_MATCH, "--seed", "demo", "--bots", 3, "--bot-skill", "expert")
        [report] = reports_of(self.box.bots(server.address, "--skill", "expert", "--matches", 2, "--json"))
        self.assertEqual(report["floors_finished"], 2)
        for match, seed in (1, "demo"), (2, "demo-2"):
            server.process.logged(f"match {match} started with 3 racers")
            server.process.logged(f"match {match} ended .* the seed was {seed}$")


class HostName(SystemTest):
    def test_a_match_by_name(self):
        server = self.box.server(*SHORT_MATCH, "--seed", "demo")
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
            self.skipTest(f"SKIPPED: there is no IPv6 loopback: {error}")
        server = self.box.server(*SHORT_MATCH, "--seed", "demo", bind="::1")
        [report] = reports_of(self.box.bots(f"[::1]:{server.port}", "--skill", "expert", "--json"))
        self.assertEqual(report["floors_finished"], 1)


class BadLink(SystemTest):
    def test_made_up_faults_show_in_the_report(self):
        server = self.box.server("--min-players", 2)
        common = ["--skill", "wander", "--duration", 12, "--json"]
        both = [self.box.bots(server.address, *common),
                self.box.bots(server.address, *common, "--latency", 300, "--jitter", 20, "--loss", 20)]
        [clean], [bad] = map(reports_of, both)
        self.assertLess(clean["rtt_ms"], 150)
        self.assertTrue(270 < bad["rtt_ms"] < 500, bad)
        self.assertTrue(0 < bad["snapshots"] < 0.95 * clean["snapshots"], (bad, clean))
