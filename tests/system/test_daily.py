"""The daily maze from the command line and over HTTP. Whole runs are in tests/scenario/DailyTest.cpp."""

import json
from datetime import datetime, timezone

from harness.case import BAD_INPUT, SystemTest
from harness.web import Page, Web


def today():
    return datetime.now(timezone.utc).date().isoformat()


class Daily(SystemTest):
    def test_sim_plays_the_three_floors_of_the_date_in_utc_in_any_time_zone(self):
        for zone in ["EAST-14", "WEST+12"]:
            before = today()
            sim = self.box.start("mazerace-tool", "sim", "--daily", "--items", "off", "--players", "expert",
                                 "--matches", 2, "--json", variables={"TZ": zone})
            first, second = map(json.loads, sim.succeed())
            self.assertIn(first["seed"], {f"daily-{before}", f"daily-{today()}"})
            self.assertEqual(len(first["floors"]), 3)
            self.assertEqual(first, second)

    def test_a_flag_that_contradicts_it_is_refused_with_the_cause(self):
        for flag, value, cause in [("--seed", "x", "from the date"), ("--floors", 5, "3 floors"),
                                   ("--items", "on", "without items"), ("--mode", "haunt", "is a race"),
                                   ("--time-limit", 9, "the same"), ("--map", "x.png", "the same")]:
            sim = self.box.start("mazerace-tool", "sim", "--daily", "--players", "easy", flag, value)
            self.assert_complains(sim, BAD_INPUT, "--daily", flag, cause)

    def test_a_server_shows_today_and_answers_for_any_date(self):
        web = Web(self.box.server().http_port)
        before = today()
        self.assertIn(web.get("/api/v1/daily").json["date"], {before, today()})
        self.assertEqual(web.get("/api/v1/daily?date=2024-02-29").json,
                         {"date": "2024-02-29", "seed": "daily-2024-02-29", "times": []})
        for date in ["2023-02-29", "2024-2-9", "", "yesterday!"]:
            self.assertEqual(web.ask(f"/api/v1/daily?date={date}").status, 400)
        self.assertIn("Nobody has finished it yet.", Page(web.get("/").body).texts)
