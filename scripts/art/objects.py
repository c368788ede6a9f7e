"""Coins, teleporters, the exit, the chest, spikes, the torch, a lamp and the window's icon.

icon.png is 64x64. objects.png is 128x96, in rows of 16x16 cells:
    0  A coin's turn, in eight frames
    1  A teleporter's swirl, in eight
    2  The exit, from shut to open, in eight
    3  The chest from shut to open, in four; spikes down, warning, rising and up
    4  The torch, in four; a lamp's frame, and its glass in three, in greys that are dyed
    5  A large shadow, a large and a small stun star, a small shadow
"""

import math

from PIL import Image

from palette import CLAY, CLEAR, CLOTH, FIRE, GOLD, INK, MINT, STEEL, STONE, VIOLET, Colour, step
from pixels import blank, centred, grid, outlined, painted, stamp

LEGEND = {
    "k": INK[1], "1": GOLD[1], "2": GOLD[2], "3": GOLD[3], "4": GOLD[4], "p": CLAY[1], "q": CLAY[3], "Q": CLAY[5],
    "r": FIRE[2], "o": FIRE[3], "y": FIRE[4], "w": FIRE[5], "s": STEEL[1], "S": STEEL[2], "T": STEEL[3],
}

COIN_FACE = "..3333.. .344332. 34322321 34324321 33324321 33344321 .222221. ..1111.."
COIN_TURNED = "..33.. .3432. 343221 342421 332421 333321 .2221. ..11.."
COIN_THIN = ".33. 3421 3421 3421 3321 3321 3221 .11."
COIN_EDGE = "43 43 43 42 32 32 32 21"
COIN_FLASH = "..3344.. .334442. 33444321 34443321 44433341 44333441 .222441. ..1111.."

FLAMES = [".o. .o. oyo ywy rwr", "..o .oo oyo ywy rwr", "... .r. oyo ywy owo", "o.. oo. oyr ywy rwr"]

LANTERN = "...k... ..kSk.. .kSTsk. kSSSssk .k...k. .k...k. .k...k. .k...k. kSSsssk .kkkkk."
LANTERN_GLASS = ["121 232 333 232", "112 233 333 232", "211 322 333 333"]

CHEST_BOX = "222222222221 2QqqQ33qqqp1 2qqqq3kqqpp1 2pppp22pppp1 211111111111"
CHEST_LIDS = [
    ".3QQQ33QQQ2. 3QQQQ33QQqq2 3qqqq22qqqq1 2pppp22pppp1",
    ".3QQQ33QQQ2. 3QQQQ33QQqq2 3qqqq22qqqq1 222222222221 k3443434434k",
    ".3qqq33qqq2. 322222222221 2pppppppppp1 2pp34pp43pp1 k3443434434k 234332433421",
    ".3222222222. 3pppppppppp1 2pkkkkkkkkp1 2pkkk4kkkkp1 2pk4343k4kp1 k3443434434k 234332433421",
]


def teleporter(frame: int) -> Image.Image:
    def colour(x: int, y: int) -> Colour:
        radius = math.hypot(x - 7.5, y - 7.5)
        angle = math.atan2(y - 7.5, x - 7.5)
        if radius > 7.6:
            return CLEAR
        if radius > 6.7:
            return VIOLET[0]
        if radius > 5.5:
            return VIOLET[4] if math.cos(angle * 4 + frame * math.tau / 8) > 0.3 else VIOLET[2]
        return step(VIOLET, 5.3 - radius * 0.8 + 1.3 * math.sin(angle * 2 + radius * 1.1 - frame * math.tau / 8))

    return painted(16, 16, colour)


