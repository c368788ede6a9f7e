"""`mazerace-server admin` and `healthcheck`, against a running server."""

import json
import os
import re
import shutil
import signal
import sqlite3
import stat
from contextlib import closing

from harness.admin import answer, connect, send
from harness.case import BAD_INPUT, FAILURE, SHORT_MATCH, SystemTest
from harness.sandbox import BIN

NOBODY_STARTS = ["--min-players", 8]


def join(box, server, name, room):
    """Gives a bot that stays, and its identity."""
    bot = box.bots(server.address, "--name", name, "--room", room, "--skill", "wander")
    return bot, server.process.logged(rf'\[{room}\] "{re.escape(name)}" joined, with identity (\w+)')[1]


def names(box):
    return sorted(player["name"] for player in answer(box, "players")["players"])


class Finding(SystemTest):
    def test_by_flag_variable_or_file_however_long_the_path(self):
        folder = self.box.folder / ("long" * 30) / ("path" * 30)
        file = self.box.folder / "mazerace.toml"
        file.write_text(f'data_dir = "{folder.relative_to(self.box.folder)}"\npassword_file = "only-the-server"')
        server = self.box.server("--data-dir", folder)
        self.assertEqual(stat.S_IMODE((folder / "admin.sock").stat().st_mode), 0o600)
        for words, variables in [
            (["--data-dir", folder, "status"], {}),
            (["status", "--config", file], {}),
            (["status"], {"MAZERACE_DATA_DIR": str(folder)}),
            (["status"], {"MAZERACE_CONFIG": str(file)}),
        ]:
            [line] = self.box.start("mazerace-server", "admin", *words, "--json", variables=variables).succeed()
            self.assertEqual([json.loads(line)[key] for key in ("port", "http_port")], [server.port, server.http_port])
        self.assert_complains(self.box.admin("status"), FAILURE, "no server is running", str(self.box.data))

    def test_a_second_server_is_refused_until_the_first_is_killed(self):
        first = self.box.server("--name", "First")
        for port, cause in (0, f"another server is running in {self.box.data}"), (first.port, "already in use"):
            second = self.box.start("mazerace-server", "--bind", "127.0.0.1", "--port", port, "--http-port", 0)
            self.assert_complains(second, FAILURE, cause)
        self.assertEqual(answer(self.box, "status")["name"], "First")

        first.process.stop(signal.SIGKILL)
        self.assertTrue((self.box.data / "server/admin.sock").is_socket())
        self.assert_complains(self.box.admin("status"), FAILURE, "no server is running")
        self.box.server("--name", "Second")
        self.assertEqual(answer(self.box, "status")["name"], "Second")

    def test_commands_that_lack_something(self):
        for words, named in [([], "players"), (["kick"], "PLAYER"), (["ban"], "--address"), (["backup"], "PATH"),
                             (["ban", "Ada", "--address", "192.0.2.7"], "either"), (["say"], "empty"),
                             (["say", "a" * 201], "200"), (["kick", "Ada", "Lovelace"], "quotes")]:
            with self.subTest(words):
                self.assert_complains(self.box.admin(*words), BAD_INPUT, named)


class Players(SystemTest):
    def test_lists_and_chat(self):
        server = self.box.server(*NOBODY_STARTS)
        self.assertEqual(self.box.admin("players").succeed(), ["Nobody is connected."])
        _, identity = join(self.box, server, "Zoë", "hall")
        [player] = answer(self.box, "players")["players"]
        self.assertEqual([player[key] for key in ("name", "identity", "room", "bot")], ["Zoë", identity, "hall", True])
        heading, row = self.box.admin("players").succeed()
        self.assertEqual(row.split()[:4], ["Zoë", identity, player["address"], "hall"])
        self.assertEqual(heading.index("ADDRESS"), row.index("127.0.0.1:"))
        self.assertRegex("\n".join(self.box.admin("status").succeed()), r"(?m)^draining +no$")
        self.assertEqual(answer(self.box, "say", "[a,b]", "status", "at noon"),
                         {"text": "[a,b] status at noon", "players": 1})

    def test_a_kick_goes_by_identity_and_never_guesses(self):
        server = self.box.server(*NOBODY_STARTS)
        first, first_identity = join(self.box, server, "Ada", "one")
        second, second_identity = join(self.box, server, "Ada", "two")
        join(self.box, server, "status", "two")
        self.assert_complains(self.box.admin("kick", "ada"), FAILURE, first_identity, second_identity)
        self.assert_complains(self.box.admin("kick", "Bob"), FAILURE, '"Bob"')
        self.assertEqual(names(self.box), ["Ada", "Ada", "status"])

        self.assertEqual(answer(self.box, "kick", first_identity[:12].upper(), "--reason", "Be kind"),
                         {"identity": first_identity, "name": "Ada", "disconnected": 1})
        self.assert_complains(first, FAILURE, "removed you: Be kind")
        self.assertEqual(answer(self.box, "kick", "status")["name"], "status")
        self.assertEqual(names(self.box), ["Ada"])
        self.assertIn(second_identity, self.box.admin("kick", "ADA").succeed()[0])
        self.assert_complains(second, FAILURE, "removed you")
        self.assertEqual(answer(self.box, "bans"), {"bans": []})


