"""`mazerace-bot --events` and `--identity`."""

import json
import signal
import stat

from harness.case import BAD_INPUT, FAILURE, FAST, SHORT_MATCH, SystemTest

FLOOR = ["floor_began", "race_began", "finished", "floor_ended"]


def events_of(process):
    return [event for event in map(json.loads, list(process.out)) if event["event"] != "room_changed"]


def awaited(process, name):
    return process.wait_for(name, lambda: next((each for each in events_of(process) if each["event"] == name), None))


class Events(SystemTest):
    def test_racers_and_a_spectator_are_told_the_same_match(self):
        server = self.box.server(*FAST, "--floors", 2, "--maze-size", 5, "--seed", "demo", "--min-players", 2)
        spectator = self.box.bots(server.address, "--spectate", "--events")
        awaited(spectator, "joined")
        self.box.admin("say", "Good luck").succeed()
        racers = self.box.bots(server.address, "--skill", "expert,expert", "--events")
        racers.succeed()
        spectator.succeed()

        seen = events_of(spectator)
        self.assertLessEqual({"event": "chat", "bot": "Bot", "from": "", "text": "Good luck"}.items(), seen[1].items())
        for name in "Bot 1", "Bot 2":
            own = [event for event in events_of(racers) if event["bot"] == name]
            self.assertEqual([event["event"] for event in own],
                             ["joined", "match_began", *FLOOR, *FLOOR, "match_ended", "match_saved", "disconnected"])
            self.assertEqual([event["tick"] for event in own], sorted(event["tick"] for event in own))
            self.assertEqual((own[0]["resumed"], own[0]["speed"], own[-1]["reason"]), (False, 10, "left"))
            for kind, field in ("finished", "seconds"), ("floor_ended", "results"), ("match_ended", "results"):
                self.assertEqual([each[field] for each in own if each["event"] == kind],
                                 [each[field] for each in seen
                                  if each["event"] == kind and each.get("player", name) == name])

    def test_a_refusal_has_a_code(self):
        server = self.box.server("--password", "sesame", "--seats", 2, "--min-players", 2, "--spectate", "casters")
        right = ["--password", "sesame", "--room", "hall"]
        seated = self.box.bots(server.address, *right, "--count", 2, "--skill", "wander", "--events")
        awaited(seated, "match_began")
        for flags, code in ([], "wrong_password"), (right, "full"), ([*right, "--spectate"], "casters_only"):
            bot = self.box.bots(server.address, *flags, "--events")
            self.assertEqual(bot.finish(), FAILURE)
            self.assertEqual([(each["event"], each.get("code"), each.get("reason")) for each in events_of(bot)],
                             [("refused", code, None), ("disconnected", None, "refused")])
        self.box.admin("kick", "Bot 1").succeed()
        self.assertEqual(awaited(seated, "refused")["code"], "kicked")

        bot = self.box.bots(server.address, "--fingerprint", "a" * 32, "--events")
        self.assertEqual((bot.finish(), [each["reason"] for each in events_of(bot)]), (FAILURE, ["wrong_key"]))


class Identity(SystemTest):
    def test_a_bot_that_is_killed_comes_back_as_the_same_player(self):
        server = self.box.server("--time-limit", 3600, "--maze-size", 30)
        file = self.box.folder / "keys/bot.key"
        flags = ["--identity", file, "--skill", "wander", "--events"]
        first = self.box.bots(server.address, *flags)
        awaited(first, "floor_began")
        first.stop(signal.SIGKILL)
        self.assertEqual(stat.S_IMODE(file.stat().st_mode), 0o600)

        joined = awaited(self.box.bots(server.address, *flags), "joined")
        self.assertEqual((joined["resumed"], joined["identity"]), (True, awaited(first, "joined")["identity"]))
        server.process.logged(f'"Bot" joined, with identity {joined["identity"]}')

    def test_a_match_that_ended_while_it_was_away_is_not_counted_as_its_run(self):
        server = self.box.server(*SHORT_MATCH, "--speed", 4, "--time-limit", 1)
        flags = ["--identity", self.box.folder / "bot.key", "--events"]
        first = self.box.bots(server.address, *flags)
        awaited(first, "floor_began")
        first.stop(signal.SIGKILL)
        server.process.logged("match 1 saved")
        *events, report = map(json.loads, self.box.bots(server.address, *flags, "--json").succeed())
        self.assertEqual([each["match"] for each in events if each["event"] == "match_ended"], [1, 2])
        self.assertEqual((report["match_id"], report["floors_raced"]), (2, 1))

    def test_each_of_several_bots_has_an_identity_of_its_own_that_lasts(self):
        server = self.box.server(*SHORT_MATCH, *FAST, "--time-limit", 1)

        def identities(count, file):
            run = self.box.bots(server.address, "--count", count, "--identity", self.box.folder / file, "--json")
            return [json.loads(line)["identity"] for line in run.succeed()]

        three = identities(3, "a.key")
        self.assertEqual(identities(2, "a.key"), three[:2])
        self.assertEqual(len({*three, *identities(2, "b.key")}), 5)

    def test_bad_flags_and_a_damaged_key_are_refused(self):
        address = f"127.0.0.1:{self.box.silent_port()}"
        file = self.box.folder / "bot.key"
        file.write_text("a shopping list")
        self.assert_complains(self.box.bots(address, "--identity", file), BAD_INPUT, str(file))
        self.assertEqual(file.read_text(), "a shopping list")
        for flags, named in [(["--skill", "expert,slow"], '"slow"'), (["--skill", "expert,"], "--skill"),
                             (["--skill", "easy,expert", "--count", 1], "--count")]:
            self.assert_complains(self.box.bots(address, *flags), BAD_INPUT, named)
