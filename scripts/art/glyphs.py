"""The pyramid's invented script, and what is carved and inlaid with it."""

from palette import GOLD, LAPIS, LIMESTONE, REDSTONE, Colour
from pixels import Noise, Relief, chance

GLYPHS = [glyph.split() for glyph in (
    ".###. #...# #.#.# #...# .###.", "..#.. .#.#. #...# ##### .....", "#.#.# .#.#. ..... #.#.# .#.#.",
    "##... .#... .#### .#..# ##..#", "#...# .###. ..#.. ..#.. .###.", "####. ...#. .#.#. .###. .....",
    "..#.. ##### ..#.. .#.#. #...#", ".#... ###.# .#### ..#.. .##..", "#.#.# #.#.# ##### ..#.. ..#..",
    "....# ..### ..#.. ###.. #....", ".###. #.... #.##. #...# .###.", "##### ..... .###. ..... ..#..",
)]
RIPPLES = Noise("ripples", 32)


def written(x: int, y: int) -> bool:
    """Whether a pixel is on a page of glyphs, which are eight pixels apart."""
    glyph = GLYPHS[int(chance("glyph", x // 8, y // 8) * len(GLYPHS))]
    return 0 < x % 8 < 6 and 0 < y % 8 < 6 and glyph[y % 8 - 1][x % 8 - 1] == "#"


def ashlar(x: int, y: int) -> tuple[int, ...]:
    """Great blocks, some of them cut in two."""
    block = (x + y // 16 % 2 * 16) % 256 // 32, y // 16
    return *block, x // 16 % 2 if chance("ashlar", block) < 0.3 else 2


def carvings(x: int, y: int, stone: Relief, lush: float) -> Colour | None:
    """Sand has drifted over the barren places. Elsewhere some blocks are inscribed."""
    if lush < 0.34:
        return REDSTONE[5] if (y + round(9 * RIPPLES(x, y)) + x // 4) % 4 == 0 else REDSTONE[6]
    if stone.tone < -0.55 and not stone.joint:
        return REDSTONE[2] if written(x, y) else REDSTONE[5] if written(x, y - 1) else None
    return None


def frieze(x: int, y: int, stone: Relief, lush: float) -> Colour | None:
    """A line of writing on pale plaster, between a gold cornice and a lapis skirting."""
    if y == 0:
        return GOLD[2]
    if y > 7:
        return LAPIS[3]
    return LAPIS[2] if written(x, y - 1) else LIMESTONE[4 if y == 1 or lush < 0.4 else 5]
