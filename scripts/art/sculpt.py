"""Builds a figure from shaded parts, lit from the upper left, so that one description gives all of its poses."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PIL import Image, ImageDraw

from palette import INK, Colour, Ramp, step
from pixels import blank, outlined

Point = tuple[float, float]
Place = tuple[float, float, float]  # Ahead, to the right and up.


@dataclass(frozen=True)
class Pose:
    """One column of an enemy's sheet."""

    rest: bool = False
    breath: int = 0
    stride: float | None = None  # In turns of the walk.
    windup: float = 0
    strike: bool = False
    spent: bool = False
    death: int = 0  # From 1 to 4.

    def swing(self, offset: float = 0) -> float:
        return 0 if self.stride is None else math.cos((self.stride + offset) * math.tau)


POSES = [Pose(rest=True), Pose(rest=True, breath=1), *(Pose(stride=quarter / 4) for quarter in range(4)),
         Pose(windup=0.55), Pose(windup=1), Pose(strike=True), Pose(spent=True),
         *(Pose(death=stage) for stage in range(1, 5))]


class Figure:
    """A square cell. Points are measured from the feet, and later parts cover earlier ones."""

    def __init__(self, side: int, feet: int) -> None:
        self.image = blank(side, side)
        self.origin = side / 2, feet

    def pixel(self, point: Point) -> tuple[int, int]:
        return math.floor(self.origin[0] + point[0]), math.floor(self.origin[1] + point[1])

    def lay(self, part: Image.Image, edge: bool) -> None:
        self.image.alpha_composite(outlined(part) if edge else part)

    def ball(self, centre: Point, radii: Point, ramp: Ramp, angle: float = 0, edge: bool = False) -> None:
        part = blank(*self.image.size)
        cos, sin = math.cos(angle), math.sin(angle)
        left, top = self.pixel((centre[0] - max(radii), centre[1] - max(radii)))
        span = math.ceil(2 * max(radii)) + 1
        for row in range(max(top, 0), min(top + span, part.height)):
            for column in range(max(left, 0), min(left + span, part.width)):
                x, y = column + 0.5 - self.origin[0] - centre[0], row + 0.5 - self.origin[1] - centre[1]
                along, across = (x * cos + y * sin) / radii[0], (y * cos - x * sin) / radii[1]
                if (out := along ** 2 + across ** 2) < 1:
                    right, down = along * cos - across * sin, along * sin + across * cos
                    light = -0.4 * right - 0.62 * down + 0.68 * math.sqrt(1 - out)
                    part.putpixel((column, row), step(ramp, (len(ramp) - 1) * (0.2 + 0.5 * light + 0.25 * light ** 7)))
        self.lay(part, edge)

    def line(self, points: Sequence[Point], colour: Colour, width: int = 1) -> None:
        ImageDraw.Draw(self.image).line([self.pixel(point) for point in points], colour, width)

    def patch(self, points: Sequence[Point], colour: Colour) -> None:
        ImageDraw.Draw(self.image).polygon([self.pixel(point) for point in points], colour)

    def rock(self, centre: Point, corners: Sequence[Point], ramp: Ramp) -> None:
        """A flat crown, and a facet from it to each side. The corners are measured from the centre."""
        part = blank(*self.image.size)
        draw = ImageDraw.Draw(part)
        outer = [self.pixel((centre[0] + x, centre[1] + y)) for x, y in corners]
        inner = [self.pixel((centre[0] + 0.55 * x - 0.5, centre[1] + 0.55 * y - 1)) for x, y in corners]
        for index, (x, y) in enumerate(corners):
            before = corners[index - 1]
            light = math.cos(math.atan2(y + before[1], x + before[0]) + 2.05)
            draw.polygon([outer[index - 1], outer[index], inner[index], inner[index - 1]],
                         step(ramp, (len(ramp) - 1) * (0.5 + 0.48 * light)))
        draw.polygon(inner, step(ramp, (len(ramp) - 1) * 0.58))
        self.lay(part, True)

    def shard(self, base: Point, angle: float, length: float, width: float, ramp: Ramp) -> None:
        """A crystal. The angle is clockwise from upright, and the ramp has four steps."""
        def at(along: float, across: float) -> tuple[int, int]:
            return self.pixel((base[0] + math.sin(angle) * along * length + math.cos(angle) * across * width,
                               base[1] - math.cos(angle) * along * length + math.sin(angle) * across * width))

        part = blank(*self.image.size)
        draw = ImageDraw.Draw(part)
        draw.polygon([at(0, 0), at(0, 0.7), at(0.68, 1), at(1, 0)], ramp[0])
        draw.polygon([at(0, 0.1), at(0, -0.7), at(0.68, -1), at(1, 0), at(0.66, 0.2)], ramp[1])
        draw.polygon([at(0.25, -0.6), at(0.68, -1), at(1, 0), at(0.62, 0)], ramp[2])
        draw.line([at(0.66, -0.3), at(1, 0)], ramp[3])
        self.lay(part, True)

    def finished(self) -> Image.Image:
        """With an outline round whatever has none yet."""
        bare = self.image.copy()
        bare.putdata([(0, 0, 0, 0) if colour == INK[1] else colour for colour in self.image.getdata()])
        return Image.alpha_composite(outlined(bare), self.image)


class Model:
    """A figure that can face any way. Its parts have places, and are drawn from the lowest and furthest."""

    def __init__(self, side: int, feet: int, facing: float) -> None:
        self.figure = Figure(side, feet)
        self.facing = facing
        self.parts: list[tuple[float, Callable[[], None]]] = []

    def point(self, place: Place) -> Point:
        ahead, right, up = place
        cos, sin = math.cos(self.facing), math.sin(self.facing)
        return round(ahead * cos - right * sin, 3), round((ahead * sin + right * cos) * 0.85 - up * 0.75, 3)

    def depth(self, place: Place) -> float:
        return 0.6 * self.point((place[0], place[1], 0))[1] + place[2]

    def ball(self, place: Place, radii: Point, ramp: Ramp, edge: bool = False) -> None:
        self.parts.append((self.depth(place),
                           partial(self.figure.ball, self.point(place), radii, ramp, self.facing, edge)))

    def line(self, places: Sequence[Place], colour: Colour, width: int = 1, depth: float | None = None) -> None:
        self.parts.append((self.depth(places[-1]) if depth is None else depth,
                           partial(self.figure.line, [self.point(place) for place in places], colour, width)))

    def dot(self, place: Place, colour: Colour) -> None:
        self.line([place, place], colour)

    def finished(self) -> Image.Image:
        for _, draw in sorted(self.parts, key=lambda part: part[0]):
            draw()
        return self.figure.finished()
