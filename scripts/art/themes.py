"""The themes: floor, wall top, wall face, landmarks and the colours of the light.

themes/NAME.png is 256x320. By rows of pixels:
    0-255    The floor. It repeats both ways.
    256-287  The tops of walls. It repeats both ways.
    288-296  The front face of walls. It repeats sideways.
    304-319  16x16 cells: eight floor landmarks, five face landmarks (their top 9 rows), then three swatches.

The swatches are the walls' rim, the torchlight (doubled, so 128 is white), and the tint of what is remembered.
A fully transparent pixel of a landmark shows the stone beneath. Any other pixel that is not quite opaque glows, and
casts light of its hue on the stone around it.
"""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

import glyphs
import landmarks
import manor
from palette import (ABYSS, AGATE, BASALT, BILE, BRICK, CINDER, CRYPT_TOP, CRYSTAL, CRYSTAL_TOP, DEEP_TOP, DUNE,
                     EMBER_TOP, FIRE, FOSSIL, FROST, GEODE_TOP, GLACIER, ICE_TOP, LAGOON, LICHEN, MANOR_TOP, MOONLIGHT,
                     MOSS, OCHRE, PYRAMID_TOP, QUARTZ, REDSTONE, RUIN_TOP, SAND, SLATE, STONE, TEMPLE_TOP, TORCHLIGHT,
                     WALNUT, Colour, Ramp, glowing, step)
from pixels import (Noise, Paving, Relief, blank, cobbles, courses, flags, hexagons, inlay, painted, prisms, relief,
                    ribs, strata)

GRAIN = Noise("grain", 1)
MOTTLE = Noise("mottle", 4)
PATCHES = Noise("patches", 16)
REGIONS = Noise("regions", 32)
TENDRILS = Noise("tendrils", 32)

# What grows on, or shows through, a pixel of stone. It is given how lush that place is, from 0 to 1.
Growth = Callable[[int, int, Relief, float], Colour | None]


def moss(threshold: float) -> Growth:
    def grow(x: int, y: int, stone: Relief, lush: float) -> Colour | None:
        depth = lush + 0.07 * stone.joint - threshold
        return step(MOSS, 2.2 + min(depth * 12, 1.2) + GRAIN(y, x) * 1.2 - 1.6 * stone.joint) if depth > 0 else None

    return grow


def veins(x: int, y: int, stone: Relief, lush: float) -> Colour | None:
    if stone.joint and lush > 0.65:
        return glowing(step(CRYSTAL, (lush - 0.65) * 16 + GRAIN(x, y) * 0.8 - 0.4))
    return SLATE[7] if GRAIN(x, y) > 0.994 else None


def snow(x: int, y: int, stone: Relief, lush: float) -> Colour | None:
    if lush > 0.64:
        return FROST[7] if lush > 0.67 else FROST[6]
    return FROST[6] if (x + y) % 16 in (3, 4, 7) and stone.tone > 0.2 and not stone.joint and not stone.bevel else None


def lava(x: int, y: int, stone: Relief, lush: float) -> Colour | None:
    heat = (lush - 0.53) * 17
    return glowing(step(FIRE, min(3.4, heat + GRAIN(x, y) * 0.6))) if stone.joint and heat > 0 else None


