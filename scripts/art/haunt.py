"""The sheet of Haunt: dots, orbs, portals, the den's furniture and the ghosts.

haunt.png is 256x320. By rows of pixels:
    0-15     16x16  The four ghosts' icons, a life, a dot, an orb in four, and the arrowhead of an early turn
    16-31    16x16  Each ghost's eyes, then the same in fright; an eaten ghost, in four, in greys that are dyed
    32-47    16x16  The digits of a bonus
    48-63    16x16  Each ghost's headstone
    64-95    32x32  A portal's swirl, in eight
    96-127   32x32  Its hoop, shut and open; the den's sigil, in greys that are dyed; the den's gate
    128-319  20x24  A row for each ghost, without eyes, then a row for each in fright. A row faces right, down and
                    up, in four frames each.
"""

import math

from PIL import Image

import ghosts
import objects
from palette import BONE, CLEAR, CLOTH, FRIGHT, GOLD, MINT, STEEL, STONE, Colour, step
from pixels import blank, centred, grid, outlined, painted, stamp

LEGEND = objects.LEGEND | {"W": CLOTH[3], "C": CLOTH[2], "b": BONE[2], "g": MINT[4], "l": STONE[7], "m": STONE[5],
                           "d": STONE[3]}

DOT = ".WW. WWW4 WW43 .43."
LIFE = """...o.... ...oo... ..oyo.o. .oyyoo.. .oywyyo. roywwyor .rywwyr. .322221. ..3221.. ...Qq... ...Qq... ...Qq...
          ...qp..."""
TURN = "W.. WW. .WW WW. W.."
DIGITS = [".WWW. WW.WW WW.WW WW.WW WW.WW WW.WW .CCC.", "..WW. .WWW. ..WW. ..WW. ..WW. ..WW. .CCCC",
          "WWWW. ...WW ...WW .WWW. WW... WW... CCCCC", "WWWW. ...WW ...WW .WWW. ...WW ...WW CCCC.",
          "WW.WW WW.WW WW.WW WWWWW ...WW ...WW ...CC", "WWWWW WW... WWWW. ...WW ...WW ...WW CCCC.",
          ".WWW. WW... WWWW. WW.WW WW.WW WW.WW .CCC.", "WWWWW ...WW ...WW ..WW. ..WW. .WW.. .CC..",
          ".WWW. WW.WW WW.WW .WWW. WW.WW WW.WW .CCC.", ".WWW. WW.WW WW.WW .WWWW ...WW ...WW .CCC."]
HEADSTONE = "..llll.. .lmmmmd. lmm**mmd lm****md lmm**mmd lmmmmmmd lmddddmd lmmmmmmd dddddddd"
GATE = """.g..............g. lmd.....TS.....lmd lmd.....Ss.....lmd lmdTS...Ss...TSlmd lmdSs.SSSSSs.Sslmd
          lmdSSS..Ss..sSslmd lmdSs...Ss...Sslmd lmdSs.S.Ss.S.Sslmd lmdSSSSSSSSSSSslmd lmdSs...Ss...Sslmd
          dddSs...Ss...Ssddd"""


def orb(frame: int) -> Image.Image:
    """A crystal ball, in which a mist turns."""
    def colour(x: int, y: int) -> Colour:
        radius = math.hypot(x - 7.5, y - 7.5)
        if radius > 5:
            return CLEAR
        if math.hypot(x - 5.5, y - 5.5) < 1.2:
            return CLOTH[3]
        mist = math.sin(math.atan2(y - 7.5, x - 7.5) * 2 + radius * 0.9 - frame * math.tau / 4)
        return step(FRIGHT, 5.6 - 0.5 * radius + 0.7 * mist - 0.07 * (x + y - 15))

    return outlined(painted(16, 16, colour))


def wisp(frame: int) -> Image.Image:
    def colour(x: int, y: int) -> Colour:
        behind = max(0.0, 10.5 - x)
        off = math.hypot(max(0.0, x - 10.5), y - 7.5 - 0.2 * behind * math.sin(behind * 0.7 - frame * math.tau / 4))
        depth = 4 - 0.33 * behind - off
        return step(CLOTH, 0.8 + depth) if depth > 0 else CLEAR

    return painted(16, 16, colour)


def oval(x: int, y: int) -> tuple[float, float]:
    """How far out a pixel is in a portal's hoop, whose outer edge is 1, and at what angle."""
    across, down = (x - 15.5) / 7.2, (y - 15.5) / 12.6
    return math.hypot(across, down), math.atan2(down, across)


def swirl(frame: int) -> Image.Image:
    def colour(x: int, y: int) -> Colour:
        out, angle = oval(x, y)
        arm = math.sin(angle * 2 + out * 8 + frame * math.tau / 8)
        return step(MINT, 5.2 - 3 * out + 1.4 * arm) if out < 0.85 else CLEAR

    return painted(32, 32, colour)


def hoop(lit: bool) -> Image.Image:
    """An empty mirror's frame, set with stones."""
    def colour(x: int, y: int) -> Colour:
        out, angle = oval(x, y)
        if out > 1 or math.hypot((x - 15.5) / 5.3, (y - 15.5) / 10.5) < 1:
            return CLEAR
        if math.cos(angle * 8) > 0.72:
            return MINT[5 if lit else 2]
        shine = -math.sin(angle + 0.7)
        return step(GOLD, 2.2 + shine) if lit else step(STEEL, 1.2 + 0.8 * shine)

    return outlined(painted(32, 32, colour))


def sigil() -> Image.Image:
    """Two rings round a looped square, with a loop for each ghost."""
    def colour(x: int, y: int) -> Colour:
        radius, angle = math.hypot(x - 15.5, y - 15.5), math.atan2(y - 15.5, x - 15.5)
        loop = abs(math.hypot(abs(x - 15.5) - 4, abs(y - 15.5) - 4) - 5.5) < 0.55
        if abs(radius - 15) < 0.55 or abs(radius - 11.6) < 0.5 or loop:
            return CLOTH[3]
        return CLOTH[1] if abs(radius - 13.3) < 0.6 and math.cos(angle * 12) > 0.3 else CLEAR

    return painted(32, 32, colour)


def sheet() -> Image.Image:
    def cell(picture: str) -> Image.Image:
        return outlined(centred(picture, LEGEND))

    small = [
        [*map(ghosts.icon, ghosts.GHOSTS), cell(LIFE), cell(DOT), *map(orb, range(4)), cell(TURN)],
        [*(ghosts.eyes(ghost, wide) for wide in (False, True) for ghost in ghosts.GHOSTS), *map(wisp, range(4))],
        [cell(digit) for digit in DIGITS],
        [outlined(centred(HEADSTONE, LEGEND | {"*": ghost.colours[3]})) for ghost in ghosts.GHOSTS],
    ]
    gate = outlined(stamp(blank(32, 32), GATE, LEGEND, 7, 6))
    image = blank(256, 320)
    image.paste(grid(small), (0, 0))
    image.paste(grid([[swirl(frame) for frame in range(8)], [hoop(False), hoop(True), sigil(), gate]]), (0, 64))
    image.paste(ghosts.sheet(), (0, 128))
    return image
