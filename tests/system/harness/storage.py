"""Matches to store, what a database holds, and disks that fill."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from .case import SystemTest
from .lan import HOLD, entering
from .process import Process
from .sandbox import Sandbox, Server

ON_LOOPBACK = ["--bind", "127.0.0.1", "--port", 0, "--http-port", 0]
ENDLESS = ["--floors", 0, "--time-limit", 3600, "--maze-size", 5, "--speed", 4]  # It starts sooner too.


def racers(database: Path) -> list[str]:
    """Who raced, in the order that the matches were stored."""
    with closing(sqlite3.connect(f"file:{database}?mode=ro", uri=True)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [name for name, in connection.execute("SELECT name FROM results ORDER BY match_id, seat")]


def start_match(box: Sandbox, server: Server, name: str) -> Process:
    """A match of one bot, which ends when that is stopped."""
    bot = box.bots(server.address, "--name", name, "--room", name, "--skill", "wander", "--duration", 600)
    server.process.logged(rf"\[{name}\] match \d+ started")
    return bot


def play(box: Sandbox, server: Server, name: str, outcome: str = "saved with id") -> None:
    start_match(box, server, name).stop()
    number = server.process.logged(rf"\[{name}\] match (\d+) started")[1]
    server.process.logged(f"match {number} {outcome}")


def contents(folder: Path) -> dict[Path, bytes | None]:
    return {path.relative_to(folder): path.read_bytes() if path.is_file() else None for path in folder.rglob("*")}


@contextmanager
def locked(database: Path) -> Iterator[None]:
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


class SmallDisk:
    """A tmpfs on `folder` for the programs that run `within` it. The test sees it at `outside`."""

    def __init__(self, test: SystemTest) -> None:
        self.folder = test.box.folder / "small"
        self.folder.mkdir()
        holder = test.box.spawn("unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=2m tmpfs "$0" && exec "$@"',
                                self.folder, *HOLD)
        try:
            holder.first_line()
        except AssertionError:
            test.skipTest("this user may not mount a small disk")
        self.within = entering(holder.pid, "--mount")
        self.outside = Path(f"/proc/{holder.pid}/root{self.folder}")

    def fill(self) -> None:
        with suppress(OSError), open(self.outside / "filler", "ab", buffering=0) as filler:
            while True:
                filler.write(bytes(4096))

    def empty(self) -> None:
        (self.outside / "filler").unlink()
