"""The picture map `rose-garden`: rings of hedge that swirl like a rose's petals, and its painted board."""

import math
import random
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from palette import BONE, CLAY, CRYSTAL, GOLD, LAGOON, MOSS, STONE, VIOLET, Ramp, ramp

Field = NDArray[np.float64]
Shape = NDArray[np.bool_]
Spot = tuple[float, float]
Cell = tuple[int, int]  # A ring from the middle, and a place in it clockwise.

SEED = 4
SIDE = 640
HEART = 52  # The radius of the court in the middle.
PITCH = 35  # From one ring of hedge to the next.
HEDGE = 13
GATE = 34  # A way from one ring to the next, between the middles of its hedges.
CELLS = [10, 10, 20, 20, 20, 40, 40]
PETALS = 5
LOOPS = 6
COURT = 28
BED = 10
FACE = 5  # How much of a wall's lower edge shows its front.

START: Cell = (6, 5)
TELEPORTER: Cell = (6, 19)
COINS: list[Cell] = [(0, 5), (2, 4), (2, 16), (3, 1), (5, 14), (5, 26), (5, 31), (5, 34), (6, 10), (6, 22), (6, 38)]

LEAVES = ramp("0c1a14 12261c") + MOSS[1:]
GRAVEL = ramp("6c5840 8a7454 a48c68 b8a07c c8b28c d8c49e e6d6b4")
ROSES = [ramp("84200e d03030 ff8070"), GOLD[2:], ramp("a03c70 e870a8 ffc8e0"), BONE[1:], VIOLET[2:5]]

YS, XS = np.mgrid[0:SIDE, 0:SIDE].astype(np.float64)


def spot(ring: float, turn: float) -> Spot:
    """Where the garden's own coordinates lie in the picture: twisted, and waved into petals."""
    plain = HEART + ring * PITCH
    angle = math.tau * turn + plain / 900
    radius = plain + 9 * (plain / 290) ** 1.5 * math.cos(2 * PETALS * math.tau * turn)
    return SIDE / 2 + radius * math.cos(angle), SIDE / 2 + radius * math.sin(angle)


def middle(cell: Cell) -> Spot:
    return spot(cell[0] + 0.5, (cell[1] + 0.5) / CELLS[cell[0]])


COURTS = [spot(4, (petal + 0.125) / PETALS) for petal in range(PETALS)]


