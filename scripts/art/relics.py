"""What a flight through the pyramid is for: keycards, their gates, the artifact, and the mouth of the cavern.

relics.png is 256x160. Keycards, locks and gates come in threes, by rank: red with a triangle, green with a circle,
blue with a square. By rows of pixels:
    0-15    16x16  Keycards; their doors' locks; the artifact, as an icon and in tow; the Watcher's pupil
    16-31   32x16  The left half of each gate, 24x8 at (0, 4)
    32-63   32x32  The artifact's wingbeat, in four; the cage of a guarded keycard
    64-159  48x48  The cavern's mouth from sealed to open, in two rows of five
"""

import math

from PIL import Image

from emboss import Plate, band, either, stripes, within
from palette import BLOOD, BONE, DAYLIGHT, FIRE, GLACIER, GOLD, INK, JADE, LAPIS, LIMESTONE, STEEL, Colour, Ramp
from pixels import blank, centred, grid, outlined, stamp

# By rank: a triangle, a circle and a square.
COLOURS: list[Ramp] = [BLOOD[1:5], JADE, [*LAPIS[2:], GLACIER[6]]]
SYMBOLS = ["..ww.. ..ww.. .wwww. .wwww. wwwwww wwwwww", ".wwww. ww..ww w....w w....w ww..ww .wwww.",
           "...... .wwww. .wwww. .wwww. .wwww. ......"]

CARD = """.33333333. 3dddddddd2 3dccccccb2 3cccccccb2 3cccccccb2 3cccccccb2 3cccccccb2 3cccccccb2 3cbbbbbbb2
          3aaaaaaaa2 3a4a44a4a2 .22222221."""
LOCK = ".33333333. 3bbbbbbbb2 " + "3bbbbbbbb2 " * 6 + "3aaaaaaaa1 .22222211."
LEAF = """444444444444444444444443 222222222222222222222232 .dc..dc..dc..dc..dc...32 .dc..dc..dc..dc..dc...32
          .dc..dc..dc..dc..dc...32 .cb..cb..cb..cb..cb...32 333333333333333333333332 111111111111111111111111"""
PUPIL = ".kk. wkkk kkkk kkkk kkkk .kk."
SMALL_ARTIFACT = """3....3443....3 43..34wf43..32 .4433wffF3332. .3L33ffFF23L2. ..3L3.3222L2.. ...32..21.2..."""


def legend(rank: int) -> dict[str, Colour]:
    return (dict(zip("abcd", COLOURS[rank])) | dict(zip("1234", GOLD[1:]))
            | {"w": BONE[3], "k": INK[0], "f": FIRE[3], "F": FIRE[2], "L": LAPIS[4]})


def marked(picture: str, rank: int, top: int) -> Image.Image:
    return outlined(stamp(centred(picture, legend(rank)), SYMBOLS[rank], legend(rank), 5, top))


def artifact(frame: int) -> Image.Image:
    """A sun with wings, which beat."""
    plate = Plate(32)
    beat = 2 * math.sin(frame * math.tau / 4)
    for feather in range(3, -1, -1):
        tip = 13.5 - 2 * feather, -4 + 3 * feather + beat * (1 - feather / 5)
        plate.emboss(plate.rod([(3, feather * 0.6 - 1), tip], 1.5), GOLD[1:] if feather % 2 == 0 else GOLD[:4], 1.5)
    plate.paint(band(plate.disc((0, 0), 8), 1.5), LAPIS[2:])
    plate.emboss(plate.polygon([(0, 3), (2, 3), (3.4, 9), (0, 8)]), GOLD[1:], 1.5)
    plate.emboss(plate.disc((0, 0), 5.2), GOLD[1:], 2, edge=True)
    plate.glow(plate.disc((0, 0), 3.6), [*FIRE[2:], BONE[3]])
    return plate.finished()


def cage() -> Image.Image:
    """It holds a keycard until the boss is dead."""
    plate = Plate(32)
    ball = plate.disc((0, 0), 11.5)
    plate.emboss(within(ball, band(plate.oval((0, 0), (7, 16)), 1.2)), STEEL[1:], 1)
    plate.emboss(band(ball, 2.2), STEEL, 1.1)
    plate.emboss(either(plate.disc((0, -11.5), 2.4), plate.disc((11.5, 0), 2.4)), GOLD, 2.4)
    plate.emboss(plate.polygon([(0, 8), (4, 8), (4, 14), (0, 14)]), GOLD, 1.2, edge=True)
    plate.flat(plate.rod([(0, 10.5), (0, 11.5)], 0.9), INK[0])
    return plate.finished()


def mouth(opened: float) -> Image.Image:
    """A shaft to the sky. The halves of its seal draw aside."""
    plate = Plate(48)
    shaft = plate.disc((0, 0), 18)
    plate.glow(shaft, DAYLIGHT)
    slid = 0.7 + 18 * opened
    seal = within(plate.disc((slid, 0), 19), slid - plate.x, shaft)
    plate.emboss(seal, LIMESTONE[:-1], 2)
    plate.paint(within(seal, band(plate.disc((slid, 0), 14), 1.2)), LIMESTONE[:3])
    hollow = either(plate.disc((slid, 0), 4.5), plate.polygon([(slid, -2), (slid + 12, -4), (slid + 7, 3), (slid, 3)]))
    plate.paint(within(seal, hollow - 1), GOLD[1:4])
    plate.paint(within(seal, hollow), INK[1:])
    rim = band(plate.disc((0, 0), 20), 5)
    plate.emboss(rim, GOLD, 2)
    plate.paint(within(rim + 1, stripes(plate.angle * 12, 1, 0.6)), LAPIS[1:])
    return plate.finished()


def sheet() -> Image.Image:
    ranks = range(len(COLOURS))
    image = blank(256, 160)
    image.paste(grid([[*(marked(CARD, rank, 4) for rank in ranks), *(marked(LOCK, rank, 5) for rank in ranks),
                       outlined(centred(SMALL_ARTIFACT, legend(0))), centred(PUPIL, legend(0))]]), (0, 0))
    image.paste(grid([[stamp(blank(32, 16), LEAF, legend(rank), 0, 4) for rank in ranks]]), (0, 16))
    image.paste(grid([[*(artifact(frame) for frame in range(4)), cage()]]), (0, 32))
    image.paste(grid([[mouth((row * 5 + column) / 9) for column in range(5)] for row in range(2)]), (0, 64))
    return image
