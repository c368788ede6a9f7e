"""Runs Python tests of the current folder as `python3 -m unittest` does, but tells a skip by the exit status."""

import os
import sys
import unittest

SKIP_STATUS = 77  # MAZERACE_SKIP_STATUS of CMakeLists.txt.


def main() -> int:
    sys.path[0] = os.getcwd()
    result = unittest.main(module=None, verbosity=2, exit=False).result
    for test, reason in result.skipped:
        print(f"SKIPPED: {test.id()}: {reason}")
    if not result.wasSuccessful():
        return 1
    if result.skipped:
        return SKIP_STATUS
    if result.testsRun == 0:
        print("FAILED: no test ran", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
