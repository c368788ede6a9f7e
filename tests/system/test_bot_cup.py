"""mazerace-bot --cup, against a real server."""

import json

from harness.admin import answer
from harness.case import BAD_INPUT, FAILURE, FAST, SHORT_MATCH, SystemTest
from harness.web import Web
from harness.webhook import stand_in


def cup_events(bots):
    return [event for event in map(json.loads, bots.out) if event["event"] == "cup"]


def await_sign_ups(bots, count):
    def entered():
        return {event["bot"] for event in cup_events(bots) if event["entered"] and event["stage"] == "signing_up"}

    bots.wait_for("the sign-ups", lambda: len(entered()) == count or None)


class Entering(SystemTest):
    def test_bots_wait_for_a_cup_race_it_and_stop_when_it_has_ended(self):
        server = self.box.server(*SHORT_MATCH, *FAST)
        bots = self.box.bots(server.address, "--cup", "--count", 4, "--skill", "expert", "--events")
        self.box.admin("cup", "open", "Friday", "--heat-size", 2, "--advance", 1).succeed()
        await_sign_ups(bots, 4)
        self.assertIn("is being drawn", self.box.admin("cup", "start").succeed()[0])
        events = [json.loads(line) for line in bots.succeed()]

        ends = [event for event in cup_events(bots) if event["stage"] == "ended"]
        self.assertEqual(sorted(event["room"] == "Cup final" for event in ends), [False, False, True, True])
        self.assertIn((1, "won"), [(event["rank"], event["outcome"]) for event in ends])
        self.assertEqual(sum(event["event"] == "match_ended" and "place" in event for event in events), 6)

    def test_a_cancelled_cup_fails_its_bots_but_not_those_who_come_for_the_next(self):
        server = self.box.server()
        for name in "First", "Second":
            bots = self.box.bots(server.address, "--cup", "--events")
            if name == "Second":
                bots.wait_for("the old table", lambda: next(iter(cup_events(bots)), None))
            self.box.admin("cup", "open", name).succeed()
            await_sign_ups(bots, 1)
            self.box.admin("cup", "cancel", "--reason", "rain").succeed()
            self.assert_complains(bots, FAILURE, f'"{name}" was cancelled: rain')

    def test_a_scenario_can_expect_a_cup(self):
        server = self.box.server()
        self.box.admin("cup", "open", "Friday").succeed()
        script = self.box.folder / "cup.scenario"
        script.write_text("mazerace-scenario 1\nbot Ada\nAda join\n"
                          "expect Ada cup stage signing_up entered false\nexpect Ada joined\n")
        self.box.bots(server.address, "--script", script).succeed()

    def test_the_flag_picks_the_room_and_the_end(self):
        for flags in ["--room", "den"], ["--matches", 2], ["--duration", 5], ["--spectate"]:
            self.assert_complains(self.box.bots("127.0.0.1", "--cup", *flags), BAD_INPUT, "--cup")


class WholeCup(SystemTest):
    def test_24_bots_with_a_no_show_a_drop_out_and_a_reload(self):
        url, posts = stand_in(self.box)
        file = self.box.folder / "server.toml"
        file.write_text('[[cup]]\nname = "Friday"\nfloors = 2\nmaze_size = 7\ncheck_in_seconds = 3\n')
        server = self.box.server("--config", file, "--speed", 4, "--webhook", url)
        answer(self.box, "cup", "open", "Friday")
        field = self.box.bots(server.address, "--cup", "--count", 22, "--skill", "expert", "--events")
        absent, quitter = (self.box.bots(server.address, "--cup", "--name", name, "--skill", "wander", "--events")
                           for name in ("Absent", "Quitter"))
        for bots, count in (field, 22), (absent, 1), (quitter, 1):
            await_sign_ups(bots, count)
        absent.stop()
        answer(self.box, "cup", "start")
        quitter.wait_for("the race", lambda: any('"race_began"' in line for line in quitter.out) or None)
        quitter.stop()
        file.write_text('name = "Renamed"\nmode = "haunt"\nseats = 2\n')
        answer(self.box, "reload")
        field.succeed()

        while (post := posts.get(timeout=90))["event"] != "cup_ended":
            pass
        web = Web(server.http_port)
        cup = web.get("/api/v1/cups/1").json
        self.assertEqual(post["cup"], cup)
        heats, [final] = ([web.get(f"/api/v1/matches/{heat['match']}").json for heat in each["heats"]]
                          for each in cup["rounds"])
        maze_seed = cup["rounds"][0]["maze_seed"]
        self.assertEqual([(heat["mode"], heat["seed"]) for heat in heats], [("race", maze_seed)] * 3)

        seeds = {row["name"]: row["seed"] for row in cup["table"]}

        def best_first(match):
            stayers = [player for player in match["players"] if player["name"] != "Quitter"]
            return [each["name"] for each in sorted(stayers, key=lambda each: (each["place"], seeds[each["name"]]))]

        table = [row["name"] for row in cup["table"]]
        self.assertCountEqual(best_first(final), [name for heat in heats for name in best_first(heat)[:2]])
        self.assertEqual(table[:6], best_first(final))
        self.assertCountEqual(table[6:22], [name for heat in heats for name in best_first(heat)[2:]])
        self.assertEqual([(row["rank"], row["name"], row["outcome"]) for row in cup["table"][22:]],
                         [(23, "Quitter", "dropped_out"), (24, "Absent", "no_show")])
        self.assertEqual([row["name"] for row in answer(self.box, "cup")["table"]], table)
        self.assertIn("Quitter", web.get("/").body.decode())
