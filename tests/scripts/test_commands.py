"""scripts/play and scripts/test, with stand-ins for the build tools and for the programs."""

import os
import signal
import subprocess

from sandbox import SandboxTest

SERVER = """echo $$ >"$CALLS.server"
echo 'a line of the log' >&2
echo '{"event":"ready","http_port":1,"port":4321,"fingerprint":"00"}'
exec sleep 100"""


class CommandTest(SandboxTest):
    def setUp(self):
        super().setUp()
        for command in ("apt-get", "cmake", "ctest"):
            self.fake(command)
        self.fake("dpkg-query", "echo '<installed>'")

    def asked_for(self, package):
        return any(call.endswith(" " + package) for call in self.calls("dpkg-query"))


class PlayTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.play = self.root / "scripts/play"
        self.fake("mazerace", "pwd; exit 7", folder="build/play/bin")
        self.fake("mazerace-server", SERVER, folder="build/headless/bin")
        self.fake("mazerace-bot", "echo standings", folder="build/headless/bin")

    def assert_tidy(self):
        self.assertRaises(ProcessLookupError, os.kill, int((self.root / "calls.server").read_text()), 0)
        self.assertEqual(list((self.root / "tmp").iterdir()), [])

    def test_with_a_display_it_builds_the_game_alone_and_runs_it_in_the_same_folder(self):
        self.fake("xdpyinfo")
        result = self.run_command(self.play, "--seed", "demo", DISPLAY=":0")
        self.assertEqual((result.returncode, result.stdout), (7, f"{self.root}/tmp\n"))
        self.assertRegex(self.calls("cmake")[1], r"^--build --preset play --parallel [1-9]\d* --target mazerace$")
        self.assertEqual(self.calls("mazerace"), ["--play --seed demo"])
        self.assertTrue(self.asked_for("libsfml-dev"))

    def test_with_no_display_bots_race(self):
        result = self.run_command(self.play)
        self.assertEqual((result.returncode, result.stdout), (0, "standings\n"))
        self.assertIn("no display", result.stderr)
        self.assertEqual(self.calls("mazerace-bot"), ["--connect 127.0.0.1:4321 --count 4 --skill expert --matches 1"])
        self.assertFalse(self.asked_for("libsfml-dev"))
        self.assert_tidy()

    def test_a_display_that_does_not_open_counts_as_none(self):
        self.fake("xdpyinfo", "exit 1")
        self.assertEqual(self.run_command(self.play, DISPLAY=":0").stdout, "standings\n")

    def test_a_failed_build_runs_nothing(self):
        self.fake("cmake", "exit 1")
        self.assertEqual(self.run_command(self.play).returncode, 1)
        self.assertEqual(self.calls("mazerace-server"), [])

    def test_a_failed_race_passes_on_its_status_and_the_log(self):
        self.fake("mazerace-bot", "exit 3", folder="build/headless/bin")
        result = self.run_command(self.play)
        self.assertEqual(result.returncode, 3)
        self.assertIn("a line of the log", result.stderr)
        self.assert_tidy()

    def test_a_server_that_does_not_start_is_reported(self):
        self.fake("mazerace-server", "echo 'the cause' >&2; exit 1", folder="build/headless/bin")
        result = self.run_command(self.play)
        self.assertEqual(result.returncode, 1)
        self.assertIn("the cause\nThe server did not start.", result.stderr)
        self.assertEqual(self.calls("mazerace-bot"), [])

    def test_a_signal_stops_the_server_and_the_bots(self):
        self.fake("mazerace-bot", "echo $$; exec sleep 100", folder="build/headless/bin")
        with subprocess.Popen([self.play], env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as play:
            bot = int(play.stdout.readline())
            play.send_signal(signal.SIGTERM)
            self.assertEqual(play.wait(timeout=60), 143)
        self.assertRaises(ProcessLookupError, os.kill, bot, 0)
        self.assert_tidy()


class RepeatTest(CommandTest):
    def setUp(self):
        super().setUp()
        (self.root / "build/release").mkdir(parents=True)

    def test_it_runs_each_round(self):
        result = self.run_command(self.root / "scripts/repeat-tests", "3")
        self.assertEqual((result.returncode, len(self.calls("ctest"))), (0, 3))

    def test_it_stops_at_the_first_failure_and_shows_it(self):
        self.fake("ctest", "[ ! -e build/ran ] || { echo the cause; exit 8; }; : >build/ran")
        result = self.run_command(self.root / "scripts/repeat-tests", "5", "--no-busy-loop")
        self.assertEqual((result.returncode, len(self.calls("ctest"))), (1, 2))
        self.assertRegex(result.stdout, "the cause\nRound 2 of 5 failed")


class TestTest(CommandTest):
    def test_it_builds_everything_and_passes_on_the_status(self):
        self.fake("ctest", "exit 8")
        result = self.run_command(self.root / "scripts/test", CMAKE_BUILD_PARALLEL_LEVEL="3")
        self.assertEqual(result.returncode, 8)
        self.assertEqual(self.calls("cmake")[1], "--build --preset release --parallel 3")
        self.assertTrue(self.asked_for("xvfb"))

    def test_it_says_why_tests_were_skipped(self):
        self.write("build/release/Testing/Temporary/LastTest.log", "chatter\nSKIPPED: a test: the reason\n")
        result = self.run_command(self.root / "scripts/test")
        self.assertEqual((result.returncode, result.stdout), (0, "SKIPPED: a test: the reason\n"))

    def test_the_sanitizers_need_no_window(self):
        result = self.run_command(self.root / "scripts/test", "-R", "maze", "--preset", "sanitize")
        self.assertEqual(result.returncode, 0)
        self.assertRegex(self.calls("ctest")[0], r"^--preset sanitize --parallel \d+ -R maze$")
        self.assertFalse(self.asked_for("xvfb") or self.asked_for("libsfml-dev"))
