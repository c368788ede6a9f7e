"""Bots and browsers that come and go on a server in every way that people do, for scripts/soak."""

import json
import os
import random
import re
import signal
import threading
import time
from collections import Counter
from contextlib import closing
from itertools import count
from typing import NamedTuple

from harness.process import PATIENCE, Process
from harness.sandbox import Sandbox, Server
from harness.web import Web

SHARED_ROOMS = ["hall", "cellar", "attic"]
SKILLS = ["easy", "normal", "expert", "wander"]
CASTER_TOKEN = "soak"
PLACE_KEPT_SECONDS = 75  # For a killed racer: the silence that the server waits out, and then the minute to rejoin.

PLAYED, LEFT, KILLED, REJOINED, WATCHED, BROWSED = VISITS = (
    "played a match out", "left", "were killed", "rejoined a running match", "watched", "watched as browsers")


class Rejoin(NamedTuple):
    name: str
    match_id: int


class Crowd:
    """Each lane is a thread that sends one bot after another, until `ending` is set."""

    def __init__(self, server: Server, seed: str, lanes: int, ends_at: float) -> None:
        self.server = server
        self.ends_at = ends_at
        self.ending = threading.Event()
        self.visits: Counter[str] = Counter()
        self.rejoins: list[Rejoin] = []
        self.failures: list[str] = []
        self._lock = threading.Lock()
        self._lanes = [threading.Thread(target=self._send_bots, args=(lane, random.Random(f"{seed} {lane}")))
                       for lane in range(lanes)]
        for thread in self._lanes:
            thread.start()

    def close(self) -> None:
        self.ending.set()
        for thread in self._lanes:
            thread.join()

    def _send_bots(self, lane: int, chance: random.Random) -> None:
        for number in count():
            if self.ending.wait(chance.uniform(0, 3)):
                return
            # In turn rather than by chance, so that the load is even and a short run has every kind.
            kind = VISITS[(lane + number) % len(VISITS)]
            try:
                with Sandbox() as box:
                    name = f"bot-{lane}-{number}"
                    done = self._browse(chance) if kind == BROWSED else self._visit(box, kind, name, chance)
                with self._lock:
                    self.visits.update([done] if done else [])
            except Exception as error:  # A thread that just died would leave the soak passing.
                self.failures.append(str(error) or repr(error))

    def _browse(self, chance: random.Random) -> str | None:
        """It counts only if a floor was shown."""
        web, ground = Web(self.server.http_port), None
        query = f"room={chance.choice(SHARED_ROOMS)}" + chance.choice(["", f"&caster={CASTER_TOKEN}"])
        leaves_at = time.monotonic() + chance.uniform(5, 30)
        with closing(web.stream(query)) as stream:
            while time.monotonic() < leaves_at and not self.ending.is_set():
                message = stream.next("room|clip")
                assert message, "the server hung up on a browser"
                if "floor" in message and not ground:
                    ground = web.get(f"/viewer/{message['floor']['ground']}/0/8/0/0.png")
        return BROWSED if ground else None

    def _visit(self, box: Sandbox, kind: str, name: str, chance: random.Random) -> str | None:
        """What came of it, which near the end of the run may be less than was planned."""
        alone = kind == REJOINED or (kind != WATCHED and chance.random() < 0.3)
        flags: list[object] = [
            "--name", name, "--room", name if alone else chance.choice(SHARED_ROOMS), "--json",
            "--skill", chance.choice(SKILLS), "--loss", chance.choice([1, 5, 10]),
            "--latency", chance.choice([30, 80, 150, 250]), "--jitter", chance.choice([0, 5, 15])]
        if kind not in (PLAYED, REJOINED):
            flags += ["--duration", 1e6]
        if kind == WATCHED:
            flags += ["--spectate"] + (["--caster-token", CASTER_TOKEN] if chance.random() < 0.5 else [])
        seconds, roughly = chance.uniform(5, 30), kind == KILLED or (kind == WATCHED and chance.random() < 0.3)

        mark = len(self.server.process.err)
        bot = box.bots(self.server.address, *flags)
        if self._logged(mark, rf'"{name}" (joined|came to watch)') is None:
            return None
        if kind in (PLAYED, REJOINED):
            return self._play_out(bot, name, mark, kind == REJOINED)
        if self.ending.wait(seconds):
            return None
        if roughly and self.ends_at - time.monotonic() > PLACE_KEPT_SECONDS:
            if bot.stop(signal.SIGKILL) != -signal.SIGKILL:
                raise bot.failure("a bot ended by itself")
            return kind
        # A short look at a room may well fall before its first floor has ended.
        if bot.stop() != 0 and not (kind == WATCHED and "saw no match" in "".join(bot.err)):
            raise bot.failure("a bot failed")
        return LEFT if kind == KILLED else kind

    def _play_out(self, bot: Process, name: str, mark: int, with_outage: bool) -> str | None:
        in_time = with_outage and self.ends_at - time.monotonic() > PLACE_KEPT_SECONDS
        rejoined = in_time and self._cut_off(bot, name, mark)
        deadline = time.monotonic() + 3 * PATIENCE
        while not bot.out:
            if self.ending.wait(0.5):
                return None
            if time.monotonic() > deadline:
                raise bot.failure("a bot's match never ended")
        report = json.loads(bot.succeed()[0])
        if report["place"] is None or report["match_id"] is None:
            raise bot.failure("a bot has no place in a saved match")
        if rejoined:
            self.rejoins.append(Rejoin(name, report["match_id"]))
        return REJOINED if rejoined else PLAYED

    def _cut_off(self, bot: Process, name: str, mark: int) -> bool:
        """Freezes a racer until the server gives its connection up. True if it was back before the match ended."""
        room = rf"\[{name}\] "
        if self._logged(mark, room + r"match \d+ started") is None or self.ending.wait(5):
            return False
        os.kill(bot.pid, signal.SIGSTOP)
        try:
            self._logged(mark, rf'"{name}" lost the connection; the place is kept')
        finally:
            os.kill(bot.pid, signal.SIGCONT)
        self._logged(mark, rf'"{name}" rejoined')
        return "rejoined" in (self._logged(mark, rf'{room}(match \d+ (ended|was)|"{name}" rejoined)') or "")

    def _logged(self, mark: int, pattern: str) -> str | None:
        """The first such message since the mark, or nothing if the run ends first."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            for line in self.server.process.err[mark:]:
                mark += 1
                if line.startswith("{") and re.search(pattern, message := str(json.loads(line)["message"])):
                    return message
            if self.ending.wait(0.2):
                return None
        raise AssertionError(f"the server never logged {pattern}")
