"""The server's log: its formats, and readers that stall or leave."""

import fcntl
import json
import os
import re

from harness.admin import answer, send
from harness.case import SystemTest

NAMES = ["<b>\"x'); --", '","level":"error', "\\\"}{} %s \u2028\n{"]


class Formats(SystemTest):
    def log_with_odd_names(self, log_format):
        server = self.box.server("--log-format", log_format, "--min-players", 8)
        for room, name in enumerate(NAMES):
            self.box.bots(server.address, "--name", name, "--room", f"room{room}")
            server.process.logged(rf"\[room{room}\] .* joined")
        self.assertEqual(server.process.stop(), 0)
        return server.process.err

    def assert_whole(self, messages):
        self.assertEqual(re.findall(r'\] "(.*)" joined', "\n".join(messages)), [*NAMES[:2], '\\"}{} %s {'])
        self.assertEqual(messages[-1], "stopped")

    def test_text(self):
        lines = self.log_with_odd_names("text")
        for line in lines:
            self.assertRegex(line, r"^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{3} (info|warning) ")
        self.assert_whole([line.split(" ", 3)[3] for line in lines])

    def test_json(self):
        lines = [json.loads(line, object_pairs_hook=list) for line in self.log_with_odd_names("json")]
        for line in lines:
            self.assertEqual([key for key, _ in line], ["time", "level", "message"])
            self.assertRegex(dict(line)["time"], r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$")
            self.assertIn(dict(line)["level"], ["info", "warning"])
        self.assert_whole([dict(line)["message"] for line in lines])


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