def creepers(x: int, y: int, stone: Relief, lush: float) -> Colour | None:
    """Vines wind over the lush places, and sand has drifted over the barren ones."""
    def astray(dy: int) -> float:
        return abs(TENDRILS(x, y + dy) + 0.25 * PATCHES(y + dy, x) - 0.62)

    if lush > 0.5:
        if astray(0) < 0.011:
            return MOSS[2 + (GRAIN(x, y) > 0.6)]
        if astray(0) < 0.05 and GRAIN(x // 2, y // 2) > 0.66:
            return MOSS[4 if (x + y) % 2 or y % 2 == 0 else 3]
        if astray(-1) < 0.011:
            return DUNE[2]
    if lush < 0.33:
        return DUNE[5 if (y + round(5 * PATCHES(x, y)) + x // 5) % 4 == 0 else 6]
    return MOSS[2] if stone.joint and lush > 0.6 else None


def druse(x: int, y: int, stone: Relief, lush: float) -> Colour | None:
    if stone.joint and lush > 0.62:
        return glowing(step(QUARTZ, 2.4 + min((lush - 0.62) * 20, 2) + GRAIN(x, y)))
    return QUARTZ[6] if GRAIN(x, y) > 0.997 else None


def ooze(x: int, y: int, stone: Relief, lush: float) -> Colour | None:
    if stone.joint and lush > 0.63:
        return glowing(step(BILE, min(2.4, (lush - 0.63) * 17 + GRAIN(x, y) * 0.6)))
    return None


@dataclass
class Theme:
    floor: Paving
    floor_ramp: Ramp
    face: Paving
    face_ramp: Ramp
    top: Paving
    top_ramp: Ramp
    growth: Growth
    torch: Colour
    memory: Colour
    face_growth: Growth | None = None  # If it is not the floor's.


THEMES = {
    "crypt": Theme(flags("crypt", 0.55), STONE, courses(8, 3), BRICK, cobbles("top", 8, 8, 32), CRYPT_TOP,
                   moss(0.71), TORCHLIGHT[0], MOONLIGHT[0]),
    "ruin": Theme(cobbles("ruin", 8, 8), SAND, courses(16, 5), LICHEN, cobbles("ivy", 4, 4, 32), RUIN_TOP,
                  moss(0.6), TORCHLIGHT[1], MOONLIGHT[1]),
    "crystal": Theme(cobbles("cave", 16, 16), SLATE, cobbles("crag", 8, 8, 16), LAGOON, cobbles("facets", 8, 8, 32),
                     CRYSTAL_TOP, veins, TORCHLIGHT[2], MOONLIGHT[2]),
    "ice": Theme(flags("ice", 0.2), FROST, courses(8, 5), GLACIER, cobbles("floes", 16, 8, 32), ICE_TOP, snow,
                 TORCHLIGHT[3], MOONLIGHT[3]),
    "ember": Theme(cobbles("ember", 16, 8), BASALT, cobbles("columns", 4, 16, 16), CINDER, cobbles("slag", 8, 8, 32),
                   EMBER_TOP, lava, TORCHLIGHT[4], MOONLIGHT[4]),
    "temple": Theme(inlay("temple"), DUNE, courses(16, 3), OCHRE, courses(16, 8), TEMPLE_TOP, creepers, TORCHLIGHT[5],
                    MOONLIGHT[5], moss(0.58)),
    "geode": Theme(strata("agate", 11), AGATE, prisms("quartz"), QUARTZ, cobbles("points", 4, 8, 32), GEODE_TOP, druse,
                   TORCHLIGHT[6], MOONLIGHT[6]),
    "deep": Theme(hexagons, ABYSS, ribs, FOSSIL, cobbles("scales", 8, 4, 32), DEEP_TOP, ooze, TORCHLIGHT[7],
                  MOONLIGHT[7]),
    "pyramid": Theme(glyphs.ashlar, REDSTONE, courses(16, 8), OCHRE, courses(8, 4), PYRAMID_TOP, glyphs.carvings,
                     TORCHLIGHT[8], MOONLIGHT[8], glyphs.frieze),
    "manor": Theme(manor.herringbone, WALNUT, courses(8, 16), WALNUT, courses(8, 4), MANOR_TOP, manor.boards,
                   TORCHLIGHT[9], MOONLIGHT[9], manor.panelling),
}


def lushness(x: int, y: int) -> float:
    return 0.3 * REGIONS(x, y) + 0.42 * PATCHES(x, y) + 0.2 * MOTTLE(x, y) + 0.08 * GRAIN(x, y)


def floor(theme: Theme) -> Image.Image:
    stones = relief(theme.floor, 256)

    def colour(x: int, y: int) -> Colour:
        stone = stones(x, y)
        level = 4.5 + 0.75 * stone.tone + 0.7 * stone.bevel + (MOTTLE(y, x) - 0.5) + 0.55 * (GRAIN(x, y) - 0.5)
        if stone.joint:
            level = 1.6 + 1.5 * MOTTLE(x, y)
        return theme.growth(x, y, stone, lushness(x, y)) or step(theme.floor_ramp, level)

    return painted(256, 256, colour)


def face(theme: Theme) -> Image.Image:
    stones = relief(theme.face, 16)
    growth = theme.face_growth or theme.growth

    def colour(x: int, y: int) -> Colour:
        stone = stones(x, y)
        level = 0.8 if stone.joint else 3.7 + stone.tone + 1.1 * stone.bevel + 0.8 * (GRAIN(x, y) - 0.5)
        return growth(x, y, stone, lushness(x, y + 90) + 0.04 - 0.016 * y) or step(theme.face_ramp, level)

    return painted(256, 16, colour)


def top(theme: Theme) -> Image.Image:
    stones = relief(theme.top, 32)

    def colour(x: int, y: int) -> Colour:
        stone = stones(x, y)
        level = 2 + 0.6 * stone.tone + 0.8 * stone.bevel + 0.7 * (GRAIN(x, y) - 0.5)
        return theme.top_ramp[0] if stone.joint else step(theme.top_ramp[1:4], level - 1)

    return painted(256, 32, colour)


def sheet(name: str) -> Image.Image:
    theme = THEMES[name]
    image = blank(256, 320)
    image.paste(floor(theme), (0, 0))
    image.paste(top(theme), (0, 256))
    image.paste(face(theme), (0, 288))
    cells = landmarks.cells(name, theme.floor_ramp)
    cells += [Image.new("RGBA", (16, 16), swatch) for swatch in (theme.top_ramp[4], theme.torch, theme.memory)]
    for column, cell in enumerate(cells):
        image.paste(cell, (column * 16, 304))
    return image
