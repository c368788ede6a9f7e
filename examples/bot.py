#!/usr/bin/env python3
"""A Mazerace bot to copy and improve. docs/bots/writing-a-bot.md explains every field.

    mazerace-tool sim --players 'exec:python3 examples/bot.py,easy'
    mazerace-bot --connect HOST --exec 'python3 examples/bot.py'

It collects the nearest coins, then heads for where the arrows have crossed. It ignores spikes and teleporters.
In an expedition it takes the crystals that it notices, and shoots at the nearest enemy without dodging.
In Spelunk it flies to wherever the arrow points next. In Haunt it eats the nearest dot, and pays the ghosts no heed.
"""

import json
import math
import sys
from collections import deque
from typing import Any

Tile = tuple[int, int]
Json = dict[str, Any]


def tile_of(place: Json) -> Tile:
    return int(place["x"]), int(place["y"])


def points_at(arrow: Json, tile: Tile) -> bool:
    """The arrow is rounded to a 64th of a turn, so it may be 3 degrees out."""
    dx, dy = tile[0] + 0.5 - arrow["from"]["x"], tile[1] + 0.5 - arrow["from"]["y"]
    return bool(dx * arrow["dx"] + dy * arrow["dy"] >= math.hypot(dx, dy) * math.cos(math.radians(3.5)))


def wants_coins(seen: Json, known: set[Tile]) -> bool:
    stage, held = seen["stage"], seen["you"]["coins"]
    if seen["you"]["ship"]:
        return False
    beast_sleeps = stage["guardian"] and stage["guardian"]["wakes_after"] > 0
    has_room = seen["you"]["fighter"] and known and held < 8
    return bool(held < stage["quota"] or stage["dots_left"] or beast_sleeps or has_room)


def goal_of(seen: Json) -> Json:
    """What the arrow points at."""
    return dict(seen["you"]["ship"]["goal"]) if seen["you"]["ship"] else {"kind": "exit", "rank": 0}


def bars_of(door: Json) -> set[Tile]:
    x, y = tile_of(door)
    return {(x, y + step) if door["upright"] else (x + step, y) for step in (-1, 0, 1)}


def fight(seen: Json) -> Json:
    """What to add to the answer, in a mode with enemies."""
    you = seen["you"]
    lines = [(thing["x"] - you["x"], thing["y"] - you["y"]) for thing in seen["things"] if thing.get("can_be_hit")]
    if not lines:
        return {}
    dx, dy = min(lines, key=lambda line: math.hypot(*line))
    hurt = you["fighter"]["health"] < 50 and seen["tick"] % 30 == 0
    return {"fire": math.degrees(math.atan2(dy, dx)), "order": "heal" if hurt else None}


class Explorer:
    """What is known of one maze, and where to go next in it."""

    def __init__(self, maze: Json) -> None:
        self.floor: dict[Tile, bool] = {}  # A tile that is missing has not been seen yet.
        self.coins: set[Tile] = set()
        self.tiles = {(x, y) for x in range(maze["width"]) for y in range(maze["height"])}
        self.exits = self.tiles  # Where it might be.
        self.next_tile: Tile | None = None
        self.planned_at: Tile | None = None
        self.goal: Json | None = None

    def step(self, seen: Json) -> Json:
        """Gives the answer to an observation: a direction, as on a joystick."""
        you, here = seen["you"], tile_of(seen["you"])
        self.floor |= {tile_of(tile): tile["floor"] for tile in seen["tiles"]}  # Each tile is told only once.
        for door in (thing for thing in seen["things"] if thing["kind"] == "door"):
            self.floor |= dict.fromkeys(bars_of(door), door["open"])
        if (goal := goal_of(seen)) != self.goal or not self.exits:
            self.goal, self.exits, self.planned_at = goal, self.tiles, None
        # A glint fades as you walk away, so remember it. A coin that is gone from nearby has been taken.
        coins = {tile_of(thing) for thing in seen["things"] if thing["kind"] in ("coin", "crystal", "dot", "orb")}
        coins |= {coin for coin in self.coins if math.dist(coin, here) > 2 and not you["rover"]}
        if here != self.planned_at or seen["tiles"] or coins != self.coins:
            self.coins, self.planned_at = coins, here
            self.exits = {tile for tile in self.exits - self.floor.keys() if points_at(seen["clues"]["exit"], tile)}
            found = [each for each in seen["things"] if {"kind": each["kind"], "rank": each.get("rank", 0)} == goal]
            self.exits = set(map(tile_of, found)) or self.exits
            self.next_tile = self.plan(here, coins if wants_coins(seen, coins) else self.exits)
        if self.next_tile is None:
            return {}
        dx, dy = self.next_tile[0] + 0.5 - you["x"], self.next_tile[1] + 0.5 - you["y"]
        if you["rover"]:  # It keeps to the middle of the lanes by itself.
            dx, dy = self.next_tile[0] - here[0], self.next_tile[1] - here[1]
        elif ship := you["ship"]:  # Thrust against the drift.
            dx, dy = dx - ship["vx"] / 6, dy - ship["vy"] / 6
        length = math.hypot(dx, dy) or 1
        return {"x": dx / length, "y": dy / length}

    def plan(self, here: Tile, goals: set[Tile]) -> Tile | None:
        """The first step to a goal, or to the edge of the dark where one seems nearest. It searches breadth first."""
        choices: list[tuple[float, Tile]] = []
        queue, reached = deque([(here, here, 0)]), {here}
        while queue:
            tile, first_step, steps = queue.popleft()
            if tile in goals and tile in self.floor:
                choices.append((steps, first_step))
            elif tile not in self.floor:
                # Corridors wind, so the way on is longer than the straight line.
                beyond = 3 * min((math.dist(tile, goal) for goal in goals), default=0)
                choices.append((steps + beyond, first_step))
                continue
            x, y = tile
            for near in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
                if near not in reached and self.floor.get(near, True):
                    reached.add(near)
                    queue.append((near, first_step if steps else near, steps + 1))
        return min(choices)[1] if choices else None


def main() -> None:
    mazes: dict[int, Explorer] = {}
    for line in sys.stdin:  # It ends when the last match has.
        seen = json.loads(line)
        if "floor_began" in seen["events"]:
            mazes.clear()
        if (index := seen["maze"]["index"]) not in mazes:
            mazes[index] = Explorer(seen["maze"])
        # One line for each line, and flushed. Print anything else to sys.stderr.
        use = {"use": True} if seen["you"].get("item") else {}
        print(json.dumps(mazes[index].step(seen) | fight(seen) | use), flush=True)


if __name__ == "__main__":
    main()
