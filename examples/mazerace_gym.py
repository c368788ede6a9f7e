#!/usr/bin/env python3
"""Mazerace as a Gymnasium environment, over `mazerace-tool env`. docs/bots/training.md explains it.

    env = gymnasium.make("mazerace_gym:Mazerace-v0", flags=["--floors", "1"], rivals=["normal"])

Run as a program, it plays at random and prints its speed: python3 examples/mazerace_gym.py --help
"""

import argparse
import contextlib
import json
import math
import os
import random
import subprocess
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np

Json = dict[str, Any]

REPEAT = 8  # Ticks to a step: two thirds of a tile on foot.
REACH = 8  # Tiles from the middle of the picture to its edge.
SIDE = 2 * REACH + 1
FLOOR, WALL, PRIZE, WAY_OUT, TELEPORTER, RIVAL, DANGER = range(7)
LAYERS = {"exit": WAY_OUT, "door": WAY_OUT, "teleporter": TELEPORTER, "rival": RIVAL}
LAYERS |= dict.fromkeys(["coin", "crystal", "heart", "scattergun", "lance", "keycard", "artifact", "dot", "orb",
                         "gem", "chest"], PRIZE)
LAYERS |= dict.fromkeys(["spikes", "web", "bolt", "ghost", "crawler", "spider", "turret", "beast", "drone", "scarab",
                         "watcher", "pharaoh", "gate", "snuffer"], DANGER)

# Standing still, and then the eight directions, clockwise from the right.
MOVES = [(0, 0), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]


def status_of(seen: Json) -> list[float]:
    you, stage, arrow = seen["you"], seen["stage"], seen["clues"]["exit"]
    ship, fighter = you["ship"], you["fighter"]
    drift = [math.tanh(ship["vx"] / 10), math.tanh(ship["vy"] / 10)] if ship else [0, 0]
    return [you["x"] % 1, you["y"] % 1, arrow["dx"], arrow["dy"], *drift,
            min(you["coins"] / stage["quota"], 1) if stage["quota"] else 1,
            min(stage["ticks_left"] / 3600, 1),
            fighter["health"] / fighter["full_health"] if fighter else 1]


