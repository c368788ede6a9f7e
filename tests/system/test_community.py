"""Running a community: moderation by the admin commands, the host's rooms, live settings, and the webhook."""

import json
import os
import signal
import tomllib

from harness.admin import answer
from harness.case import BAD_INPUT, FAILURE, FAST, SHORT_MATCH, SystemTest
from harness.web import Web
from harness.webhook import stand_in

CORRIDOR = "#######\n#S...E#\n#######\n"
TABLES = """motd = "Welcome"
[[room]]
name = "Heat A"
min_players = 4
rotation = [{ floors = 1, maze_size = 5 }, { mode = "haunt" }]

[[cup]]
name = "Friday cup"
heat_size = 4
"""


def configured(box, text):
    path = box.folder / "server.toml"
    path.write_text(text)
    return path


def visitor(box, server, name, *flags, key=None):
    return box.bots(server.address, "--name", name, "--identity", box.folder / f"{key or name}.key", "--events", *flags)


def event(bot, name):
    return bot.wait_for(name, lambda: next((each for each in map(json.loads, bot.out) if each["event"] == name), None))


class Tracing(SystemTest):
    def test_someone_who_has_left_is_found_and_banned_even_after_a_restart(self):
        server = self.box.server("--min-players", 8)
        script = self.box.folder / "rude.scenario"
        script.write_text('mazerace-scenario 1\nbot Mal\nMal join\nMal say "rude words"\nexpect Mal chat\n')
        self.box.bots(server.address, "--script", script).succeed()
        identity = server.process.logged(r'"Mal" joined, with identity (\w+)')[1]
        server.process.stop()
        server = self.box.server("--min-players", 8)

        for word in "mal", identity[:6], "127.0.0.1":
            found = answer(self.box, "whois", word)
            self.assertEqual([found[key] for key in ("identity", "names", "addresses", "connected")],
                             [identity, ["Mal"], ["127.0.0.1"], False])
            self.assertEqual([line["text"] for line in found["chat"]], ["rude words"])
        for path in "/", "/api/v1/status", "/api/v1/matches", "/metrics":
            self.assertNotIn("rude", Web(server.http_port).get(path).body.decode())

        ban = answer(self.box, "ban", "--address", "Mal", "--for", "2h", "--reason", "Abuse")
        self.assertEqual([ban["address"], ban["until"] - ban["since"]], ["127.0.0.1", 7200])
        refused = visitor(self.box, server, "New")
        self.assertEqual(refused.finish(), FAILURE)
        self.assertRegex(refused.err[-1], r"your address is banned from this server until [-\d]+ [:\d]+ UTC: Abuse")
        answer(self.box, "unban", "Mal")
        self.assertEqual(answer(self.box, "ban", "Mal")["identity"], identity)
        self.assertEqual([(act["act"], act["by"], act["target"]) for act in answer(self.box, "history")["acts"]],
                         [("ban", None, identity), ("unban-address", None, ""), ("ban-address", None, "")])

    def test_a_name_that_two_have_used_is_never_guessed(self):
        server = self.box.server("--min-players", 8)
        for key in "one", "two":
            bot = visitor(self.box, server, "Ada", key=key)
            event(bot, "joined")
            bot.stop()
        server.process.stop()
        self.box.server()
        for command in "whois", "ban", "mute":
            self.assert_complains(self.box.admin(command, "Ada"), FAILURE, "could be any of 2")
        self.assertEqual(answer(self.box, "bans") | answer(self.box, "mutes"), {"bans": [], "mutes": []})

    def test_a_mute_outlives_a_restart_until_it_is_lifted(self):
        server = self.box.server("--min-players", 8)
        bot = visitor(self.box, server, "Mal")
        event(bot, "joined")
        answer(self.box, "mute", "Mal", "--reason", "Spam")
        self.assertEqual(event(bot, "chat")["text"], "You are muted for good: Spam")
        server.process.stop()
        self.box.server()
        self.assertEqual(answer(self.box, "whois", "Mal")["mute"]["reason"], "Spam")
        self.assertRegex(self.box.admin("mutes").succeed()[1], "Mal .* Spam$")
        answer(self.box, "unmute", "Mal")
        self.assertIsNone(answer(self.box, "whois", "Mal")["mute"])
        self.assert_complains(self.box.admin("unmute", "Mal"), FAILURE, "no mute")
        for span in "5", "0m", "1y", "9999w":
            self.assert_complains(self.box.admin("mute", "Mal", "--for", span), BAD_INPUT, "30m")


