"""Explosions, and the flame of a thruster.

fire.png is 256x80. By rows of pixels:
    0-31   32x32  An explosion, in eight frames
    32-63  32x32  The same, in greys that are dyed
    64-79  16x16  A small explosion, in eight; a flame, in eight, which leaves the middle of the left edge
"""

import math

from PIL import Image

from palette import BONE, CLEAR, CLOTH, CRYSTAL, FIRE, STONE, Colour, Ramp, step
from pixels import blank, chance, grid, painted

FRAMES = 8
BURNING = [STONE[1], STONE[2], *FIRE[1:], BONE[3]]


def blast(side: int, ramp: Ramp, frame: int) -> Image.Image:
    """A flash swells into a knot of fireballs, which cool from the rim and are eaten away from the middle."""
    age = frame / (FRAMES - 0.5)
    grown = 1 - (1 - (frame + 1) / FRAMES) ** 2.5
    balls = [(0.0, 0.0, 0.62 * grown + 0.1)]
    for ball in range(7):
        angle = (ball + 0.6 * chance(side, ball)) * math.tau / 7
        out = grown * (0.5 + 0.12 * chance(ball, side))
        balls.append((math.cos(angle) * out, math.sin(angle) * out, grown * (0.26 + 0.12 * chance(ball))))

    def colour(column: int, row: int) -> Colour:
        x, y = (column + 0.5) / side * 2 - 1, (row + 0.5) / side * 2 - 1
        depth = max(1 - math.hypot(x - across, y - down) / radius for across, down, radius in balls)
        hole = (age - 0.5) * 1.6 + 0.3 * chance(column // 2, row // 2) - 0.15
        if depth < max(0, age - 0.75) or (age > 0.55 and math.hypot(x + 0.1, y - 0.15) < hole):
            return CLEAR
        return step(ramp, (len(ramp) - 1) * (0.7 - 0.74 * age + 0.62 * depth - 0.12 * (x + y)))

    return painted(side, side, colour)


def flame(frame: int) -> Image.Image:
    """It leaves the left edge, along the middle."""
    length = 12.5 + 3.5 * chance("flame", frame)

    def colour(column: int, row: int) -> Colour:
        along = (column + 0.5) / length
        wave = math.sin(column * 0.9 - frame * math.tau / 4)
        width = (2.2 + 7 * along) * (1 - along) + 0.5 * wave * along
        depth = 1 - abs(row - 7.5 + 0.9 * along * math.sin(column * 0.5 - frame * 2.4)) / max(width, 0.01)
        if along >= 1 or depth <= 0:
            return CLEAR
        return CRYSTAL[4] if column < 3 and depth > 0.5 else step([*FIRE[2:], BONE[3]], 1.5 + 3.2 * depth - 3 * along)

    return painted(16, 16, colour)


def sheet() -> Image.Image:
    frames = range(FRAMES)
    image = blank(256, 80)
    image.paste(grid([[blast(32, ramp, frame) for frame in frames] for ramp in (BURNING, CLOTH)]), (0, 0))
    image.paste(grid([[*(blast(16, BURNING, frame) for frame in frames), *map(flame, frames)]]), (0, 64))
    return image
