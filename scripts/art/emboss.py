"""Beats a symmetrical figure out of plates, as seen from above, so that one description gives all of its facings.

A shape is each sample's distance outside it. Points are measured from the middle of the upright figure, and whatever
is put on its right appears on its left too.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from palette import CLEAR, INK, Colour, Ramp, step
from pixels import outlined, painted
from sculpt import Point

Shape = NDArray[np.float64]

FINE = 4  # Samples along each side of a pixel.
UP = -math.tau / 4


def within(*shapes: Shape) -> Shape:
    return np.asarray(np.max(shapes, axis=0))


def either(*shapes: Shape) -> Shape:
    return np.asarray(np.min(shapes, axis=0))


def stripes(along: Shape, period: float, share: float = 0.5) -> Shape:
    nearest: Shape = (along + period / 2) % period - period / 2
    return band(nearest, period * share)


def band(shape: Shape, width: float) -> Shape:
    """Along the shape's edge."""
    return np.abs(shape) - width / 2


class Plate:
    """A square cell. Later shapes cover earlier ones."""

    def __init__(self, side: int, facing: float = UP, light: Point = (-0.5, -0.62)) -> None:
        self.side, self.light = side, light
        across, down = np.meshgrid(*[(np.arange(side * FINE) + 0.5) / FINE - side / 2] * 2)
        cos, sin = math.cos(facing - UP), math.sin(facing - UP)
        self.x: Shape = np.abs(across * cos + down * sin)
        self.y: Shape = down * cos - across * sin
        self.angle: Shape = np.arctan2(down, across) / math.tau  # In turns, and not mirrored.
        self.ramps: list[Ramp] = [[CLEAR]]
        self.stuff = np.zeros(self.x.shape, int)
        self.level = np.zeros(self.x.shape)

    def oval(self, centre: Point, radii: Point, tilt: float = 0) -> Shape:
        x, y = self.x - centre[0], self.y - centre[1]
        cos, sin = math.cos(tilt), math.sin(tilt)
        out: Shape = np.hypot((x * cos + y * sin) / radii[0], (y * cos - x * sin) / radii[1])
        return (out - 1) * min(radii)

    def disc(self, centre: Point, radius: float) -> Shape:
        return self.oval(centre, (radius, radius))

    def rod(self, points: Sequence[Point], radius: float) -> Shape:
        def gap(start: Point, end: Point) -> Shape:
            x, y, run, rise = self.x - start[0], self.y - start[1], end[0] - start[0], end[1] - start[1]
            share = np.clip((x * run + y * rise) / (run ** 2 + rise ** 2), 0, 1)
            distance: Shape = np.hypot(x - run * share, y - rise * share)
            return distance

        return either(*map(gap, points, points[1:])) - radius

    def polygon(self, points: Sequence[Point]) -> Shape:
        """One that begins and ends on the middle line is a single piece with its mirror image."""
        closed = [*points, points[0]]
        inside = np.zeros(self.x.shape, bool)
        for (x, y), (to_x, to_y) in zip(closed, closed[1:]):
            if y != to_y:
                inside ^= ((y > self.y) != (to_y > self.y)) & (self.x < x + (self.y - y) * (to_x - x) / (to_y - y))
        return np.where(inside, -1, 1) * self.rod(points if points[0][0] == points[-1][0] == 0 else closed, 0)

    def paint(self, shape: Shape, ramp: Ramp) -> None:
        """Recolours what is there, and keeps its relief."""
        self.stuff[(shape < 0) & (self.stuff > 0)] = self._index(ramp)

    def flat(self, shape: Shape, colour: Colour) -> None:
        self._lay(shape, [colour], shape * 0)

    def glow(self, shape: Shape, ramp: Ramp) -> None:
        """Brightest where it is deepest."""
        self._lay(shape, ramp, shape / min(shape.min(), -0.01) * 1.25)

    def emboss(self, shape: Shape, ramp: Ramp, bevel: float = 1.5, edge: bool = False) -> None:
        """Its sides curve up to a flat top, `bevel` pixels in."""
        if edge:
            self.flat(np.where(self.stuff > 0, shape - 0.9, 1), INK[1])
        down, across = np.gradient(shape)
        lean = np.clip(1 + shape / bevel, 0, 1)
        towards = (across * self.light[0] + down * self.light[1]) / np.maximum(np.hypot(across, down), 1e-6)
        light = 0.95 * lean * towards + 0.62 * np.sqrt(1 - lean ** 2)
        self._lay(shape, ramp, 0.26 + 0.5 * light + 0.24 * np.clip(light, 0, 1) ** 6)

    def finished(self, outline: bool = True) -> Image.Image:
        """Each pixel is of the stuff that covers most of it, so that no colour is a blend."""
        def colour(x: int, y: int) -> Colour:
            samples = np.s_[y * FINE:(y + 1) * FINE, x * FINE:(x + 1) * FINE]
            counts = np.bincount(self.stuff[samples].ravel(), minlength=2)
            if counts[0] > FINE * FINE / 2:
                return CLEAR
            stuff = 1 + int(counts[1:].argmax())
            ramp = self.ramps[stuff]
            return step(ramp, (len(ramp) - 1) * float(self.level[samples][self.stuff[samples] == stuff].mean()))

        image = painted(self.side, self.side, colour)
        return outlined(image) if outline else image

    def _index(self, ramp: Ramp) -> int:
        if ramp not in self.ramps:
            self.ramps.append(ramp)
        return self.ramps.index(ramp)

    def _lay(self, shape: Shape, ramp: Ramp, level: Shape) -> None:
        self.stuff[shape < 0] = self._index(ramp)
        self.level[shape < 0] = level[shape < 0]