def exit_hatch(frame: int) -> Image.Image:
    """Stairs that lead down into green light, under a grating whose halves slide apart."""
    def colour(x: int, y: int) -> Colour:
        edge = min(x, y, 15 - x, 15 - y)
        if edge == 0:
            return CLEAR if x in (0, 15) and y in (0, 15) else INK[1]
        if edge == 1:
            corner = min(x, 15 - x) < 3 and min(y, 15 - y) < 3
            return MINT[4] if corner else STONE[7 if y == 1 or x == 1 else 4]
        along = int(abs(x - 7.5)) - frame * 6 // 7
        if along == 0 and y in (7, 8) or along == 1 and y in (6, 7, 8, 9):
            return GOLD[3 if y < 8 else 2]
        if along >= 0 and (along % 2 == 0 or y in (4, 11)):
            return STEEL[2 if y in (4, 11) else 1]
        stair, row = divmod(13 - y, 3)
        inside = abs(x - 7.5) < 6 - stair
        level = (2.2 + stair * 1.1 + (0, 0.4, -1.4)[row] * (stair < 3)) if inside else stair * 0.45
        return step(MINT, level * (0.25 + 0.75 * frame / 7))

    return painted(16, 16, colour)


def chest(lid: str) -> Image.Image:
    image = stamp(blank(16, 16), CHEST_BOX, LEGEND, 2, 10)
    return outlined(stamp(image, lid, LEGEND, 2, 10 - len(lid.split())))


def spikes(stage: int) -> Image.Image:
    def plate(x: int, y: int) -> Colour:
        edge = min(x, y, 15 - x, 15 - y)
        return CLEAR if edge == 0 else [INK[3], STONE[6 if 2 in (x, y) else 2], STONE[3]][min(edge - 1, 2)]

    blade = [".k. kkk .S.", ".T. ror .r.", ".T. .Ts rSr kkk", ".T. .T. TTs TSs rSr kkk"][stage]
    image = painted(16, 16, plate)
    for left, bottom in ((3, 6), (10, 6), (6, 10), (3, 14), (10, 14)):
        stamp(image, blade, LEGEND, left, bottom - len(blade.split()))
    return image


def torch(flame: str) -> Image.Image:
    return stamp(stamp(blank(16, 16), "kQk kqk kqk kpk .k.", LEGEND, 7, 8), flame, LEGEND, 7, 3)


def lamp() -> list[Image.Image]:
    """The frame, then its glass in greys, which the game dyes in the lamp's colour."""
    greys = {str(level): colour for level, colour in enumerate(CLOTH)}
    return [stamp(blank(16, 16), LANTERN, LEGEND, 5, 4),
            *(stamp(blank(16, 16), glass, greys, 7, 8) for glass in LANTERN_GLASS)]


def shadow(width: float, height: float) -> Image.Image:
    return painted(16, 16, lambda x, y: (0, 0, 0, 105 * (math.hypot((x - 7.5) / width, (y - 7.5) / height) < 1)))


def sheet() -> Image.Image:
    spin = [COIN_FACE, COIN_FLASH, COIN_TURNED, COIN_THIN, COIN_EDGE, COIN_THIN, COIN_TURNED, COIN_FACE]
    stars = ["..3.. .343. 34443 .343. ..3..", ".2. 232 .2."]
    rows = [
        [outlined(centred(picture, LEGEND)) for picture in spin],
        [teleporter(frame) for frame in range(8)],
        [exit_hatch(frame) for frame in range(8)],
        [chest(lid) for lid in CHEST_LIDS] + [spikes(stage) for stage in range(4)],
        [torch(flame) for flame in FLAMES] + lamp(),
        [shadow(6, 2.6), *(centred(star, LEGEND) for star in stars), shadow(4, 1.8)],
    ]
    return grid(rows)


def icon() -> Image.Image:
    """A flame at the heart of a maze."""
    picture = """
        .kkkkkkkkkkkkkk. kqqqqqqqqkkqqqqk kqkkkkkkkkkkkkqk kqkQQQQQQQQQQkqk kqkQpppoppppQkqk kqkQpppooppkQkqk
        kqkQppoyopppQkqk kqkkppoyyoppQqqk kqkkpoywyoppQkqk kqkQpoywwyopQkqk kqkQprywwyrpQkqk kqkQpproorppQkqk
        kqkQQQQQQQQQQkqk kqkkkkkqkkkkkkqk kqqqqqqqqqqqqqqk .kkkkkkkkkkkkkk.
    """
    return centred(picture, LEGEND).resize((64, 64), 0)
