"""What scripts/benchmark measures. Each trial yields rows of figures, and verdicts on its targets."""

import json
import math
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from harness.desktop import Desktop
from harness.postgres import Postgres
from harness.sandbox import BIN, Sandbox
from load import SEATS, Load, Span, bytes_a_second, corrected_percent, peak_memory_mib, read_for, reports_of

COUNTDOWN_SECONDS = 3
LONG_FLOOR = ["--time-limit", 3600]
MOST_MIB = 200
BROWSERS = 500
PEER_RATIOS = {64: 8, 1000: 11}


class Verdict(NamedTuple):
    met: bool
    text: str


Row = dict[str, float | str]
Findings = Iterator[Row | Verdict]


@dataclass
class Plan:
    mode: str
    racers: list[int]
    seconds: float
    peer: str | None

    @property
    def most(self) -> int:
        return max(self.racers)

    def load(self, *flags: object) -> Load:
        return Load("--mode", self.mode, *flags)

    def race(self, racers: int, seconds: float, *flags: object) -> tuple[Span, Row]:
        """From the end of the last room's countdown."""
        with self.load(*flags) as load:
            bots = load.crowd(racers)
            load.await_matches(racers)
            time.sleep(COUNTDOWN_SECONDS)
            span = load.watch(seconds)
            corrected = corrected_percent(reports_of(*bots))
        return span, {**span.costs(racers), **span.timing(), "corrected_percent": corrected}

    def measure_peer(self) -> list[Row]:
        if not self.peer:
            return []
        run = subprocess.run(self.peer, shell=True, stdout=subprocess.PIPE)
        assert run.returncode == 0, f"the peer's command ended with status {run.returncode}"
        figures = json.loads(run.stdout)
        return [{"server": "peer", "racers": figures["players"], "cpu_us": figures["cpu_us_per_player_second"],
                 "bytes_down": figures["bytes_down_per_player_second"], "peak_mib": round(figures["rss_kib"] / 1024)}]


def unless_failing(what: str, measure: Callable[[], Findings]) -> Findings:
    """A failure is a missed target, and costs none of the other figures."""
    try:
        yield from measure()
    except (AssertionError, OSError) as error:
        yield Verdict(False, f"{what} could not be measured: {error}")


def smooth(what: str, span: Span) -> Verdict:
    return Verdict(span.late_ticks == 0, f"{what}: {span.late_ticks} late ticks (none allowed)")


def scale(plan: Plan) -> Findings:
    """What a racer costs in crowds of each size."""
    cost: dict[int, float] = {}
    peers: list[Row] = []

    def crowd(racers: int) -> Findings:
        _, row = plan.race(racers, plan.seconds, *LONG_FLOOR)
        cost[racers] = float(row["cpu_us"])
        yield {"server": "mazerace", **row}

    for racers in plan.racers:
        if racers in PEER_RATIOS:
            peers += plan.measure_peer()
        yield from unless_failing(f"{racers} racers", partial(crowd, racers))
    peers += plan.measure_peer()
    yield from peers
    for racers, times in PEER_RATIOS.items():
        if peers and racers in cost:
            ratio = min(float(row["cpu_us"]) for row in peers) / cost[racers]
            yield Verdict(ratio >= times,
                          f"at {racers}, the peer's best run costs {ratio:.1f} times as much ({times} needed)")
    if len(crowds := sorted(racers for racers in cost if racers >= 100)) > 1:
        small, large = crowds[0], crowds[-1]
        yield Verdict(cost[large] <= cost[small], f"a racer costs {cost[small]:.0f} µs among {small}, and "
                                                  f"{cost[large]:.0f} among {large} (it must not rise)")


def endurance(plan: Plan) -> Findings:
    """The largest crowd under the default rules, so that floors end and begin, for ten times as long."""
    span, row = plan.race(plan.most, 10 * plan.seconds)
    yield row
    late = 100 * span.late_ticks / (60 * span.change["time"])
    yield Verdict(late < 0.1, f"{late:.3f}% of ticks were late, whatever the cause (under 0.1% needed)")
    most_mib = MOST_MIB * max(1, plan.most / 1000)
    yield Verdict(span.peak_mib < most_mib, f"{span.peak_mib:.0f} MiB at most (under {most_mib:.0f} needed)")


