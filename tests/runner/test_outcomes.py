"""A failure fails whatever else was skipped, a skip is told with its reason, and checking nothing is no pass."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PASSED, FAILED, SKIPPED = 0, 1, int(os.environ["MAZERACE_SKIP_STATUS"])
PYTHON_OUTCOMES = """
import unittest

class Empty(unittest.TestCase):
    pass

class Passes(Empty):
    def test_pass(self): pass

class Skips(Passes):
    def test_skip(self): self.skipTest("the reason")

class FailsAndSkips(Skips):
    def test_fail(self): self.fail()

class SkipsAndFailsToCleanUp(Skips):
    def setUp(self): self.addCleanup(self.fail)
"""


class Outcomes(unittest.TestCase):
    def assert_outcomes(self, command, outcomes, folder=None):
        for name, status in outcomes.items():
            with self.subTest(name):
                run = subprocess.run([*command, name], cwd=folder, capture_output=True, text=True)
                self.assertEqual(run.returncode, status, run.stdout + run.stderr)
                if status == SKIPPED:
                    self.assertRegex(run.stdout, rf"(?m)^SKIPPED: {name}.*: the reason$")

    def test_python(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "sample.py").write_text(PYTHON_OUTCOMES)
            self.assert_outcomes([sys.executable, Path(__file__).with_name("run_unittest.py")], {
                "sample.Passes": PASSED,
                "sample.Skips": SKIPPED,
                "sample.FailsAndSkips": FAILED,
                "sample.SkipsAndFailsToCleanUp": FAILED,
                "sample.Empty": FAILED,
                "sample.Absent": FAILED,
            }, folder)

    def test_cpp(self):
        self.assert_outcomes([os.environ["MAZERACE_OUTCOMES"]], {
            "passes": PASSED,
            "skips": SKIPPED,
            "fails and skips": FAILED,
            "fails as many times as the status of a skip": FAILED,
            "checks nothing": FAILED,
            "absent": FAILED,
        })
