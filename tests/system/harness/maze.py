"""A maze as `mazerace-tool maze --format json` describes it, and the ways through it."""

import json
from collections import deque
from collections.abc import Collection

Tile = tuple[int, int]

TILE_PIXELS = 16
STEPS = {"Right": (1, 0), "Left": (-1, 0), "Down": (0, 1), "Up": (0, -1)}  # By the key that makes each.


def tile_at(x: float, y: float) -> Tile:
    return int(x // TILE_PIXELS), int(y // TILE_PIXELS)


def centre_of(tile: Tile) -> tuple[float, float]:
    return (tile[0] + 0.5) * TILE_PIXELS, (tile[1] + 0.5) * TILE_PIXELS


def beside(tile: Tile, key: str) -> Tile:
    return tile[0] + STEPS[key][0], tile[1] + STEPS[key][1]


class Maze:
    def __init__(self, text: str) -> None:
        self.rows: list[str] = json.loads(text)["rows"]
        [self.start], [self.exit] = self.tiles("S"), self.tiles("E")
        self.coins = self.tiles("C")

    def tiles(self, symbol: str) -> list[Tile]:
        return [(x, y) for y, row in enumerate(self.rows) for x, each in enumerate(row) if each == symbol]

    def is_wall(self, tile: Tile) -> bool:
        return self.rows[tile[1]][tile[0]] == "#"

    def straight_run(self, tile: Tile, key: str) -> list[Tile]:
        """The tiles from this one to the last before a wall."""
        run = [tile]
        while not self.is_wall(beside(run[-1], key)):
            run.append(beside(run[-1], key))
        return run

    def route(self, start: Tile, goals: Collection[Tile], barred: str = "#T") -> list[str]:
        """A key for each step to the nearest goal. If it can it avoids teleporters, which take whoever lingers."""
        routes: dict[Tile, list[str]] = {start: []}
        waiting = deque([start])
        while waiting:
            tile = waiting.popleft()
            if tile in goals:
                return routes[tile]
            for key in STEPS:
                x, y = step = beside(tile, key)
                if step not in routes and 0 <= x < len(self.rows[y]) and self.rows[y][x] not in barred:
                    routes[step] = [*routes[tile], key]
                    waiting.append(step)
        if "T" in barred:
            return self.route(start, goals, "#")
        raise AssertionError(f"there is no way from {start} to any of {goals}")