class MazeraceEnv(gymnasium.Env):  # type: ignore[misc]
    """One agent, in seat 0, who sees what a person would. `flags` are match options, and `rivals` are skills."""

    def __init__(self, flags: Sequence[str] = (), rivals: Sequence[str] = (), repeat: int = REPEAT,
                 tool: str = "mazerace-tool") -> None:
        self._tool = subprocess.Popen([tool, "env", "--players", ",".join(["agent", *rivals]), "--repeat", str(repeat),
                                       *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._maps: dict[int, Any] = {}  # By maze: the lit tiles, with a margin of REACH.
        self._told: dict[tuple[int, int, int], bool] = {}  # By maze and tile: whether it is floor.

        sample = self._ask(b'{"reset": "sample"}\n')["agents"][0]["observation"]  # It says what the mode has.
        self._glint_radius = sample["rules"]["glint_radius"]
        actions = [{"x": x, "y": y} for x, y in MOVES]
        if sample["you"]["fighter"]:
            actions += [move | {"fire": degrees} for degrees in range(0, 360, 45) for move in actions]
        elif sample["stage"]["gems"]:
            actions += [move | {"use": True} for move in actions]
        self._requests = [json.dumps({"step": [action]}).encode() + b"\n" for action in actions]
        self.action_space = gymnasium.spaces.Discrete(len(actions))
        self.observation_space = gymnasium.spaces.Dict({
            "picture": gymnasium.spaces.Box(0, 1, (DANGER + 1, SIDE, SIDE), np.uint8),
            "status": gymnasium.spaces.Box(-1, 1, (9,), np.float32)})

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Json, Json]:
        super().reset(seed=seed)
        match_seed = int(self.np_random.integers(2**63)) if seed is None else seed
        reply = self._ask(json.dumps({"reset": str(match_seed)}).encode() + b"\n")
        seen = reply["agents"][0]["observation"]
        return self._observe(seen), {"seen": seen, "seed": match_seed}

    def step(self, action: int) -> tuple[Json, float, bool, bool, Json]:
        reply = self._ask(self._requests[action])
        agent = reply["agents"][0]
        seen = agent["observation"]
        info = {"seen": seen, "held_ticks": reply["held_ticks"]}
        if reply["match"]:
            info["match"] = reply["match"]
        return self._observe(seen), float(agent["reward"]), agent["terminated"], agent["truncated"], info

    def close(self) -> None:
        if self._tool.returncode is None:
            self._tool.communicate()

    def _ask(self, request: bytes) -> Json:
        assert self._tool.stdin and self._tool.stdout
        with contextlib.suppress(BrokenPipeError):
            os.write(self._tool.stdin.fileno(), request)
        if not (line := self._tool.stdout.readline()):
            self.close()
            raise RuntimeError(f"mazerace-tool env ended with status {self._tool.returncode}: see its stderr")
        reply: Json = json.loads(line.decode())
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply

    def _remember(self, seen: Json) -> Any:
        """Adds the tiles that have been lit to this maze's map, and gives that."""
        maze = seen["maze"]
        index, width = maze["index"], maze["width"]
        if "floor_began" in seen["events"]:
            self._maps.clear()
            self._told.clear()
        if index not in self._maps:
            self._maps[index] = np.zeros((DANGER + 1, maze["height"] + 2 * REACH, width + 2 * REACH), np.uint8)
        known = self._maps[index]
        for tile in seen["tiles"]:
            self._told[index, tile["x"], tile["y"]] = tile["floor"]
        for tile in seen["lit_tiles"]:
            x, y = tile["x"], tile["y"]
            columns = slice((x + REACH) % width, None, width) if maze["wraps"] else x + REACH
            known[FLOOR if self._told[index, x, y] else WALL, y + REACH, columns] = 1
        return known

    def _observe(self, seen: Json) -> Json:
        column, row = int(seen["you"]["x"]), int(seen["you"]["y"])
        picture = self._remember(seen)[:, row:row + SIDE, column:column + SIDE].copy()
        glints = [glint["id"] for glint in seen["clues"]["glints"]]
        for thing in seen["things"]:
            kind, x, y = thing["kind"], int(thing["x"]) - column + REACH, int(thing["y"]) - row + REACH
            if seen["maze"]["wraps"]:
                x %= seen["maze"]["width"]
            eyes_show = kind == "ghost" and math.hypot(x - REACH, y - REACH) <= self._glint_radius
            shows = (thing["lit"] or thing["id"] in glints or eyes_show) and thing.get("raised", True)
            if shows and kind in LAYERS and 0 <= x < SIDE and 0 <= y < SIDE:
                picture[LAYERS[kind], y, x] = 1
        return {"picture": picture, "status": np.array(status_of(seen), np.float32)}


gymnasium.register("Mazerace-v0", entry_point=MazeraceEnv)


def main() -> None:
    parser = argparse.ArgumentParser(description="Times random play. Other flags are match options.")
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--repeat", type=int, default=REPEAT)
    parser.add_argument("--tool", default="mazerace-tool")
    args, flags = parser.parse_known_args()

    started = sum(os.times()[:4])
    env = MazeraceEnv(flags, repeat=args.repeat, tool=args.tool)
    env.reset(seed=0)
    ticks, episodes = 0, 1
    for action in random.Random(0).choices(range(env.action_space.n), k=args.steps):
        _, _, terminated, truncated, info = env.step(action)
        ticks += info["held_ticks"]
        if terminated or truncated:
            env.reset()
            episodes += 1
    env.close()  # The tool's time counts once it has ended.
    seconds = sum(os.times()[:4]) - started
    print(f"{ticks / seconds:,.0f} ticks and {args.steps / seconds:,.0f} steps a CPU-second, in {episodes} episodes")


if __name__ == "__main__":
    main()