def rush(plan: Plan) -> Findings:
    """The last fifth of the largest crowd joins at once."""
    newcomers = max(SEATS, plan.most // 5 // SEATS * SEATS)
    with plan.load(*LONG_FLOOR) as load:
        racing = load.crowd(max(SEATS, plan.most - newcomers))
        load.await_matches(max(SEATS, plan.most - newcomers))
        time.sleep(COUNTDOWN_SECONDS)
        before = load.sample()
        joining = load.crowd(newcomers, "New")
        load.await_matches(max(SEATS + newcomers, plan.most))
        time.sleep(COUNTDOWN_SECONDS)
        span = load.since(before)
        reports_of(*joining)
        yield {"joined": newcomers, **span.timing(), "corrected_percent": corrected_percent(reports_of(*racing))}
    yield smooth(f"{newcomers} joining", span)


def write_largest_map(path: Path) -> None:
    """A comb: a corridor along the top, and one down from every second tile of it."""
    side = 1023
    rows = ["#" * side, "#S" + " " * (side - 4) + "E#", *["# " * (side // 2) + "#"] * (side - 3), "#" * side]
    path.write_text("\n".join(rows))


def floors(plan: Plan) -> Findings:
    """Floors of two seconds, which all rooms start at about the same time."""
    with Sandbox() as box:
        write_largest_map(box.folder / "comb.txt")
        cases: list[tuple[str, int, list[object]]] = [
            ("caverns of 17 cells", plan.most, ["--generator", "cavern", "--maze-size", 17]),
            ("caverns of 100 cells", min(64, plan.most), ["--generator", "cavern", "--maze-size", 100]),
            ("a map of 1,023 tiles a side", min(16, plan.most), ["--map", box.folder / "comb.txt"])]
        for name, racers, flags in cases:
            with plan.load("--time-limit", 2, *flags) as load:
                before = load.sample()
                bots = load.crowd(racers)
                load.await_matches(racers)
                time.sleep(plan.seconds)
                span = load.since(before)
                reports_of(*bots)
            yield {"floors": name, "racers": racers, **span.timing(), "peak_mib": round(span.peak_mib),
                   "held_ticks": round(span.change["mazerace_held_ticks_total"])}
            yield smooth(name, span)


def area(plan: Plan) -> Findings:
    """Each maze has about ten times the area of the one before."""
    costs = []
    for cells in 10, 32, 100:
        _, row = plan.race(min(256, plan.most), plan.seconds, "--maze-size", cells, *LONG_FLOOR)
        costs.append(float(row["tick_mean_ms"]))
        yield {"cells": cells, **row}
    yield Verdict(max(costs) <= 1.2 * costs[0], f"the dearest tick is {max(costs) / costs[0]:.2f} times that of the "
                                                "smallest maze (1.2 allowed, for noise)")


def traffic(plan: Plan) -> Findings:
    """Whole matches in four rooms, each with two bots of four skills."""
    with plan.load() as load:
        before = load.sample()
        pairs = [load.join(2, "--skill", skill, "--name", skill, "--room", room, "--matches", 1)
                 for room in "abcd" for skill in ("easy", "normal", "expert", "blind")]
        reports = reports_of(*pairs, stop=False)
        span = load.since(before)
    down = bytes_a_second(reports, "bytes_in")
    yield {"racers": len(reports), "bytes_down": down, "bytes_up": bytes_a_second(reports, "bytes_out"),
           "most_bytes_down": max(bytes_a_second([report], "bytes_in") for report in reports),
           "cpu_us": round(span.change["cpu"] / sum(report["seconds"] for report in reports) * 1e6),
           "corrected_percent": corrected_percent(reports)}
    yield Verdict(down <= 1000, f"a racer receives {down} bytes a second (1,000 allowed)")


def database(plan: Plan) -> Findings:
    """What whole rated matches cost a PostgreSQL that waits for its disk, with their visits and replays."""
    rooms = min(16, plan.most // SEATS)
    with Sandbox() as box:
        postgres = Postgres(box, durable=True)
        box.server("--database", postgres.url).process.stop()  # It makes the tables.
        postgres.ask("SELECT pg_stat_reset()")
        postgres.ask("ALTER USER racer SET log_statement = 'all'; ALTER USER racer SET log_parameter_max_length = 0")
        with plan.load("--database", postgres.url) as load:
            reports = reports_of(load.join(rooms * SEATS, "--skill", "normal", "--matches", 1), stop=False)
        # The servers' looks at the bans, twice a second, are in the time too.
        [figures] = postgres.ask(
            "SELECT active_time + idle_in_transaction_time, "
            "(SELECT count(*) FROM matches WHERE unrated_because IS NULL), "
            "(SELECT avg(length(content)) FROM replays) FROM pg_stat_database WHERE datname = 'mazerace'")
        busy_ms, rated, replay_bytes = map(float, figures.split("|"))
        statements = [line for line in postgres.process.err
                      if re.search("LOG: +(statement|execute)", line) and "FROM revisions" not in line]
    assert rated == rooms, f"{rated:.0f} of {rooms} matches were rated"
    yield {"matches": rooms, "match_seconds": round(median(report["seconds"] for report in reports)),
           "database_ms": round(busy_ms / rooms, 1), "round_trips": round(len(statements) / rooms),
           "replay_bytes": round(replay_bytes)}


def spectators(plan: Plan) -> Findings:
    """One room of eight. Half of those who watch come for the countdown, and half all at once in mid-floor."""
    for half in 0, 50:
        with plan.load("--seed", "bench", "--maze-size", 31, "--spectate", "open", *LONG_FLOOR) as load:
            racers = load.join(SEATS, "--room", "hall")
            load.await_matches(SEATS)
            before = load.sample()
            groups = []
            for _ in range(2):
                groups += [load.join(half, "--room", "hall", "--spectate")] if half else []
                time.sleep(plan.seconds / 2)
            span = load.since(before)
            reports = [reports_of(group) for group in groups]
            reports_of(racers)
        yield {"spectators": 2 * half, "core_percent": span.costs(SEATS)["core_percent"], **span.timing(),
               "bytes_down": bytes_a_second(reports[0], "bytes_in") if half else 0}
        yield smooth(f"{2 * half} spectators", span)


def browsers(plan: Plan) -> Findings:
    """One room of eight, watched by browsers that come all at once in mid-floor, and fetch its ground."""
    for count in 0, 1, BROWSERS:
        with plan.load("--seed", "bench", "--spectate", "open", *LONG_FLOOR) as load:
            racers = load.join(SEATS, "--room", "hall", "--skill", "wander")
            load.await_matches(SEATS)
            time.sleep(COUNTDOWN_SECONDS)
            before = load.sample()
            streams = load.open_browsers("hall", count)
            joining = load.since(before)
            before = load.sample()
            received = read_for(plan.seconds, streams)
            span = load.since(before)
            watching = load.sample()["mazerace_browser_viewers"]
            reports_of(racers)
        late = joining.late_ticks + span.late_ticks
        yield {"browsers": count, "core_percent": span.costs(SEATS)["core_percent"], **span.timing(),
               "late_ticks": late, "joining_s": round(joining.change["time"], 1), "peak_mib": round(span.peak_mib),
               "bytes_down": round(received / max(count, 1) / plan.seconds)}
        yield Verdict(late == 0 and watching == count,
                      f"{count} browsers: {watching:.0f} still watching, and {late} late ticks (none allowed)")


def client(plan: Plan) -> Findings:
    """The window under Xvfb, with sound: until the menu has been drawn, and its memory there and in a race."""
    with Sandbox() as box:
        Desktop(box)
        starts, peaks = [], []
        for racing in [False] * 5 + [True]:
            flags = ["--play", "--mode", plan.mode] if racing else []
            began = time.monotonic()
            game = box.start("mazerace", "--json", "--no-lan", "--size", "1280x720", *flags)
            game.first_line()
            starts.append(time.monotonic() - began)
            time.sleep(plan.seconds if racing else 1)
            peaks.append(peak_memory_mib(game.pid))
            game.stop()
    yield {"first_start_s": round(starts[0], 2), "median_start_s": round(median(starts[:-1]), 2),
           "menu_mib": round(max(peaks[:-1])), "race_mib": round(peaks[-1])}
    yield Verdict(max(starts[:-1]) < 1, f"the slowest start took {max(starts[:-1]):.2f} s (under 1 needed)")
    yield Verdict(max(peaks) < MOST_MIB, f"{max(peaks):.0f} MiB at most (under {MOST_MIB} needed)")


def frames(plan: Plan) -> Findings:
    """Frame times at 1280x720 under Xvfb: each mode and each boss, as played and in each camera on eight bots."""
    bosses = {"expedition": ["beast"], "spelunk": ["scarab", "watcher", "pharaoh"]}
    cameras = ["floor", "follow", "split", "free", "director"]
    slowest: dict[str, float] = {}

    def measure(mode: str, view: str, boss: str, *flags: object) -> Findings:
        flags += ("--benchmark-near", boss) if boss else ()
        game = box.start("mazerace", "--benchmark", math.ceil(plan.seconds), "--json", "--size", "1280x720", *flags)
        if view in cameras:  # There is the countdown to choose it in.
            desktop.activate(desktop.window())
            desktop.press(str(cameras.index(view) + 1))
        assert game.finish(plan.seconds + 300) == 0, game.err
        figures = json.loads(game.out[0])
        assert figures.pop("camera", view) == view, "the camera did not change"
        slowest[f"{boss or mode}, {view}"] = figures["p99_ms"]
        yield {"mode": mode, "view": view, "boss": boss, **figures}

    with Sandbox() as box:
        desktop = Desktop(box)
        for mode in "race", "expedition", "spelunk", "haunt":
            match = ["--mode", mode, "--seed", "demo"]
            box.run(BIN / "mazerace-tool", "sim", *match, "--players", ",".join(["normal"] * 4 + ["expert"] * 4),
                    "--record", box.folder)
            views = {"play": match, **dict.fromkeys(cameras, ["--replay", str(box.folder / f"{mode}-demo.mzr")])}
            for boss in "", *bosses.get(mode, []):
                for view, flags in views.items():
                    if boss and view == "free":  # It stays where it is put, far from the fight.
                        continue
                    yield from unless_failing(f"{boss or mode}, {view}", partial(measure, mode, view, boss, *flags))
    for name, p99 in slowest.items():
        if p99 >= 20 or p99 == max(slowest.values()):
            yield Verdict(p99 < 20, f"{name}: the 99th percentile frame took {p99} ms (under 20 needed in every view)")


TRIALS: dict[str, Callable[[Plan], Findings]] = {
    trial.__name__: trial
    for trial in (scale, endurance, rush, floors, area, traffic, database, spectators, browsers, client, frames)}