class Bans(SystemTest):
    def test_a_ban_spares_the_address_and_outlasts_a_restart(self):
        server = self.box.server(*NOBODY_STARTS)
        name = "<b>\"x'); --"
        banned, identity = join(self.box, server, name, "hall")
        join(self.box, server, "Bob", "hall")
        self.assertEqual(answer(self.box, "ban", name, "--reason", "Spam")["disconnected"], 1)
        self.assert_complains(banned, FAILURE, "you are banned")
        join(self.box, server, "Cy", "hall")
        self.assertEqual(names(self.box), ["Bob", "Cy"])

        server.process.stop(signal.SIGKILL)
        self.box.server()
        [ban] = answer(self.box, "bans")["bans"]
        self.assertEqual([ban["identity"], ban["name"], ban["reason"]], [identity, name, "Spam"])
        self.assertRegex(self.box.admin("bans").succeed()[1], rf"^{identity}  {re.escape(name)}  20.* UTC  Spam$")
        self.assertEqual(answer(self.box, "unban", name)["identity"], identity)
        self.assertEqual(answer(self.box, "bans"), {"bans": []})

    def test_an_address_is_banned_only_when_asked_for(self):
        server = self.box.server(*NOBODY_STARTS)
        bots = [join(self.box, server, name, "hall")[0] for name in ("Ada", "Bob")]
        self.assert_complains(self.box.admin("ban", "127.0.0.1"), FAILURE, "--address")
        ban = answer(self.box, "ban", "--address", "Ada")
        self.assertEqual([ban["address"], ban["name"], ban["disconnected"]], ["127.0.0.1", "Ada", 2])
        for bot in bots:
            self.assert_complains(bot, FAILURE, "address is banned")

        server.process.stop()
        server = self.box.server(*NOBODY_STARTS)
        self.assert_complains(self.box.bots(server.address), FAILURE, "address is banned")
        self.box.admin("unban", "--address", "127.0.0.1").succeed()
        join(self.box, server, "Cy", "hall")

    def test_bans_on_those_who_are_not_there(self):
        self.box.server("--ban", "c" * 32)
        for identity in "abcd" + "0" * 28, "ABCD" + "1" * 28:
            self.assertEqual(answer(self.box, "ban", identity)["identity"], identity.lower())
        self.assertEqual(answer(self.box, "ban", "--address", "[2001:db8:0:1::7]:99")["address"], "2001:db8:0:1::/64")
        self.assert_complains(self.box.admin("unban", "abc"), FAILURE, "no ban")
        self.assert_complains(self.box.admin("unban", "abcd"), FAILURE, "any of 2")
        self.assert_complains(self.box.admin("unban", "cccc"), FAILURE, "configuration")
        self.box.admin("unban", "abcd1").succeed()
        self.box.admin("unban", "2001:db8:0:1::/64").succeed()
        self.assertEqual([(ban["identity"], ban["configured"]) for ban in answer(self.box, "bans")["bans"]],
                         [("abcd" + "0" * 28, False), ("c" * 32, True)])


