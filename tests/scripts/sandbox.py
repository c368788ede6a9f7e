"""A copy of the scripts in a temporary folder, with a PATH on which each test puts its own stand-in commands."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
REAL_TOOLS = ["bash", "env", "dirname", "readlink", "cat", "awk", "grep", "nproc", "mktemp", "mkfifo", "rm", "sleep",
              "timeout"]


class SandboxTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="mazerace scripts ")  # The blanks test the scripts' quoting.
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name).resolve()
        shutil.copytree(SCRIPTS, self.root / "scripts")
        for name in ("bin", "tmp"):
            (self.root / name).mkdir()
        for tool in REAL_TOOLS:
            (self.root / "bin" / tool).symlink_to(shutil.which(tool))
        self.log = self.root / "calls"
        self.log.touch()
        self.env = {"PATH": str(self.root / "bin"), "TMPDIR": str(self.root / "tmp"), "CALLS": str(self.log)}

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)  # Never write through a link to a real tool.
        path.write_text(text)
        return path

    def fake(self, name, body="", folder="bin"):
        """Makes a command that logs its arguments, then runs `body`."""
        self.write(f"{folder}/{name}", f'#!/usr/bin/env bash\necho "{name} $*" >>"$CALLS"\n{body}\n').chmod(0o755)

    def calls(self, name):
        """The arguments of each call of a command."""
        lines = self.log.read_text().splitlines()
        return [line.removeprefix(name + " ") for line in lines if line.startswith(name + " ")]

    def run_command(self, *command, **env):
        return subprocess.run(command, cwd=self.root / "tmp", env=self.env | env, stdin=subprocess.DEVNULL,
                              capture_output=True, text=True, timeout=120)
