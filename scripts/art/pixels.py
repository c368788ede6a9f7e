"""Tools for making pixel art: pictures typed as text, outlines, and patterns that tile without a seam."""

import math
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PIL import Image

from palette import CLEAR, CLOTH, INK, Colour


def blank(width: int, height: int) -> Image.Image:
    return Image.new("RGBA", (width, height), CLEAR)


def painted(width: int, height: int, colour_at: Callable[[int, int], Colour]) -> Image.Image:
    image = blank(width, height)
    for y in range(height):
        for x in range(width):
            image.putpixel((x, y), colour_at(x, y))
    return image


def stamp(image: Image.Image, picture: str, legend: Mapping[str, Colour], left: int, top: int) -> Image.Image:
    """Draws rows of letters, which are separated by white space. A dot leaves what is there."""
    for y, row in enumerate(picture.split()):
        for x, letter in enumerate(row):
            if letter != ".":
                image.putpixel((left + x, top + y), legend[letter])
    return image


def centred(picture: str, legend: Mapping[str, Colour], height: int = 16) -> Image.Image:
    """The picture in the middle of the first `height` rows of one cell."""
    rows = picture.split()
    return stamp(blank(16, 16), picture, legend, (16 - len(rows[0])) // 2, (height - len(rows)) // 2)


def outlined(image: Image.Image) -> Image.Image:
    filled = image.getchannel("A").point(lambda alpha: 255 * (alpha > 0))
    edge = blank(*image.size)
    for offset in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        edge.paste(INK[1], offset, filled)
    return Image.alpha_composite(edge, image)


def grid(rows: list[list[Image.Image]]) -> Image.Image:
    """Cells that are as large as the first."""
    width, height = rows[0][0].size
    image = blank(width * max(len(cells) for cells in rows), height * len(rows))
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            image.paste(cell, (column * width, row * height))
    return image


def parted_for_dye(whole: Image.Image) -> Image.Image:
    """Twice as high: what keeps its colours above, and the cloth alone below, for the game to dye."""
    image = blank(whole.width, 2 * whole.height)
    for index, colour in enumerate(whole.getdata()):
        image.putpixel((index % whole.width, index // whole.width + whole.height * (colour in CLOTH)), colour)
    return image


def chance(*key: object) -> float:
    """From 0 to 1, and always the same for the same key."""
    return random.Random(repr(key)).random()


class Noise:
    """Smooth values from 0 to 1, with features about `size` pixels wide, that repeat every 256 pixels."""

    def __init__(self, name: str, size: int) -> None:
        self.size = size
        self.count = 256 // size
        dice = random.Random(name)
        self.values = [[dice.random() for _ in range(self.count)] for _ in range(self.count)]

    def __call__(self, x: int, y: int) -> float:
        def weights(at: int) -> list[tuple[int, float]]:
            index, rest = divmod(at, self.size)
            share = (1 - math.cos(math.pi * rest / self.size)) / 2
            return [(index % self.count, 1 - share), ((index + 1) % self.count, share)]

        return sum(self.values[row][column] * a * b for row, a in weights(y) for column, b in weights(x))


# Names the stone to which a pixel belongs.
Paving = Callable[[int, int], tuple[int, ...]]


def cobbles(name: str, width: int, height: int, rows: int = 256) -> Paving:
    """Irregular stones: each pixel belongs to the nearest of some points, one to a cell."""
    dice = random.Random(name)
    points = {(column, row): (dice.uniform(0.1, 0.9), dice.uniform(0.1, 0.9))
              for column in range(256 // width) for row in range(rows // height)}

    def stone(x: int, y: int) -> tuple[int, ...]:
        def distance(column: int, row: int) -> tuple[float, tuple[int, int]]:
            cell = column % (256 // width), row % (rows // height)
            return math.hypot(column + points[cell][0] - x / width, row + points[cell][1] - y / height), cell

        return min(distance(x // width + dx, y // height + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))[1]

    return stone


def courses(width: int, height: int) -> Paving:
    """Bricks, with each course half a brick along from the last."""
    return lambda x, y: ((x + y // height % 2 * width // 2) % 256 // width, y // height)


def flags(name: str, split: float) -> Paving:
    """A slab to each tile, some of them cut in two, three or four."""
    def stone(x: int, y: int) -> tuple[int, ...]:
        tile = x // 16, y // 16
        right, low = x % 16 // 8, y % 16 // 8
        cuts = [right, low, right + 2 * low, low * (1 + right), right * (1 + low)]
        return *tile, cuts[int(chance(name, tile) * len(cuts))] if chance(tile, name) < split else 0

    return stone


def inlay(name: str) -> Paving:
    """Slabs two tiles wide, with a diamond where four meet. Some are quartered, and some have a border."""
    def stone(x: int, y: int) -> tuple[int, ...]:
        if abs((x + 16) % 32 - 15.5) + abs((y + 16) % 32 - 15.5) < 7:
            return (x + 16) % 256 // 32, (y + 16) % 256 // 32
        slab = x // 32, y // 32
        quarter = x % 32 // 16 + y % 32 // 16 * 2
        panel = max(abs(x % 32 - 15.5), abs(y % 32 - 15.5)) < 8
        return *slab, [quarter, quarter, 4 if panel else quarter, int(panel)][int(chance(name, slab) * 4)]

    return stone


def strata(name: str, bands: int) -> Paving:
    """Bands that close round each other, as in a cut agate, which is broken into plates."""
    broad, fine = Noise(name, 64), Noise(name, 16)
    plates = cobbles(name, 32, 32)
    return lambda x, y: (*plates(x, y), int((broad(x, y) + 0.13 * fine(x, y)) * bands))


def prisms(name: str) -> Paving:
    """Crystals that lean this way and that, side by side."""
    leans = [chance(name, index) - 0.5 for index in range(64)]

    def stone(x: int, y: int) -> tuple[int, ...]:
        near = range(x // 4 - 2, x // 4 + 3)
        return (min(near, key=lambda index: abs(index * 4 + 2 + leans[index % 64] * (8 - y) - x)) % 64,)

    return stone


def hexagons(x: int, y: int) -> tuple[int, ...]:
    """The tops of basalt columns."""
    def distance(column: int, row: int) -> tuple[float, tuple[int, int]]:
        return math.hypot(column * 16 + row % 2 * 8 - x - 0.3, (row * 12.8 - y) * 1.1), (column % 16, row % 20)

    return min(distance(x // 16 + dx, int(y / 12.8) + dy) for dx in (-1, 0, 1) for dy in (0, 1))[1]


def ribs(x: int, y: int) -> tuple[int, ...]:
    """Curved uprights, with a groove between each two."""
    return ((x + round((y - 4) ** 2 / 9)) % 256 // 4,)


@dataclass
class Relief:
    """What a pixel of paving is like."""

    joint: bool
    bevel: int  # 1 along a stone's upper and left edges, and -1 along the others.
    tone: float  # From -1 to 1, the same all over a stone.


def relief(paving: Paving, height: int) -> Callable[[int, int], Relief]:
    stones = [[paving(x, y) for x in range(256)] for y in range(height)]
    tones = {stone: chance(stone) * 2 - 1 for stone in {stone for row in stones for stone in row}}

    def at(x: int, y: int) -> Relief:
        def other(dx: int, dy: int) -> bool:
            return stones[(y + dy) % height][(x + dx) % 256] != stones[y][x]

        bevel = int(other(0, -1) or other(-1, 0)) - int(other(0, 2) or other(2, 0))
        return Relief(other(1, 0) or other(0, 1), bevel, tones[stones[y][x]])

    return at
