"""scripts/lib/packages.sh, against a pretended package manager."""

from sandbox import SandboxTest


class PackagesTest(SandboxTest):
    def require(self, groups):
        return self.run_command("bash", "-euo", "pipefail", "-c", f'source "$0"; require_packages {groups}',
                                self.root / "scripts/lib/packages.sh")

    def debian(self, user_id=0):
        """One that never had xvfb or Mesa's drivers, and has had cmake removed."""
        self.fake("id", f"echo {user_id}")
        self.fake("apt-get", '[[ $DEBIAN_FRONTEND == noninteractive ]]')
        self.fake("dpkg-query", """case ${*: -1} in
            xvfb) exit 1 ;;
            libgl1-mesa-dri) echo -n '<not-installed>' ;;
            cmake) echo -n '<config-files>' ;;
            *) echo -n '<installed>' ;;
        esac""")

    def test_with_nothing_missing_it_does_nothing(self):
        self.debian(user_id=1000)
        result = self.require("test lint")
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))
        self.assertEqual(self.calls("apt-get"), [])

    def test_it_installs_only_what_is_missing_and_says_which(self):
        self.debian()
        self.fake("sudo")
        result = self.require("build desktop window-test")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(result.stderr, "Installing missing packages: cmake libgl1-mesa-dri xvfb\n")
        update, install = self.calls("apt-get")
        self.assertRegex(update, " update$")
        self.assertRegex(install, r" install --yes( --\S+)* cmake libgl1-mesa-dri xvfb$")
        self.assertEqual(self.calls("sudo"), [])

    def test_a_user_goes_through_sudo(self):
        self.debian(user_id=1000)
        self.fake("sudo", '"$@"')
        self.assertEqual(self.require("build").returncode, 0)
        self.assertEqual(len(self.calls("sudo")), 2)

    def test_a_user_without_sudo_is_told_what_to_run(self):
        self.debian(user_id=1000)
        result = self.require("build")
        self.assertEqual(result.returncode, 1)
        self.assertIn("apt-get install cmake\n", result.stderr)
        self.assertEqual(self.calls("apt-get"), [])

    def test_a_failed_install_is_fatal_but_a_failed_update_is_not(self):
        self.debian()
        self.fake("apt-get", '[[ $* != *update ]]')
        self.assertEqual(self.require("build").returncode, 0)
        self.fake("apt-get", "exit 100")
        result = self.require("build")
        self.assertEqual(result.returncode, 1)
        self.assertIn("Could not install: cmake", result.stderr)

    def test_an_unknown_group_is_refused(self):
        self.debian()
        self.assertEqual(self.require("biuld").returncode, 2)

    def test_without_apt_it_lists_what_is_really_missing(self):
        self.fake("cmake")
        self.fake("protoc")
        self.fake("c++", "! grep -qE 'asio.hpp|catch2/catch.hpp'")  # Catch2 3 has only the other header.
        self.fake("pkg-config", "[[ $2 != libsodium ]]")
        self.fake("python3")
        self.fake("zstd")
        self.fake("openssl")
        result = self.require("build test")
        self.assertEqual(result.returncode, 1)
        self.assertEqual(result.stderr.splitlines()[1:], ["  command ninja (Debian's ninja-build)",
                                                          "  header asio.hpp (Debian's libasio-dev)",
                                                          "  pkg-config libsodium (Debian's libsodium-dev)"])

    def test_without_apt_it_carries_on_if_nothing_is_missing(self):
        for command in ("cmake", "ninja", "protoc", "pkg-config"):
            self.fake(command)
        self.fake("c++", "cat")
        result = self.require("build desktop")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