class Draining(SystemTest):
    def test_a_running_match_ends_and_is_saved_first(self):
        server = self.box.server(*SHORT_MATCH, "--speed", 3, "--seed", "demo", port=self.box.reusable_port())
        racer = self.box.bots(server.address, "--skill", "expert", "--json")
        server.process.logged("match 1 started")
        lines = [json.loads(line) for line in self.box.admin("drain", "--wait", "--json").succeed()]
        self.assertEqual(lines, [{"draining": True, "matches_running": 1}, {"stopped": True}])
        self.box.server(port=server.port)
        self.assertEqual(server.process.finish(), 0)
        self.assertEqual(json.loads(racer.succeed()[0])["floors_finished"], 1)

        copy = answer(self.box, "backup", self.box.folder / "copy.db")["path"]
        with closing(sqlite3.connect(copy)) as database:
            self.assertEqual(database.execute("SELECT seed FROM matches").fetchall(), [("demo",)])

    def test_a_wait_fails_if_the_server_dies_instead(self):
        server = self.box.server("--floors", 0, "--time-limit", 3600)
        self.box.bots(server.address, "--skill", "wander")
        server.process.logged("match 1 started")
        waiting = self.box.admin("drain", "--wait")
        self.assertEqual(waiting.first_line(), "Draining, with 1 match still running.")
        server.process.stop(signal.SIGKILL)
        self.assert_complains(waiting, FAILURE, "without saying")

    def test_an_idle_server_answers_before_it_goes(self):
        server = self.box.server()
        self.assertEqual(answer(self.box, "drain"), {"draining": True, "matches_running": 0})
        self.assertEqual(server.process.finish(), 0)


class Backups(SystemTest):
    def test_a_copy_made_during_play_can_be_restored_and_is_never_overwritten(self):
        self.assert_complains(self.box.admin("backup", self.box.folder / "none.db"), FAILURE, "mazerace.db")
        server = self.box.server()
        self.box.bots(server.address, "--skill", "wander")
        server.process.logged("match 1 started")
        self.box.admin("ban", "a" * 32).succeed()

        command = ["env", "-C", self.box.folder, BIN / "mazerace-server", "admin", "backup", "restored/mazerace.db"]
        self.box.run(*command)
        copy = self.box.folder / "restored/mazerace.db"
        content = copy.read_bytes()
        self.box.admin("unban", "aaaa").succeed()
        self.assert_complains(self.box.spawn(*command), FAILURE, "already exists")
        self.assertEqual(copy.read_bytes(), content)

        shutil.copy(self.box.data / "server/server.key", copy.parent)
        self.box.server("--data-dir", copy.parent)
        self.assertEqual(answer(self.box, "bans", "--data-dir", copy.parent)["bans"][0]["identity"], "a" * 32)


class BadCallers(SystemTest):
    def test_bad_requests_are_refused(self):
        self.box.server()
        for request, cause in [(b"hello\n", "JSON"), (b"[]\n", "JSON"), (b'{"command":7}\n', "JSON"),
                               (b'{"command":"dance"}\n', "no such command"), (b"x" * 9000, "8192 bytes"),
                               (b'{"command":"status","version":2}\n', "version"),
                               (b"[" * 4000 + b"]" * 4000 + b"\n", "nested"),
                               (b'{"command":"say","text":"' + b"a" * 201 + b'"}\n', "200 characters")]:
            with self.subTest(request[:40]):
                self.assertIn(cause, send(self.box, request)["error"])

    def test_stuck_callers_hold_up_nobody_and_are_sent_away(self):
        server = self.box.server(*NOBODY_STARTS)
        stuck = [self.box.enter_context(connect(self.box)) for _ in range(20)]
        join(self.box, server, "Ada", "hall")
        self.assertEqual(names(self.box), ["Ada"])
        for caller in stuck:
            with caller.makefile() as lines:
                self.assertIn("did not come in time", lines.read())


class Health(SystemTest):
    def check(self, *flags, **variables):
        return self.box.start("mazerace-server", "healthcheck", *flags, variables=variables)

    def test_running_frozen_and_gone(self):
        variables = {"MAZERACE_DATA_DIR": str(self.box.folder / "state"), "MAZERACE_HTTP_PORT": "0"}
        server = self.box.server(variables=variables)
        self.assertEqual(self.check(**variables).succeed(), [])
        self.check("--port", server.port, "--data-dir", self.box.folder / "state").succeed()
        self.check("--http-port", server.http_port).succeed()

        os.kill(server.process.pid, signal.SIGSTOP)
        try:
            os.waitid(os.P_PID, server.process.pid, os.WSTOPPED)
            for check in [self.check(**variables), self.check("--http-port", server.http_port)]:
                self.assert_complains(check, FAILURE, "no answer")
        finally:
            os.kill(server.process.pid, signal.SIGCONT)
        server.process.stop()
        self.assert_complains(self.check(**variables), FAILURE, "no server is running")
