"""The server's log: its formats, and readers that stall or leave."""

import fcntl
import json
import os
import re
import signal

from harness.admin import answer, send
from harness.case import SHORT_MATCH, SystemTest

NAMES = ["<b>\"x'); --", '","level":"error', "\\\"}{} %s \u2028\n{"]
CLEAN_NAMES = [*NAMES[:2], '\\"}{} %s {']


class Formats(SystemTest):
    def log_with_odd_names(self, log_format):
        server = self.box.server("--log-format", log_format, "--min-players", 8)
        for room, name in enumerate(NAMES):
            self.box.bots(server.address, "--name", name, "--room", f"room{room}")
            server.process.logged(rf"\[room{room}\] .* joined")
        self.assertEqual(server.process.stop(), 0)
        return server.process.err

    def assert_whole(self, messages):
        self.assertEqual(re.findall(r'\] "(.*)" joined', "\n".join(messages)), CLEAN_NAMES)
        self.assertEqual(messages[-1], "stopped")

    def test_text(self):
        lines = self.log_with_odd_names("text")
        for line in lines:
            self.assertRegex(line, r"^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{3} (info|warning) ")
        self.assert_whole([line.split(" ", 3)[3] for line in lines])

    def test_json(self):
        lines = [json.loads(line, object_pairs_hook=list) for line in self.log_with_odd_names("json")]
        for line in lines:
            self.assertEqual([key for key, _ in line][:4], ["time", "level", "message", "event"])
            self.assertEqual(len(dict(line)), len(line))
            self.assertRegex(dict(line)["time"], r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$")
            self.assertIn(dict(line)["level"], ["info", "warning"])
        self.assert_whole([dict(line)["message"] for line in lines])
        self.assertEqual([line["player"] for line in map(dict, lines) if line["event"] == "joined"], CLEAN_NAMES)


class Events(SystemTest):
    def serve(self, *flags):
        self.server = self.box.server("--log-format", "json", *flags)

    def events(self):
        """Without what is only for people."""
        return [{key: value for key, value in json.loads(line).items() if key not in ("time", "level", "message")}
                for line in self.server.process.err]

    def logged(self, event, **fields):
        """Waits for that event with those fields, and gives its others."""
        wanted = {"event": event, **fields}
        line = self.server.process.wait_for(
            str(wanted), lambda: next((line for line in self.events() if wanted.items() <= line.items()), None))
        return {key: value for key, value in line.items() if key not in wanted}

    def bot(self, name, *flags):
        return self.box.bots(self.server.address, "--name", name, "--room", "den", *flags)

    def test_a_match_from_the_join_to_the_stored_result(self):
        self.serve(*SHORT_MATCH, "--seed", "demo", "--speed", 10)
        [report] = map(json.loads, self.bot("Ada", "--skill", "expert", "--json").succeed())
        ada = self.logged("joined", room="den", player="Ada")
        self.assertEqual(list(ada), ["identity"])
        self.assertEqual(self.logged("match_began"), {"room": "den", "match": 1, "mode": "race", "racers": 1})
        self.assertEqual(self.logged("match_ended"), {"room": "den", "match": 1, "ending": "finished", "floor": 1,
                                                      "winner": "Ada", "points": report["points"], "seed": "demo"})
        self.assertEqual(self.logged("match_saved"), {"match": 1, "match_id": report["match_id"]})
        self.assertEqual(self.logged("left", room="den", player="Ada"), ada)
        self.logged("listening", port=self.server.port, fingerprint=self.server.fingerprint)

        # The next run numbers its matches afresh, and the database goes on.
        self.assertEqual(self.server.process.stop(), 0)
        self.serve()
        self.bot("Ben", "--skill", "wander")
        self.logged("match_began")
        self.assertEqual(self.server.process.stop(), 0)
        self.assertEqual(self.logged("match_ended"), {"room": "den", "match": 1, "ending": "stopped", "floor": 1})
        self.assertEqual(self.logged("match_saved"), {"match": 1, "match_id": 2})
        self.assertEqual(self.events()[-1], {"event": "stopped"})

    def test_a_player_who_is_lost_and_comes_back(self):
        self.serve("--maze-size", 30)
        bot = self.bot("Ada", "--skill", "wander")
        self.logged("match_began")
        ada = self.logged("joined") | {"match": 1}
        os.kill(bot.pid, signal.SIGSTOP)
        try:
            self.assertEqual(self.logged("connection_lost"), ada)
        finally:
            os.kill(bot.pid, signal.SIGCONT)
        self.assertEqual(self.logged("rejoined"), ada)

    def test_refusals_spectators_and_an_admin(self):
        self.serve("--min-players", 8, "--password", "open-sesame", "--caster-token", "magic-lantern")
        self.bot("Eve", "--password", "a-bad-guess")
        self.assertEqual(list(self.logged("refused", player="Eve", code="wrong_password")), ["identity"])

        watcher = self.bot("Cy", "--password", "open-sesame", "--spectate", "--caster-token", "magic-lantern")
        cy = self.logged("spectator_joined", room="den", player="Cy")
        watcher.stop()
        self.assertEqual(self.logged("spectator_left", room="den", player="Cy"), cy)

        self.bot("Mal", "--password", "open-sesame")
        mal = self.logged("joined", room="den", player="Mal")
        self.assertEqual(answer(self.box, "ban", "Mal", "--reason", NAMES[1])["identity"], mal["identity"])
        self.assertEqual(self.logged("admin_banned", player="Mal", text=NAMES[1]), mal)
        self.assertEqual(self.logged("refused", room="den", player="Mal", code="banned"), mal)
        answer(self.box, "unban", "Mal")
        self.assertEqual(self.logged("admin_unbanned", player="Mal"), mal)
        self.assertNotRegex("\n".join(self.server.process.err), "open-sesame|magic-lantern|a-bad-guess")


class Readers(SystemTest):
    def setUp(self):
        super().setUp()
        pipe = self.box.folder / "log"
        os.mkfifo(pipe)
        self.log = self.box.enter_context(open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), encoding="utf-8"))
        os.set_blocking(self.log.fileno(), True)
        fcntl.fcntl(self.log, fcntl.F_SETPIPE_SZ, 4096)
        self.server = self.box.server(within=["sh", "-c", 'exec "$@" 2>"$0"', str(pipe)])

    def say(self, times):
        """Each takes a tick, and logs a line."""
        for _ in range(times):
            self.assertEqual(send(self.box, b'{"command":"say","text":"' + b"x" * 200 + b'"}\n')["players"], 0)

    def test_lines_that_nobody_reads_are_dropped_and_counted(self):
        self.say(4500)
        others = 0
        while not (dropped := re.search(r"warning dropped (\d+) log lines", line := next(self.log))):
            others += "an admin said" in line
        # A busy machine may add a line or two about stalls, and those may be dropped too.
        self.assertIn(others + int(dropped[1]), range(4500, 4550))
        answer(self.box, "say", "again")
        self.assertTrue(any("said: again" in line for line in self.log))

    def test_it_stops_though_nobody_reads(self):
        self.say(400)
        self.assertEqual(self.server.process.stop(), 0)

    def test_it_outlives_the_reader(self):
        self.log.close()
        self.say(10)
        self.assertEqual(self.server.process.stop(), 0)