class Tables(SystemTest):
    def test_they_are_printed_as_they_were_read(self):
        file = configured(self.box, TABLES)
        printed = self.box.start("mazerace-server", "--print-config", "--config", file).succeed()
        for key in "room", "cup":
            self.assertEqual(tomllib.loads("\n".join(printed))[key], tomllib.loads(TABLES)[key])

    def test_a_fault_names_its_line_and_its_cause(self):
        room = '[[room]]\nname = "A"\n'
        for text, *named in [
            ("[[room]]\nseats = 2", "line 1", "needs a name"),
            (room + '[[room]]\nname = "a"', "line 3", "already called"),
            (room + "password = 'x'", "line 3", "not a key of the table"),
            (room + "seats = 2\nbots = 3", "line 4", "more than"),
            (room + "map = 'nowhere'", "line 3", "not one of the maps"),
            (room + "rotation = ['race']", "line 3", "list of tables"),
            (room + "rotation = [{mode = 'chess'}]", "line 3", "not one of"),
            (room + "mode = 'spelunk'\ngenerator = 'cavern'", "line 1", "makes its own maze"),
            ("[room]\nname = 'A'", "line 1", "[[room]]"),
            ("[[rooms]]\nname = 'A'", "line 1", "nearest is room"),
            ("[[cup]]\nname = 'A'\nschedule = 'friday'", "line 3", "19:00"),
            ("[[cup]]\nname = 'A'\nseed = 'x'", "line 3", "not a key"),
            ("[[cup]]\nname = 'A'\nheat_size = 4\nadvance = 3", "line 1", "at most 2 can advance"),
            ("".join(f'[[room]]\nname = "{number}"\n' for number in range(65)), "line 129", "at most 64"),
        ]:
            with self.subTest(text[:80]):
                check = self.box.start("mazerace-server", "check-config", "--config", configured(self.box, text))
                self.assert_complains(check, BAD_INPUT, *named)


class Reloading(SystemTest):
    def test_a_reload_applies_what_it_can_and_a_bad_file_changes_nothing(self):
        file = configured(self.box, TABLES)
        server = self.box.server("--config", file, *FAST, "--seats", 6)
        bot = visitor(self.box, server, "Ada", "--room", "Heat A", "--matches", 2)
        self.assertEqual(event(bot, "chat")["text"], "Welcome")

        def rooms():
            return [room["name"] for room in Web(server.http_port).get("/api/v1/status").json["rooms"]]

        added = TABLES + '[[room]]\nname = "Mapped"\nmap = "Corridor"\n'
        configured(self.box, 'name = "Renamed"\nthreads = 2\nseats = 5\n' + added)
        self.assert_complains(self.box.admin("reload"), FAILURE, "nothing was changed", "line 15", "corridor")
        self.assertEqual([answer(self.box, "status")["name"], rooms()], ["Mazerace", ["Heat A"]])

        (self.box.data / "server/maps").mkdir()
        (self.box.data / "server/maps/corridor.txt").write_text(CORRIDOR)
        reloaded = answer(self.box, "reload")
        self.assertEqual(reloaded["needs_restart"], ["threads"])
        self.assertRegex(reloaded["warnings"][-1], "line 3: seats has no effect, since --seats overrides it")
        self.assertEqual([answer(self.box, "status")["name"], rooms()], ["Renamed", ["Heat A", "Mapped"]])

        self.assertEqual(answer(self.box, "start", "heat a"), {"room": "Heat A", "started": True})
        event(bot, "match_ended")
        configured(self.box, TABLES.replace("min_players = 4", "time_limit = 2"))
        server.process.err.clear()
        os.kill(server.process.pid, signal.SIGHUP)
        server.process.logged("reloaded the settings and maps$")
        bot.succeed()
        self.assertEqual(rooms(), ["Heat A"])

    def test_a_config_that_came_through_a_pipe_keeps_its_password(self):
        server = self.box.server(within=["bash", "-c", 'exec "$@" --config <(echo password = \\"x\\")', "-"])
        self.assert_complains(self.box.admin("reload"), FAILURE, "cannot be read again")
        self.assertTrue(Web(server.http_port).get("/api/v1/status").json["needs_password"])


class Posting(SystemTest):
    def test_a_match_is_posted_and_the_url_stays_secret(self):
        url, posts = stand_in(self.box)
        server = self.box.server(*SHORT_MATCH, *FAST, variables={"MAZERACE_WEBHOOK": url})
        visitor(self.box, server, "@everyone", "--matches", 1, key="all").succeed()
        post = posts.get(timeout=90)
        self.assertEqual(post["match"], Web(server.http_port).matches(1)[0])
        self.assertEqual([post["event"], post["allowed_mentions"]], ["match_ended", {"parse": []}])
        for text in post["content"], post["text"]:
            self.assertIn("1. @\u200beveryone:", text)

        shown = self.box.start("mazerace-server", "--print-config", "--webhook", url).succeed()
        refused = self.box.start("mazerace-server", "check-config", "--webhook", "http://chat.example/hook/t0ken")
        self.assert_complains(refused, BAD_INPUT, "--webhook", "https")
        server.process.stop()
        self.assertNotIn("t0ken", "".join(shown + refused.err + server.process.err + server.process.out))
