"""Who the server lets in, and how it starts and stops."""

import json
import os
import re
import signal
import socket
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

from harness.admin import connect
from harness.case import BAD_INPUT, FAILURE, SystemTest
from harness.sandbox import BIN

ON_LOOPBACK = ["--bind", "127.0.0.1", "--port", 0, "--http-port", 0]


class Starting(SystemTest):
    def test_a_port_in_use(self):
        port = self.box.silent_port()
        server = self.box.start("mazerace-server", "--bind", "127.0.0.1", "--port", port, "--http-port", 0)
        self.assert_complains(server, FAILURE, str(port), "already in use")
        self.assertEqual(server.out, [])

    def test_an_http_port_in_use(self):
        port = self.box.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        server = self.box.start("mazerace-server", "--bind", "127.0.0.1", "--port", 0, "--http-port", port)
        self.assert_complains(server, FAILURE, str(port), "already in use")

    def test_a_data_folder_that_cannot_be_written(self):
        folder = self.box.folder / "locked"
        folder.mkdir(0o555)
        self.box.folder.chmod(0o755)
        user = os.geteuid() or 54321
        become = [] if os.geteuid() else ["setpriv", f"--reuid={user}", f"--regid={user}", "--clear-groups"]
        # By a relative path, since that user may not be allowed through the folders above the program.
        server = self.box.spawn("env", "-C", BIN, *become, "./mazerace-server", *ON_LOOPBACK, "--data-dir", folder)
        self.assert_complains(server, FAILURE, str(folder), f"user id {user}")

    def test_a_newer_database_is_left_untouched(self):
        self.box.server().process.stop()
        file = self.box.data / "server/mazerace.db"
        with closing(sqlite3.connect(file)) as database:
            database.execute("PRAGMA user_version = 9999")
        content = file.read_bytes()
        self.assert_complains(self.box.start("mazerace-server", *ON_LOOPBACK), FAILURE, str(file), "newer Mazerace")
        self.assertEqual(file.read_bytes(), content)

    def test_a_flag_wins_over_its_variable(self):
        server = self.box.server("--bots", 2, variables={"MAZERACE_BOTS": "5", "MAZERACE_PASSWORD": "sesame"})
        self.assert_complains(self.box.bots(server.address), FAILURE, "needs a password")
        self.box.bots(server.address, "--password", "sesame")
        server.process.logged("started with 2 racers")

    def test_no_graphics_library_is_linked(self):
        for program in "mazerace-server", "mazerace-bot", "mazerace-tool":
            libraries = "\n".join(self.box.run("ldd", BIN / program))
            self.assertIn("libc.", libraries)
            self.assertNotRegex(libraries, re.compile(r"lib(sfml|X11|xcb|E?GL(?!ib)|OpenGL|openal|SDL)", re.IGNORECASE))


class Stopping(SystemTest):
    def test_sigterm_tells_the_bots(self):
        server = self.box.server("--min-players", 2)
        bots = self.box.bots(server.address, "--count", 2, "--skill", "wander", "--json")
        server.process.logged("started with 2 racers")
        self.assertEqual(server.process.stop(), 0)
        self.assert_complains(bots, FAILURE, "shutting down", "2 of 2 bots")
        self.assertEqual(["shutting down" in json.loads(line)["error"] for line in bots.out], [True, True])

    def test_stuck_callers_do_not_keep_it_from_stopping_in_good_order(self):
        server = self.box.server("--threads", 2, "--bots", 4)
        bots = self.box.bots(server.address, "--skill", "wander")
        server.process.logged("started with 4 racers")
        for _ in range(4):
            self.box.enter_context(socket.create_connection(("127.0.0.1", server.http_port))).sendall(b"GET / HT")
            self.box.enter_context(connect(self.box))
        self.assertEqual(server.process.stop(), 0)
        self.assert_complains(bots, FAILURE, "shutting down")
        self.assertRegex(server.process.err[-1], "info stopped$")
        self.assertFalse((self.box.data / "server/admin.sock").exists())

    def test_as_process_one(self):
        alone = ["unshare", "--map-root-user", "--pid", "--mount-proc", "--kill-child"]
        if self.box.spawn(*alone, "true").finish() != 0:
            self.skipTest("this user may not make a process namespace")
        server = self.box.server(within=alone)
        pid = int(Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children").read_text())
        self.assertRegex(Path(f"/proc/{pid}/status").read_text(), r"NSpid:.*\t1\n")
        os.kill(pid, signal.SIGTERM)
        self.assertEqual(server.process.finish(), 0)
        self.assertRegex(server.process.err[-1], "info stopped$")


class Unreachable(SystemTest):
    def test_a_silent_server(self):
        address = f"127.0.0.1:{self.box.silent_port()}"
        bots = self.box.bots(address)
        self.assert_complains(bots, FAILURE, f"cannot reach {address}")
        self.assertEqual(bots.out, [])


class Refusals(SystemTest):
    def test_passwords_are_checked_and_never_shown(self):
        server = self.box.server("--password", "swordfish")
        wrong = self.box.bots(server.address, "--password", "herring", "--json")
        self.assert_complains(wrong, FAILURE, "wrong password")
        right = self.box.bots(server.address, "--password", "swordfish", "--name", "Insider", "--json")
        server.process.logged('"Insider" joined')
        overlong = self.box.bots(server.address, "--password", "swordfish" * 20)
        self.assert_complains(overlong, BAD_INPUT, "--password")
        for process in wrong, right, overlong, server.process:
            process.stop()
            self.assertNotRegex("\n".join(process.out + process.err), "swordfish|herring")

    def test_a_full_server(self):
        server = self.box.server("--seats", 1, "--max-rooms", 1)
        self.box.bots(server.address, "--skill", "wander")
        server.process.logged("joined")
        self.assert_complains(self.box.bots(server.address), FAILURE, "the server is full")

    def test_a_bot_joins_only_the_server_with_its_fingerprint(self):
        server = self.box.server()
        wary = self.box.bots(server.address, "--name", "Wary", "--fingerprint", "0" * 32)
        self.assert_complains(wary, FAILURE, server.fingerprint, "0" * 32)
        self.box.bots(server.address, "--name", "Sure", "--fingerprint", server.fingerprint.upper())
        server.process.logged('"Sure" joined')
        self.assertNotIn("Wary", "\n".join(server.process.err))


class Keys(SystemTest):
    def test_the_key_is_private_and_survives_a_restart(self):
        first = self.box.server()
        self.assertRegex(first.fingerprint, "^[0-9a-f]{32}$")
        self.assertEqual(first.process.stop(), 0)
        self.assertEqual(stat.S_IMODE((self.box.data / "server/server.key").stat().st_mode), 0o600)
        self.assertEqual(self.box.server().fingerprint, first.fingerprint)
        self.assertNotEqual(self.box.server("--data-dir", self.box.folder / "other").fingerprint, first.fingerprint)

    def test_a_damaged_key_is_named_and_left_alone(self):
        self.box.server().process.stop()
        key = self.box.data / "server/server.key"
        damaged = key.read_bytes()[:-10]
        key.write_bytes(damaged)
        server = self.box.start("mazerace-server", *ON_LOOPBACK)
        self.assert_complains(server, BAD_INPUT, str(key), "backup")
        self.assertEqual(key.read_bytes(), damaged)
