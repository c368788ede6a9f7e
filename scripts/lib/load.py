"""A real server under real bots, and what it costs between two moments, for scripts/benchmark.

The server has one core to itself, with all of its threads, and the bots have the others. Timings on a shared machine
drift, so compare only runs made back to back.
"""

import json
import os
import re
import selectors
import time
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.process import Process
from harness.sandbox import Sandbox
from harness.web import Stream, Web, eventually

SEATS = 8
BUCKET = re.compile(r'mazerace_(\w+)_seconds_bucket\{le="(.+)"\}')
Metrics = dict[str, float]


def on_cores(cores: Iterable[int]) -> list[str]:
    return ["taskset", "--cpu-list", ",".join(map(str, cores))]


def cpu_seconds(pid: int) -> float:
    """In all threads, the kernel's part included. On loopback, that includes delivering to the bots."""
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def stolen_seconds(core: int) -> float:
    """How long a virtual machine's host has kept this core from it."""
    fields = Path("/proc/stat").read_text().partition(f"\ncpu{core} ")[2].split()
    return int(fields[7]) / os.sysconf("SC_CLK_TCK")


def peak_memory_mib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


@dataclass
class Span:
    """How much each metric rose."""

    change: Metrics
    peak_mib: float

    @property
    def ticks(self) -> float:
        return self.change["mazerace_tick_seconds_count"]

    @property
    def late_ticks(self) -> int:
        return int(self.change["mazerace_tick_overruns_total"])

    def rate(self, name: str) -> float:
        return self.change[name] / self.change["time"]

    def tick_ms(self, share: float, histogram: str = "tick") -> float:
        """The upper bound of the histogram's bucket that holds this share of the ticks."""
        return 1000 * min(float(found[2]) for name, count in self.change.items()
                          if (found := BUCKET.fullmatch(name)) and found[1] == histogram
                          and count >= share * self.change[f"mazerace_{histogram}_seconds_count"])

    def costs(self, racers: int) -> dict[str, float]:
        def each(name: str, direction: str) -> int:
            return round(self.rate(f'mazerace_{name}_total{{direction="{direction}"}}') / racers)

        return {"racers": racers,
                "cpu_us": round(self.rate("cpu") / racers * 1e6),
                "core_percent": round(self.rate("cpu") * 100, 1),
                "bytes_down": each("network_bytes", "out"),
                "bytes_up": each("network_bytes", "in"),
                "datagrams_down": each("datagrams", "out"),
                "datagrams_up": each("datagrams", "in"),
                "peak_mib": round(self.peak_mib)}

    def timing(self) -> dict[str, float]:
        return {"ticks": round(self.ticks),
                "tick_mean_ms": round(self.change["mazerace_tick_seconds_sum"] / self.ticks * 1000, 2),
                "tick_p50_ms": self.tick_ms(0.5),
                "tick_p99_ms": self.tick_ms(0.99),
                "tick_max_ms": self.tick_ms(1),
                "tick_cpu_max_ms": self.tick_ms(1, "tick_cpu"),
                "late_ticks": self.late_ticks,
                "dropped": round(sum(count for name, count in self.change.items() if "dropped_datagrams" in name)),
                "stolen_percent": round(self.rate("stolen") * 100, 1)}


class Load(Sandbox):
    """Rooms start once they are full. Every match is recorded, as it is by default."""

    def __init__(self, *server_flags: object) -> None:
        super().__init__()
        self._flags = server_flags
        self._crowds: list[Process] = []
        cores = sorted(os.sched_getaffinity(0))
        self._server_core, self._bot_cores = cores[-1], on_cores(cores[:-1] or cores)

    def __enter__(self) -> "Load":
        try:
            self.host = self.server("--threads", 1, "--seats", SEATS, "--min-players", SEATS, *self._flags,
                                    within=on_cores([self._server_core]))
        except BaseException:
            self.close()
            raise
        self._web = Web(self.host.http_port)
        return self

    def crowd(self, count: int, name: str = "Bot") -> list[Process]:
        """Wanderers, until they are stopped. Eight are whole clients, which count their corrections."""
        return [self.join(SEATS, "--name", name, "--skill", "wander"),
                *([self.join(count - SEATS, "--name", f"{name} load", "--load")] if count > SEATS else [])]

    def join(self, count: int, *flags: object) -> Process:
        bots = self.start("mazerace-bot", "--connect", self.host.address, "--count", count, "--json", *flags,
                          *(() if "--matches" in flags else ("--duration", 1e6)), within=self._bot_cores)
        self._crowds.append(bots)
        return bots

    def open_browsers(self, room: str, count: int) -> list[Stream]:
        streams = [self.enter_context(closing(self._web.stream(f"room={room}"))) for _ in range(count)]
        for stream in streams:
            self._web.get(f"/viewer/{stream.next('clip')['floor']['ground']}/0/1/0/0.png")
        return streams

    def await_matches(self, racers: int) -> None:
        def are_racing() -> bool:
            if gone := next((bots for bots in self._crowds if bots.has_ended()), None):
                raise gone.failure("the bots ended before they raced")
            return self._web.metrics()["mazerace_matches_running"] >= racers // SEATS
        eventually(f"{racers} racers", are_racing)

    def sample(self) -> Metrics:
        return self._web.metrics() | {"cpu": cpu_seconds(self.host.process.pid), "time": time.monotonic(),
                                      "stolen": stolen_seconds(self._server_core)}

    def since(self, before: Metrics) -> Span:
        after = self.sample()
        return Span({name: after[name] - before[name] for name in after}, peak_memory_mib(self.host.process.pid))

    def watch(self, seconds: float) -> Span:
        before = self.sample()
        time.sleep(seconds)
        return self.since(before)


def read_for(seconds: float, streams: list[Stream]) -> int:
    """Gives the bytes that they were sent between them, with HTTP's framing."""
    received, deadline = 0, time.monotonic() + seconds
    with selectors.DefaultSelector() as selector:
        for stream in streams:
            selector.register(stream.connection, selectors.EVENT_READ)
        while (left := deadline - time.monotonic()) > 0:
            received += sum(len(os.read(ready.fd, 1 << 16)) for ready, _ in selector.select(left))
    return received


def reports_of(*groups: Process, stop: bool = True) -> list[Any]:
    """Figures from a run in which a bot was refused or lost would mean nothing."""
    for bots in groups:
        if (bots.stop() if stop else bots.finish(3600)) != 0:
            raise bots.failure("some bots were refused or lost")
    return [json.loads(line) for bots in groups for line in bots.out]


def corrected_percent(reports: list[Any]) -> float:
    corrections, snapshots = (sum(int(each[name]) for each in reports if each["skill"] != "load")
                              for name in ("corrections", "snapshots"))
    return round(100 * corrections / max(snapshots, 1), 3)


def bytes_a_second(reports: list[Any], field: str) -> int:
    return round(sum(float(each[field] / each["seconds"]) for each in reports) / len(reports))
