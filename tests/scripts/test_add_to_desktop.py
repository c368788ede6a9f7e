"""The tarball's add-to-desktop, with the real tools that open links, and a game that only says what it was given."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ENTRY = ROOT / "cmake/packaging/mazerace.desktop"
LINK = "mazerace://[2001:db8::7]:7460/room?a=1&b=%20$HOME"
ODD = "a \"b\" 'c' $d `e` \\f &é"


class AddToDesktop(unittest.TestCase):
    def setUp(self):
        for tool in "desktop-file-validate", "xdg-open", "gio":
            if not shutil.which(tool):
                self.skipTest(f"it needs {tool}")
        folder = tempfile.TemporaryDirectory(prefix="mazerace-")
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.home = self.root / "home"
        # A display makes xdg-open look for a handler. Nothing connects to it, and no browser is a fallback.
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LC_ALL": "C.UTF-8", "DISPLAY": "none",
                    "BROWSER": "false", "XDG_DATA_DIRS": str(self.root / "system")}

    def unpack(self, name):
        folder = self.root / name
        for source, target in [(ENTRY, "share/applications/mazerace.desktop"),
                               (ROOT / "assets/icon.png", "share/icons/hicolor/64x64/apps/mazerace.png"),
                               (ENTRY.with_name("add-to-desktop"), "add-to-desktop")]:
            (folder / target).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, folder / target)
        game = folder / "bin/mazerace"
        game.parent.mkdir()
        game.write_text('#!/bin/sh\nprintf "%s\\n" "$(readlink -f "$0")" "$@"\n')
        game.chmod(0o755)
        return folder

    def output(self, *command):
        """It waits for whatever the command starts, too, since that keeps the pipe open."""
        return subprocess.run(command, env=self.env, stdout=subprocess.PIPE, stdin=subprocess.DEVNULL, text=True,
                              check=True, timeout=60).stdout.splitlines()

    def assert_opens(self, folder, *opener):
        self.assertEqual(self.output(*opener, LINK), [str(folder.resolve() / "bin/mazerace"), "--", LINK])

    def test_links_reach_the_copy_that_was_added_last(self):
        for name in "plain", ODD + " 100%u":
            folder = self.unpack(name)
            self.output(folder / "add-to-desktop")
            self.assertIn("=mazerace.desktop", (self.home / ".config/mimeapps.list").read_text())
            self.assertEqual(self.output("desktop-file-validate",
                                         self.home / ".local/share/applications/mazerace.desktop"), [])
            self.assert_opens(folder, "xdg-open")
            self.assert_opens(folder, "gio", "open")

    def test_a_home_with_odd_characters(self):
        self.env["HOME"] = str(self.root / ODD)
        folder = self.unpack("plain")
        self.output(folder / "add-to-desktop")
        self.assert_opens(folder, "gio", "open")

    def test_removing_leaves_only_what_belongs_to_others(self):
        script = self.unpack("plain") / "add-to-desktop"
        self.output(script, "--remove")
        (self.home / ".config").mkdir(parents=True)
        self.output("xdg-mime", "default", "editor.desktop", "text/plain")
        self.output(script)
        self.output(script, "--remove")
        self.assertEqual({path.name for path in self.home.rglob("*") if not path.is_dir()},
                         {"mimeapps.list", "mimeinfo.cache"})
        text = "".join(path.read_text() for path in self.home.rglob("mime*"))
        self.assertNotIn("mazerace", text)
        self.assertIn("text/plain=editor.desktop", text)

    def test_the_packages_entry_needs_no_script(self):
        folder = self.unpack("plain")
        self.env |= {"XDG_DATA_DIRS": str(folder / "share"), "PATH": f"{folder}/bin:{self.env['PATH']}"}
        self.assertEqual(self.output("desktop-file-validate", ENTRY), [])
        self.output("update-desktop-database", folder / "share/applications")  # As dpkg's trigger does.
        self.assert_opens(folder, "xdg-open")
        self.assert_opens(folder, "gio", "open")
