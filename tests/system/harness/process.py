"""A running program whose output can be waited for, line by line."""

import re
import shlex
import signal
import subprocess
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import IO, TypeVar

T = TypeVar("T")

PATIENCE = 90.0  # Seconds. Only a test that is failing ever waits this long.
SANITIZER_REPORT = re.compile(r"ERROR: \w+Sanitizer|SUMMARY: \w+Sanitizer|: runtime error: ")


class Process:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self.command = command
        self.out: list[str] = []
        self.err: list[str] = []
        self._open_streams = 2
        self._changed = threading.Condition()
        self._child = subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                       stderr=subprocess.PIPE, encoding="utf-8", errors="replace")
        self.pid = self._child.pid
        for stream, lines in (self._child.stdout, self.out), (self._child.stderr, self.err):
            threading.Thread(target=self._collect, args=(stream, lines), daemon=True).start()

    def _collect(self, stream: IO[str], lines: list[str]) -> None:
        with stream:
            for line in stream:
                with self._changed:
                    lines.append(line.rstrip("\n"))
                    self._changed.notify_all()
        with self._changed:
            self._open_streams -= 1
            self._changed.notify_all()

    def failure(self, what: str) -> AssertionError:
        tails = [f"  out: {line}" for line in self.out[-4:]] + [f"  err: {line}" for line in self.err[-60:]]
        return AssertionError("\n".join([what, f"  {shlex.join(self.command)} (status {self._child.poll()})", *tails]))

    def attempt(self, look: Callable[[], T | None], seconds: float) -> T | None:
        """Calls `look` after each line until it finds something, the time is up, or the program has ended."""
        with self._changed:
            self._changed.wait_for(lambda: look() is not None or self._open_streams == 0, seconds)
            return look()

    def wait_for(self, what: str, look: Callable[[], T | None]) -> T:
        found = self.attempt(look, PATIENCE)
        if found is None:
            raise self.failure(f"waited in vain for {what}")
        return found

    def has_ended(self) -> bool:
        return self._open_streams == 0

    def first_line(self) -> str:
        return self.wait_for("a first line", lambda: next(iter(self.out), None))

    def logged(self, pattern: str) -> re.Match[str]:
        """Waits for a line on stderr, unless it has come already."""
        return self.wait_for(repr(pattern), lambda: next(filter(None, map(re.compile(pattern).search, self.err)), None))

    def finish(self, seconds: float = 2 * PATIENCE) -> int:
        """Waits for the end and for all of the output, and gives the exit status."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._open_streams == 0, seconds):
                raise self.failure("it did not end")
        status = self._child.wait()
        if any(map(SANITIZER_REPORT.search, self.err)):
            raise self.failure("a sanitizer made a report")
        return status

    def succeed(self) -> list[str]:
        if self.finish() != 0:
            raise self.failure("it failed")
        return self.out

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self._child.send_signal(how)
        return self.finish(PATIENCE / 3)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        self._child.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._child.send_signal(signal.SIGCONT)

    def close(self) -> None:
        """Ends it if need be. A crash fails the test even if nothing was watching this program."""
        try:
            status = self.stop()
            if status < 0 and -status not in (signal.SIGTERM, signal.SIGKILL):
                raise self.failure("it crashed")
        finally:
            self._child.kill()
            self._child.wait()
            assert self._child.stdin
            self._child.stdin.close()
