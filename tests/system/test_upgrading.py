"""What a host does before a server stops: `check-config`, and a drain with its deadline and its cancel."""

from pathlib import Path

from harness.admin import answer, send
from harness.case import BAD_INPUT, FAILURE, SystemTest
from harness.lan import entering
from harness.sandbox import BIN, ROOT
from harness.storage import ENDLESS, racers, start_match


class CheckConfig(SystemTest):
    def check(self, *flags, **variables):
        return self.box.start("mazerace-server", "check-config", *flags, variables=variables)

    def test_good_settings_pass_and_nothing_is_made_or_taken(self):
        self.check("--config", ROOT / "docker/mazerace.toml").succeed()
        self.assertFalse(self.box.data.exists())
        server = self.box.server()
        self.check("--bind", "127.0.0.1", "--port", server.port, "--http-port", server.http_port).succeed()

    def test_what_a_start_would_refuse(self):
        missing, conflicted = self.box.folder / "missing", self.box.folder / "conflicted.toml"
        conflicted.write_text("seats = 4\n<<<<<<< Updated upstream\nbots = 1\n=======\nbots = 2\n>>>>>>> Stashed\n")
        for flags, variables, cause in [
            (["--config", conflicted], {}, "line 2: this is a Git conflict marker"),
            (["--config", missing], {}, "missing"), (["--password-file", missing], {}, "--password-file"),
            (["--map", missing], {}, "missing"), (["--maps-dir", missing], {}, "--maps-dir"),
            (["--bots", 9], {}, "--seats"), ([], {"MAZERACE_SEATS": "0"}, "MAZERACE_SEATS"),
            (["--http-bind", "192.0.2.7"], {}, "--http-bind"), ([], {"AGONES_SDK_HTTP_PORT": "x"}, "AGONES"),
        ]:
            with self.subTest(cause):
                self.assert_complains(self.check(*flags, **variables), BAD_INPUT, cause)
        self.assertFalse(self.box.data.exists())


class Drains(SystemTest):
    def test_a_cancel_ends_the_wait_and_a_deadline_ends_an_endless_match(self):
        server = self.box.server(*ENDLESS)
        self.assertEqual(answer(self.box, "drain", "--cancel"), {"draining": False, "cancelled": False})
        start_match(self.box, server, "Ada")
        waiting = self.box.admin("drain", "--wait")
        waiting.first_line()
        server.process.logged("1800 s to end")
        self.assertEqual(answer(self.box, "drain", "--cancel"), {"draining": False, "cancelled": True})
        self.assert_complains(waiting, FAILURE, "cancelled")
        start_match(self.box, server, "Ben")

        self.box.admin("drain", "--deadline", 3600).succeed()
        self.box.admin("drain").succeed()
        self.box.admin("drain", "--deadline", 1, "--wait").succeed()
        self.assertEqual(server.process.finish(), 0)
        self.assertEqual(sum("1800 s" in line for line in server.process.err), 1, "a plain drain moved the deadline")
        self.assertCountEqual(racers(self.box.data / "server/mazerace.db"), ["Ada", "Ben"])

    def test_bad_deadlines(self):
        self.box.server()
        self.assert_complains(self.box.admin("drain", "--deadline", 86401), BAD_INPUT, "86400")
        self.assert_complains(self.box.admin("drain", "--cancel", "--wait"), BAD_INPUT, "--cancel")
        self.assertIn("86400", send(self.box, b'{"command":"drain","deadline":-1}\n')["error"])

    def test_process_one_lets_the_waiter_exit_first(self):
        alone = ["unshare", "--map-root-user", "--pid", "--mount-proc", "--kill-child"]
        if self.box.spawn(*alone, "true").finish() != 0:
            self.skipTest("this user may not make a process namespace")
        server = self.box.server(within=alone)
        pid = int(Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children").read_text())
        # As under docker exec, with a caller that is slow to exit.
        waiter = self.box.spawn(*entering(pid, "--pid", "--mount"), "sh", "-c", '"$@" && sleep 0.3', "sh",
                                BIN / "mazerace-server", "admin", "drain", "--wait")
        self.assertEqual(waiter.succeed()[-1], "The server has stopped.")
        self.assertEqual(server.process.finish(), 0)
