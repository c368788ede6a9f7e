"""Starts programs with a home folder of their own and only on loopback, and ends them all when it is closed."""

import json
import os
import socket
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple

from .maze import Maze
from .process import Process

ROOT = Path(__file__).resolve().parents[3]
BIN = Path(os.environ.get("MAZERACE_BIN", ROOT / "build/release/bin")).resolve()
INHERITED = ["PATH", "LD_LIBRARY_PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "LSAN_OPTIONS"]


class Server(NamedTuple):
    process: Process
    port: int
    fingerprint: str
    http_port: int
    invite: str

    @property
    def address(self) -> str:
        return f"127.0.0.1:{self.port}"


class Sandbox(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="mazerace-")))
        self.config = self.folder / "config/mazerace"
        self.data = self.folder / "data/mazerace"
        self.environment = {name: os.environ[name] for name in INHERITED if name in os.environ} | {
            "HOME": str(self.folder),
            "XDG_CONFIG_HOME": str(self.config.parent),
            "XDG_DATA_HOME": str(self.data.parent),
            "LC_ALL": "C.UTF-8",
            "ALSOFT_DRIVERS": "null",  # This keeps SFML 2 off the speakers, and the next two SFML 3.
            "ALSA_CONFIG_PATH": "/dev/null",
            "PULSE_SERVER": "unix:/dev/null",
        }

    def spawn(self, *command: object, variables: Mapping[str, str] | None = None) -> Process:
        process = Process([str(word) for word in command], self.environment | dict(variables or {}))
        self.callback(process.close)
        return process

    def run(self, *command: object) -> list[str]:
        """Runs a command that must succeed, and gives its output."""
        with closing(Process([str(word) for word in command], self.environment)) as process:
            return process.succeed()

    def start(self, program: str, *flags: object, variables: Mapping[str, str] | None = None,
              within: Sequence[str] = ()) -> Process:
        """Starts one of Mazerace's programs. `within` is a command that runs it, such as nsenter."""
        return self.spawn(*within, BIN / program, *flags, variables=variables)

    def server(self, *flags: object, bind: str = "127.0.0.1", port: int = 0, http_port: int = 0,
               variables: Mapping[str, str] | None = None, within: Sequence[str] = (),
               program: str = "mazerace-server") -> Server:
        process = self.start(program, "--bind", bind, "--port", port, "--http-port", http_port, *flags,
                             variables=variables, within=within)
        ready = json.loads(process.first_line())
        assert ready["event"] == "ready"
        return Server(process, ready["port"], ready["fingerprint"], ready["http_port"], ready["invite"])

    def admin(self, *words: object) -> Process:
        return self.start("mazerace-server", "admin", *words)

    def bots(self, address: str, *flags: object) -> Process:
        return self.start("mazerace-bot", "--connect", address, *flags)

    def maze(self, *flags: object) -> Maze:
        return Maze(self.run(BIN / "mazerace-tool", "maze", "--format", "json", *flags)[0])

    def silent_port(self) -> int:
        """A port that is taken, and never answers."""
        silent = self.enter_context(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        silent.bind(("127.0.0.1", 0))
        return int(silent.getsockname()[1])

    def reusable_port(self) -> int:
        """A UDP port that stays free between two servers: it is below those that the system hands out for port 0."""
        first_handed_out = int(Path("/proc/sys/net/ipv4/ip_local_port_range").read_text().split()[0])
        for port in range(first_handed_out - 1, 1024, -1):
            with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
                # Holding the TCP port of that number tells other tests that it is taken.
                self.enter_context(socket.socket()).bind(("127.0.0.1", port))
                probe.bind(("127.0.0.1", port))
                return port
        return 0
