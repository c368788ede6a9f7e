"""Walks the racer through a known maze with the arrow keys, as a practised player would."""

import math
import time
from collections.abc import Callable, Collection

from .game import Game, State
from .maze import STEPS, Maze, Tile, beside, centre_of, tile_at
from .process import PATIENCE

REACH_PIXELS = 8  # Near enough to a tile's centre to have picked up its coin.
SLACK_PIXELS = 3  # From the middle of a corridor to its wall, for the racer's body.


def keys_towards(maze: Maze, x: float, y: float, goals: Collection[Tile]) -> list[str]:
    here = tile_at(x, y)
    steps = maze.route(here, goals)
    # Leaning on the wall before a turn takes it at the right moment, however late the next key comes.
    if len(steps) > 1 and maze.is_wall(beside(here, steps[1])):
        return steps[:2]
    centre_x, centre_y = centre_of(here)
    inwards = [key for key, (dx, dy) in STEPS.items() if (centre_x - x) * dx + (centre_y - y) * dy > SLACK_PIXELS]
    if not steps:
        return inwards
    return steps[:1] + [key for key in inwards if (STEPS[key][0] == 0) != (STEPS[steps[0]][0] == 0)]


def steer(game: Game, maze: Maze, goals: Collection[Tile], done: Callable[[State], object]) -> None:
    """Visits the goals, nearest first, until `done` holds. Should that be never, it goes round them again."""
    deadline = time.monotonic() + PATIENCE
    left = set(goals)
    mark = game.mark()
    while time.monotonic() < deadline:
        states = game.since(mark)
        mark += len(states) - 1
        if any(map(done, states)):
            game.desktop.hold()
            return
        if states[-1]["phase"] != "racing" or states[-1]["maze"] != 0:
            break
        left = {goal for goal in left
                if all(math.dist(centre_of(goal), (state["x"], state["y"])) > REACH_PIXELS for state in states)}
        left = left or set(goals)
        game.desktop.hold(*keys_towards(maze, states[-1]["x"], states[-1]["y"], left))
        game.changes_within(1, mark)
    raise game.process.failure(f"the racer did not get to {sorted(left)}")


def collect_coins(game: Game, maze: Maze, count: int) -> None:
    steer(game, maze, maze.coins, lambda state: state["coins"] >= count)


def finish_floor(game: Game, maze: Maze) -> None:
    collect_coins(game, maze, game.state["quota"])
    steer(game, maze, [maze.exit], lambda state: state["finished"])
