"""The scripts in docker/, with stand-ins for Docker and the server; and an upgrade of those files with the real Git."""

import os
import re
import shutil
import subprocess
import tomllib
import unittest

from sandbox import SCRIPTS, SandboxTest

DOCKER = SCRIPTS.parent / "docker"
RELEASED = SCRIPTS.parent / "tests/samples/docker-1"


class DockerTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.docker = self.root / "docker"
        # Not with what a host has added to this checkout.
        shutil.copytree(DOCKER, self.docker,
                        ignore=shutil.ignore_patterns("settings", "secrets", "compose.override.yaml", ".env"))
        (self.docker / "settings").mkdir()
        for tool in "mv", "sed", "sync", "tr":
            (self.root / "bin" / tool).symlink_to(shutil.which(tool))


class EntrypointTest(DockerTest):
    def setUp(self):
        super().setUp()
        self.tracked = (self.docker / "mazerace.toml").rename(self.docker / "server.toml")  # As Compose mounts it.
        self.own = self.docker / "settings/server.toml"
        self.fake("mazerace-server", 'echo "$MAZERACE_CONFIG"; echo "${MAZERACE_BOTS:-from the file}"')

    def start(self, **variables):
        return self.run_command(self.docker / "entrypoint", "check-config", **variables)

    def test_a_fresh_clone_has_four_bots(self):
        self.assertEqual(self.start().stdout.splitlines(), [str(self.tracked), "4"])
        self.assertEqual(self.calls("mazerace-server"), ["check-config"])

    def test_a_variable_still_sets_the_bots(self):
        self.assertEqual(self.start(MAZERACE_BOTS="2").stdout.splitlines()[1], "2")

    def test_own_settings_are_used_and_keep_the_bots_unless_they_set_them(self):
        for text, encoding, bots in [(self.tracked.read_text() + 'name = "bots = 1"', "utf-8", "4"),
                                     ("version = 1\n  bots=0", "utf-8", "from the file"),
                                     ('"BOTS" = 0\r\n', "utf-16", "from the file")]:
            with self.subTest(text[-20:]):
                self.own.write_text(text, encoding)
                self.assertEqual(self.start().stdout.splitlines(), [str(self.own), bots])

    def test_a_password_left_in_the_tracked_file_is_not_dropped(self):
        self.tracked.write_text(self.tracked.read_text().replace("#password =", "password ="))
        self.own.write_text("bots = 2")
        refused = self.start()
        self.assertEqual((refused.returncode, self.calls("mazerace-server")), (2, []))
        self.assertIn("password is set in docker/mazerace.toml", refused.stderr)
        shutil.copy(self.tracked, self.own)
        self.assertEqual(self.start().returncode, 0)

    def test_own_settings_that_cannot_be_read_are_not_passed_over(self):
        self.own.symlink_to("outside the container")
        self.assertEqual((self.start().returncode, self.calls("mazerace-server")), (2, []))

    def test_the_database_password_comes_from_its_file(self):
        self.fake("mazerace-server", 'echo "<$PGPASSWORD>"')
        secret = self.write("secret", "a b:c\\d@\n")
        self.assertEqual(self.start(DATABASE_PASSWORD_FILE=str(secret)).stdout, "<a b:c\\d@>\n")

    def test_a_database_password_that_cannot_be_read_is_named(self):
        refused = self.start(DATABASE_PASSWORD_FILE=str(self.root / "tmp"))
        self.assertEqual((refused.returncode, self.calls("mazerace-server")), (2, []))
        self.assertIn("docker/secrets/database-password", refused.stderr)


class CaddyTest(DockerTest):
    def start(self, status, **variables):
        self.fake("wget", f"echo '{status}'")
        self.fake("caddy", "")
        return self.run_command(self.docker / "caddy/start", **variables)

    def test_it_publishes_only_a_server_that_knows_it(self):
        self.assertIn("MAZERACE_DOMAIN", self.start('{"public_url":"https://maze.example/"}', DOMAIN="").stderr)
        self.assertIn('public_url = "https://maze.example/"',
                      self.start('{"public_url":null}', DOMAIN="maze.example").stderr)
        self.assertEqual(self.calls("caddy"), [])
        self.start('{"public_url":"https://maze.example/"}', DOMAIN="maze.example")
        self.assertEqual(self.calls("caddy"), [f"run --config {self.docker}/caddy/Caddyfile"])


class OldComposeTest(DockerTest):
    def test_the_scripts_say_what_they_need(self):
        self.fake("docker", "exit 1")
        for command in [self.docker / "restart"], [self.docker / "restore", self.write("saved", "content")]:
            refused = self.run_command(*command)
            self.assertEqual(refused.returncode, 2)
            self.assertIn("needs Docker Compose 2", refused.stderr)
        self.assertEqual(set(self.calls("docker")), {"compose version"})


