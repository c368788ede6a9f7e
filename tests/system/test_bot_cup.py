"""mazerace-bot --cup, against a real server."""

import json

from harness.case import BAD_INPUT, FAILURE, FAST, SHORT_MATCH, SystemTest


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
        self.box.admin("cup", "start").succeed()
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
