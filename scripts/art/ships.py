"""The ships: eight hulls, each nearly filling the circle that bounces, in 32 facings.

ships.png is 640x320. Cells are 20x20, with the ship's centre in the middle, and the circle's radius is 6. A row is one
hull, turning clockwise from the right. The last eight rows are the wings of the first eight, in greys that are dyed.
"""

import math
from collections.abc import Sequence

from PIL import Image

from emboss import Plate
from palette import BONE, CLOTH, CRYSTAL, GOLD, INK, STEEL
from pixels import grid, parted_for_dye
from sculpt import Point

FACINGS = 32
CELL = 20

# The right half of each one's wings, which are dyed.
WINGS: list[Sequence[Point]] = [
    [(0, -4.5), (2.5, -3), (6.4, 2.4), (6, 4.6), (2.5, 3.2), (0, 3.2)],  # Swallow
    [(0, -7.4), (1.6, -5.4), (5.6, 4.8), (0, 3.6)],  # Dart
    [(0, -1), (3.2, -1.4), (3, -6.4), (5, -5), (6.4, -1), (5.6, 3.6), (0, 3.8)],  # Fork
    [(0, -6.2), (3.2, -5.4), (5.6, -3), (6.4, 0), (5.4, 3), (3, 4.6), (0, 4.6)],  # Saucer
    [(0, -6.4), (5, -5), (5.2, -2.6), (2, -1.6), (2.4, 1), (5.4, 2.4), (4.6, 4.8), (0, 3.6)],  # Hammer
    [(0, -6.8), (2.4, -3), (7.4, -0.4), (3.2, 2.4), (2, 4.4), (0, 4)],  # Manta
    [(0, -1.2), (3.8, -1.2), (3.8, -4.2), (6, -4.2), (6, 4.4), (3.8, 4.4), (3.8, 2), (0, 2)],  # Twin hull
    [(0, -2.4), (5.4, -5), (6.2, -2.8), (3, 0.2), (6, 3.2), (4.6, 5.4), (0, 2.6)],  # Moth
]


def ship(wings: Sequence[Point], facing: float) -> Image.Image:
    plate = Plate(CELL, facing)
    plate.emboss(plate.polygon(wings), [*CLOTH[1:], CLOTH[3]], 1.6)
    plate.emboss(plate.polygon([(0, 2), (1.6, 2), (2.4, 6), (0, 6)]), STEEL[:3], 1.2)
    plate.emboss(plate.oval((0, -1.6), (2, 6)), [STEEL[2], STEEL[3], STEEL[3], BONE[3]], 2)
    plate.paint(plate.disc((0, -7), 2.2), GOLD[1:])
    plate.emboss(plate.oval((0, -1.2), (1.3, 2.3)), [INK[2], CRYSTAL[0], CRYSTAL[0], CRYSTAL[2], CRYSTAL[4]], 1.5)
    return plate.finished()


def sheet() -> Image.Image:
    return parted_for_dye(grid([[ship(wings, turn * math.tau / FACINGS) for turn in range(FACINGS)]
                                for wings in WINGS]))