def borders() -> Iterator[tuple[Cell, Cell, list[Spot]]]:
    """Each pair of neighbouring cells, and the line of the hedge between them."""
    along = [step / 24 for step in range(25)]
    for ring, count in enumerate(CELLS):
        for place in range(count):
            yield (ring, place), (ring, (place - 1) % count), [spot(ring + part, place / count) for part in along]
            if ring > 0:
                inner = (ring - 1, place * CELLS[ring - 1] // count)
                yield (ring, place), inner, [spot(ring, (place + part) / count) for part in along]


def is_in_court(line: list[Spot]) -> bool:
    return any(math.dist(court, line[len(line) // 2]) < BED for court in COURTS)


def hedge_lines(dice: random.Random) -> list[list[Spot]]:
    """A maze that mostly follows the rings, with some loops, two gates to the heart, and a hedge all round."""
    waiting = sorted(borders(), key=lambda border: dice.random() + 0.6 * (border[0][0] != border[1][0]))
    group = {(ring, place): (ring, place) for ring, count in enumerate(CELLS) for place in range(count)}
    waiting.sort(key=lambda border: not is_in_court(border[2]))
    lines, stubs = [], []
    for one, other, line in waiting:
        kept, merged = group[one], group[other]
        if kept == merged:
            lines.append(line)
        elif one[0] != other[0] and not is_in_court(line):
            stubs.append([point for point in line if math.dist(point, line[24 * (one[1] % 2)]) > GATE])
        group = {cell: kept if name == merged else name for cell, name in group.items()}
    dice.shuffle(lines)
    heart = [[spot(0, (place + step / 24) / 10) for step in range(25)] for place in range(10) if place not in (4, 8)]
    return lines[LOOPS:] + stubs + heart


def picture_of(shape: Shape) -> Image.Image:
    return Image.fromarray(shape.astype(np.uint8) * 255)


def blurred(shape: Shape, radius: float) -> Field:
    return np.asarray(picture_of(shape).filter(ImageFilter.GaussianBlur(radius)), dtype=np.float64) / 255


def moved(shape: Shape, right: int, down: int) -> Shape:
    return np.roll(shape, (down, right), (0, 1))


def grown(shape: Shape, radius: int) -> Shape:
    result = shape.copy()
    for down in range(-radius, radius + 1):
        for right in range(-radius, radius + 1):
            if right * right + down * down <= radius * (radius + 1):
                result |= moved(shape, right, down)
    return result


def distance(centre: Spot) -> Field:
    return np.asarray(np.hypot(XS - centre[0], YS - centre[1]), dtype=np.float64)


def stroked(lines: list[list[Spot]]) -> Shape:
    image = Image.new("1", (SIDE, SIDE))
    for line in lines:
        ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in line], 1)
    return np.asarray(image, dtype=np.bool_)


def grounds() -> Shape:
    image = Image.new("1", (SIDE, SIDE))
    ImageDraw.Draw(image).polygon([spot(len(CELLS), step / 720) for step in range(720)], 1)
    return np.asarray(image, dtype=np.bool_)


def beds() -> Shape:
    return np.asarray(np.min([distance(court) for court in COURTS], axis=0) <= BED)


def walls() -> Shape:
    solid = grown(stroked(hedge_lines(random.Random(SEED))) | ~grounds(), HEDGE // 2)
    for court in COURTS:
        solid &= distance(court) > COURT
    solid = grown(~grown(~solid, 4), 4) | beds()  # No slivers of hedge,
    solid = ~grown(~grown(solid, 7), 7)  # and no gap that only looks like a way.
    return blurred(solid, 2) > 0.5


def plan(solid: Shape) -> Image.Image:
    image = picture_of(~solid).convert("RGB")
    marks = [(middle(START), "lime"), ((SIDE / 2, SIDE / 2), "red"), (middle(TELEPORTER), "magenta")]
    marks += [(middle(cell), "yellow") for cell in COINS]
    marks += [((x, y - (BED + COURT) / 2), "cyan") for x, y in COURTS]
    for (x, y), colour in marks:
        ImageDraw.Draw(image).ellipse((round(x) - 3, round(y) - 3, round(x) + 3, round(y) + 3), colour)
    return image


class Painter:
    """Paints by the masks of shapes, in steps of the palette's ramps."""

    def __init__(self, solid: Shape) -> None:
        self.solid = solid
        self.dice = random.Random(SEED)
        self.pixels = np.zeros((SIDE, SIDE, 3), dtype=np.uint8)

    def noise(self, size: int) -> Field:
        """From -1 to 1, with features about `size` pixels wide."""
        count = SIDE // size
        image = Image.frombytes("L", (count, count), self.dice.randbytes(count * count))
        return np.asarray(image.resize((SIDE, SIDE), Image.Resampling.BICUBIC), dtype=np.float64) / 127.5 - 1

    def fill(self, where: Shape, colours: Ramp, level: Field) -> None:
        steps = np.clip(np.rint(level), 0, len(colours) - 1).astype(np.intp)
        self.pixels[where] = np.array(colours, dtype=np.uint8)[steps[where], :3]

    def shade(self) -> Field:
        """What the hedges take from the floor at their feet."""
        return 1.5 * blurred(moved(self.solid, 0, 2), 1.6) + 0.9 * grown(self.solid, 1)

    def paths(self) -> None:
        pebbles = self.noise(1) > 0.93
        level = 3.9 + 0.3 * self.noise(16) + 0.4 * self.noise(2) + 1.2 * pebbles - 1.2 * moved(pebbles, 0, 1)
        self.fill(~self.solid, GRAVEL, level - self.shade())
        tufts = (blurred(self.solid, 3) + 0.16 * self.noise(16) + 0.1 * self.noise(1) > 0.53) & ~self.solid
        self.fill(tufts, ramp("8c8c50 a0a060"), 0.5 + self.noise(1))

    def paving(self, centre: Spot, radius: float, colours: Ramp, base: float) -> None:
        """Rings of flagstones."""
        reach = distance(centre)
        course = np.floor(reach / 7.5)
        around = (np.arctan2(YS - centre[1], XS - centre[0]) / math.tau + 0.5) * (course * 4 + 2) + course / 2
        stone = np.floor(around) % (course * 4 + 2) + 100 * course
        joint = (stone != np.roll(stone, 1, 0)) | (stone != np.roll(stone, 1, 1))
        level = base + 0.6 * np.sin(stone * stone * 12.99) + 0.25 * self.noise(2) - 1.6 * joint - self.shade()
        self.fill((reach <= radius) & ~self.solid, colours, level)

    def heart(self) -> None:
        """The court in the middle has a rose in mosaic."""
        centre = (SIDE / 2, SIDE / 2)
        self.paving(centre, 47, STONE[3:] + BONE[2:], 4.2)
        angle = np.arctan2(YS - centre[1], XS - centre[0])
        for layer, radius in enumerate((33, 25, 17)):
            edge = radius * (0.72 + 0.28 * np.abs(np.cos(PETALS * angle / 2 + layer * math.pi / 2))) - distance(centre)
            self.fill(edge > 0, ramp("a8645c cc8878 dca08c ecbca4"), np.minimum(edge, 1.4 + edge / 5))

    def foliage(self, size: int) -> Field:
        """Clumps of leaves, each lit from above."""
        level = np.full((SIDE + 2 * size, SIDE + 2 * size), -1.0)
        down, right = np.mgrid[-size:size + 1, -size:size + 1]
        clump = right * right + down * down <= size * size + 1
        for top in range(0, SIDE, size + 1):
            for left in range(0, SIDE, size + 1):
                y, x = (min(edge + self.dice.randrange(size + 1), SIDE - 1) for edge in (top, left))
                light = self.dice.uniform(-0.3, 0.5) - (down + right / 3) / size * 0.8
                level[y:y + 2 * size + 1, x:x + 2 * size + 1][clump] = light[clump]
        return level[size:-size, size:-size]

    def front(self) -> Shape:
        floor_below = [moved(~self.solid, 0, -rows) for rows in range(1, FACE + 1)]
        return self.solid & np.asarray(np.any(floor_below, axis=0), dtype=np.bool_)

    def hedges(self) -> None:
        front = self.front()
        top = self.solid & ~front
        leaves = self.foliage(2)
        self.fill(top, LEAVES, 3.1 + leaves + 0.3 * self.noise(16) + 1.1 * (top & grown(~top, 1)))
        self.fill(front, LEAVES, 1.8 + 0.7 * leaves)
        self.fill(self.solid & ~grown(grounds(), 7), LEAVES, 1.9 + 1.1 * self.foliage(7) + 0.5 * leaves)
        self.fill(self.solid & grown(~self.solid, 1), LEAVES, 0.8 + 0.4 * leaves)

    def roses(self) -> None:
        """Each fifth of the garden has its own colour, to steer by."""
        room = ~grown(~self.solid | beds(), 3) & ~self.front() & grown(grounds(), 5) & (self.noise(16) > -0.25)
        for _ in range(16000):
            x, y = self.dice.randrange(SIDE), self.dice.randrange(SIDE)
            if room[y, x]:
                room[y - 5:y + 6, x - 5:x + 6] = False
                dark, mid, light = ROSES[min(range(PETALS), key=lambda court: math.dist(COURTS[court], (x, y)))]
                for right, down, colour in ((0, -1, light), (-1, 0, mid), (0, 0, mid), (1, 0, dark), (0, 1, dark)):
                    self.pixels[y + down, x + right] = colour[:3]

    def fountain(self, centre: Spot, flowers: Ramp) -> None:
        """A stone basin, with a lily of its court's colour."""
        basin = self.solid & (distance(centre) <= BED + 2)
        self.fill(basin, STONE, 4.6 + 0.5 * self.noise(2) - 2.4 * self.front())
        self.fill(basin & grown(~basin, 1), STONE, np.zeros_like(XS))
        reach = np.hypot(XS - centre[0], (YS - centre[1] + 1.5) * 1.25)
        self.fill(reach <= BED - 2.5, LAGOON + CRYSTAL[3:4], 4.2 + np.sin(reach * 1.7) - 2.5 * (reach > BED - 3.5))
        self.fill(reach <= 3.4, MOSS, np.full_like(XS, 4))
        self.fill(reach <= 2.2, flowers, 2.4 - reach * 0.7)


def board(solid: Shape) -> Image.Image:
    painter = Painter(solid)
    painter.paths()
    for court in COURTS:
        painter.paving(court, COURT, CLAY[3:] + ramp("e4c098"), 3.9)
    painter.heart()
    painter.hedges()
    painter.roses()
    for court, flowers in zip(COURTS, ROSES):
        painter.fountain(court, flowers)
    return Image.fromarray(painter.pixels)


def indexed(image: Image.Image) -> Image.Image:
    """The same pixels in a smaller file."""
    colours, indices = np.unique(np.asarray(image).reshape(-1, 3), axis=0, return_inverse=True)
    result = Image.frombytes("P", image.size, indices.astype(np.uint8).tobytes())
    result.putpalette(colours.tobytes())
    return result


def pictures() -> dict[str, Image.Image]:
    solid = walls()
    return {"maps/rose-garden": indexed(plan(solid)), "maps/rose-garden.art": indexed(board(solid))}