class RestartTest(DockerTest):
    def restart(self, *service, check=0, state="running", drain=0):
        """Gives its status, and which of the steps it took."""
        self.fake("docker", f"""case $* in
            *check-config) exit {check} ;;
            inspect*) echo {state} ;;
            *drain*) exit {drain} ;;
            'compose ps'*) printf 'server\\nprometheus\\n' ;;
            esac""")
        status = self.run_command(self.docker / "restart", *service, "--deadline", "60").returncode
        return status, [word for call in self.calls("docker") for word in call.split()
                        if word in ("check-config", "drain", "up")]

    def test_it_checks_then_drains_then_starts(self):
        self.assertEqual(self.restart(), (0, ["check-config", "drain", "up"]))
        self.assertIn("exec mazerace mazerace-server admin drain --wait --deadline 60", self.calls("docker"))
        self.assertRegex(self.calls("docker")[-1], "--force-recreate server prometheus$")

    def test_a_server_of_the_fleet_is_restarted_alone(self):
        self.assertEqual(self.restart("fleet-2"), (0, ["check-config", "drain", "up"]))
        self.assertIn("exec mazerace-fleet-2 mazerace-server admin drain --wait --deadline 60", self.calls("docker"))
        self.assertEqual([call for call in self.calls("docker") if "server" in call.split()], [])

    def test_bad_settings_leave_the_server_running(self):
        self.assertEqual(self.restart(check=2), (2, ["check-config"]))

    def test_so_does_a_drain_that_is_cancelled(self):
        self.assertEqual(self.restart(drain=1), (1, ["check-config", "drain"]))

    def test_an_older_server_ends_its_container_before_the_drain_returns(self):
        self.assertEqual(self.restart(drain=137), (0, ["check-config", "drain", "up"]))

    def test_a_server_in_a_crash_loop_is_replaced_without_a_drain(self):
        self.assertEqual(self.restart(state="restarting"), (0, ["check-config", "up"]))


class BackupTest(DockerTest):
    def back_up(self, output, status=0, name="today"):
        self.fake("docker", f"printf {output}; exit {status}")
        return self.run_command(self.docker / "backup", name).returncode

    def files(self):
        return {file.name: file.read_text() for file in (self.root / "tmp").iterdir()}

    def test_it_is_private_and_a_second_one_does_not_replace_it(self):
        self.assertEqual([self.back_up("first"), self.back_up("second")], [0, 2])
        self.assertEqual(self.files(), {"today": "first"})
        self.assertEqual((self.root / "tmp/today").stat().st_mode & 0o777, 0o600)

    def test_one_that_fails_leaves_no_file(self):
        self.assertEqual([self.back_up("half", status=1), self.back_up("whole", name="mistyped/today")], [1, 1])
        self.assertEqual(self.files(), {})


class RestoreTest(DockerTest):
    def restore(self, path, while_running=1, once_stopped=0):
        """Gives its status, and what it had Compose do."""
        self.write("tmp/saved", "content")
        self.fake("docker", f"""[[ $2 == run ]] || exit 0
            [[ $(cat) == content ]] || exit 9
            grep -q 'compose stop' "$CALLS" && exit {once_stopped} || exit {while_running}""")
        status = self.run_command(self.docker / "restore", path).returncode
        return status, [call.split()[1] for call in self.calls("docker") if call != "compose version"]

    def test_the_server_is_stopped_only_once_the_backup_is_known_to_be_good(self):
        self.assertEqual(self.restore("saved"), (0, ["run", "stop", "run", "up"]))

    def test_a_mistyped_file_or_folder_touches_nothing(self):
        for path in "svaed", ".":
            self.assertEqual(self.restore(path), (2, []))

    def test_a_bad_backup_stops_no_server(self):
        self.assertEqual(self.restore("saved", while_running=2), (2, ["run"]))

    def test_after_a_failure_the_server_that_was_there_is_started_again(self):
        self.assertEqual(self.restore("saved", once_stopped=1), (1, ["run", "stop", "run", "start"]))


@unittest.skipUnless(shutil.which("git"), "it needs git")
class PullTest(DockerTest):
    def git(self, *words):
        return subprocess.run(["git", "-c", "user.name=Host", "-c", "user.email=host@localhost", *words], cwd=self.root,
                              env={"PATH": os.environ["PATH"]}, check=True, capture_output=True, text=True).stdout

    def test_settings_in_the_tracked_files_of_the_release_outlast_a_pull(self):
        self.git("init", "upstream")
        for version in RELEASED, self.docker:
            shutil.copytree(version, self.root / "upstream/docker", dirs_exist_ok=True)
            self.git("-C", "upstream", "add", ".")
            self.git("-C", "upstream", "commit", "--message", version.name)
            if version == RELEASED:
                self.git("clone", "upstream", "host")
        settings, compose = self.root / "host/docker/mazerace.toml", self.root / "host/docker/compose.yaml"
        every_key = re.sub(r"(?m)^#(\w+ = )", r"\1", settings.read_text())
        settings.write_text(every_key)
        compose.write_text(compose.read_text().replace('BOTS: "4"', 'BOTS: "2"'))

        self.git("-C", "host", "pull", "--autostash")

        self.assertEqual(self.git("-C", "host", "diff", "--name-only", "--diff-filter=U"), "")
        self.assertEqual(tomllib.loads(settings.read_text()), tomllib.loads(every_key))
        self.assertRegex(compose.read_text(), r'\n    environment:\n.*\n      MAZERACE_BOTS: "2".*\n    ports:\n')
        self.assertIn("enable_ipv6: true", compose.read_text())
