"""What every system test starts with."""

import unittest

from .process import Process
from .sandbox import Sandbox

FAILURE = 1
BAD_INPUT = 2
SHORT_MATCH = ["--floors", "1", "--maze-size", "5"]
FAST = ["--speed", "10"]  # For every match that is played out, unless it must be rated or keep time.


class SystemTest(unittest.TestCase):
    def setUp(self) -> None:
        self.box = Sandbox()
        self.addCleanup(self.box.close)

    def assert_complains(self, process: Process, status: int, *parts: str) -> None:
        """It ends with that status, having said one line, which names the program and holds all the parts."""
        if process.finish() != status or len(process.err) != 1:
            raise process.failure(f"expected status {status} and one line on stderr")
        self.assertRegex(process.err[0], r"^mazerace[-a-z]*: \S")
        for part in parts:
            self.assertIn(part, process.err[0])

    def assert_introduces_itself(self, program: str) -> None:
        self.assertRegex(self.box.start(program, "--version").succeed()[0], rf"^{program} \d+\.\d+\.\d+")
        self.assertIn(f"Examples:\n  {program}", "\n".join(self.box.start(program, "--help").succeed()))
