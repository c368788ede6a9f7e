"""What lies about in a fight, and what is carried: crystals, hearts, weapons, bolts, webs and a chest's seal.

gear.png is 128x80, in rows of 16x16 cells:
    0    A crystal, then seven frames of a gleam that runs down it
    1    The pistol, the scattergun and the lance, as icons and on the floor; ammunition; a heart, in two
    2    The three weapons in hand, pointing right along the cell's middle; a bolt in four, in greys that are dyed;
         its core
    3-4  A web, and the seal on a guarded chest, each 32x32
"""

import math

from PIL import Image, ImageDraw

from palette import BLOOD, BONE, CLAY, CLEAR, CLOTH, CRYSTAL, GOLD, QUARTZ, STEEL, VIOLET, Colour, step
from pixels import blank, centred, grid, outlined, painted, stamp
from sculpt import Figure

LEGEND = {
    "a": CRYSTAL[1], "b": CRYSTAL[2], "c": CRYSTAL[3], "d": CRYSTAL[4], "r": BLOOD[2], "R": BLOOD[3], "h": BLOOD[4],
    "w": BONE[3], "1": GOLD[1], "2": GOLD[2], "3": GOLD[3], "4": GOLD[4], "p": CLAY[2], "q": CLAY[4], "Q": CLAY[6],
    "m": STEEL[0], "s": STEEL[1], "S": STEEL[2], "T": STEEL[3], "u": VIOLET[2], "v": VIOLET[3], "V": VIOLET[4],
}

GEM = """...dc... ..ddcb.. .cddcbb. cdddcbba cddccbba ccdccbba dddddccb bcccbaaa bcccbaaa .bccbaa. ..bcba.. ...ba..."""
HEARTS = [
    ".RRR..RRr. RwwRRRRRRr RwhRRRRRRr RhRRRRRRrr .RRRRRRrr. ..RRRRrr.. ...RRrr... ....rr....",
    """.RRRR..RRRr. RwwhRRRRRRRr RwhRRRRRRRRr RhRRRRRRRRrr RRRRRRRRRRrr .RRRRRRRRrr. ..RRRRRRrr.. ...RRRRrr...
       ....RRrr.... .....rr.....""",
]
AMMO = ".d...d...d. dcb.dcb.dcb ccb.ccb.ccb 432.432.432 432.432.432 431.431.431 321.321.321 321.321.321 221.221.221"

# As icons, and as they lie on the floor.
WEAPONS = [
    ".s........T. sTTTTTTTTTTS .SSSSSSSSSSs .3222ssssss. .Qqp.2...... Qqp22....... Qqp......... 321.........",
    """............43 .....s.....433 ...s3444443332 QQQ23333333322 Qqqq2211111221 qqpp.2qqqp.121 qp..22.ppp..11""",
    """......3..3.... ..sTT3vv3TV... sTTSS2VV2VwwwV SSsss2uu2svu.. sqp.2.1..1.... .qp22......... .pp...........""",
]

# In hand. They point right, along the middle of the cell.
HELD = [
    "....... ....... TTTTTTS 2SSssss qp..... p......",
    "........... .........43 ...s4444332 QQq22222221 qp..qqp..11 ...........",
    ".............. .....3.3...... sTTTS3V3TVwwwV Ssss.2u2svu... .qp..1.1...... ..............",
]


def crystal(frame: int) -> Image.Image:
    """A gleam runs down it."""
    image = centred(GEM, LEGEND)
    for y in range(16):
        for x in range(16):
            if image.getpixel((x, y))[3] and 0 <= x + y - frame * 4 - 2 < 3 and frame:
                image.putpixel((x, y), CRYSTAL[4])
    return outlined(image)


def bolt(frame: int) -> Image.Image:
    """In greys, which the game dyes in the colour of its source."""
    def colour(x: int, y: int) -> Colour:
        spikes = math.cos(4 * math.atan2(y - 7.5, x - 7.5) - frame * math.tau / 4)
        out = math.hypot(x - 7.5, y - 7.5) / (4.1 + 0.9 * spikes)
        return step(CLOTH, 4.6 - 2.8 * out) if out < 1 else CLEAR

    return outlined(painted(16, 16, colour))


def core() -> Image.Image:
    return centred(".ww. wwww wwww .ww.", LEGEND)


def web() -> Image.Image:
    def at(spoke: float, radius: float) -> tuple[int, int]:
        angle = (spoke + 0.3) * math.tau / 8
        return round(15.5 + math.cos(angle) * radius), round(15.5 + math.sin(angle) * radius)

    image = blank(32, 32)
    draw = ImageDraw.Draw(image)
    for spoke in range(8):
        for radius in (4.5, 8.5, 12):
            draw.line([at(spoke, radius), at(spoke + 0.5, radius * 0.84), at(spoke + 1, radius)], STEEL[2])
    for spoke in range(8):
        draw.line([at(spoke, 0), at(spoke, 13.5)], STEEL[3])
    return image


def seal() -> Image.Image:
    """Crystals that have grown round a chest, and bands across it to a lock."""
    figure = Figure(32, 18)
    gem = [QUARTZ[3], QUARTZ[5], QUARTZ[6], QUARTZ[7]]
    for side in (-1, 1):
        figure.shard((side * 9.5 - 0.5, 3), side * 0.12, 15 + side, 1.8, gem)
        figure.shard((side * 10 - 0.5, 5), side * 0.5, 8, 1.4, gem)
    for side in (-1, 1):
        figure.line([(side * 7 - 0.5, -7), (-side * 7 - 0.5, 3)], gem[1])
    return stamp(figure.image, ".k. kwk kXk .k.", {"k": QUARTZ[1], "w": gem[3], "X": gem[1]}, 14, 14)


def sheet() -> Image.Image:
    def cells(pictures: list[str]) -> list[Image.Image]:
        return [outlined(centred(picture, LEGEND)) for picture in pictures]

    image = blank(128, 80)
    image.paste(grid([
        [crystal(frame) for frame in range(8)],
        cells([*WEAPONS, AMMO, *HEARTS]),
        [*(outlined(stamp(blank(16, 16), picture, LEGEND, 1, 5)) for picture in HELD),
         *(bolt(frame) for frame in range(4)), core()],
    ]), (0, 0))
    image.paste(web(), (0, 48))
    image.paste(seal(), (32, 48))
    return image
