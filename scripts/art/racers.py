"""The racers: eight kinds of headgear on one cloaked body, walking in four directions.

racers.png is 256x384. Cells are 16x24, with the centre of the feet at (8, 19). A row is one racer facing right, down,
left and up, in four frames each, of which the first is also the standing pose. The last eight rows are the cloth of
the first eight, in greys that the game dyes in the racer's colour.
"""

from PIL import Image, ImageOps

from palette import BONE, CLAY, CLOTH, GOLD, INK, SKIN, STEEL
from pixels import blank, outlined, parted_for_dye, stamp

LEGEND = {
    "K": CLOTH[0], "D": CLOTH[1], "C": CLOTH[2], "L": CLOTH[3], "s": SKIN[1], "S": SKIN[0], "e": INK[0],
    "b": CLAY[3], "B": CLAY[1], "g": GOLD[3], "G": GOLD[2], "w": BONE[3], "W": BONE[1], "m": STEEL[2], "M": STEEL[1],
    "n": STEEL[3],
}

SIDE = """
    ..LLLC..
    .LLLCCC.
    LLCCKKKK
    LCCKSsss
    CCCKsses
    DCCKsses
    .DDDKSS.
    .KLLLCD.
    .LCLCCD.
    LCCLCCD.
    CCbsbgB.
    DCCCDDD.
"""
FRONT = """
    ..LLLC..
    .LLLCCC.
    LLKKKKCD
    LKSSSSKD
    CsessesD
    CsessesD
    .DSssSD.
    .LKDDKD.
    LLCLCCDD
    LCCLCCDs
    sbbggbB.
    .CCCDDD.
"""
BACK = """
    ..LLLC..
    .LLLCCC.
    LLLCCCCD
    LLCCCCCD
    LCCCCCDD
    CCCCCDDD
    .DCCDDD.
    .LKDDKD.
    LLbbbbDD
    sCbGbBDD
    .CBBBBDs
    .CCCDDD.
"""

# Standing, one step, passing, the other step.
SIDE_LEGS = ["..B.b... ..BBbb..", ".B...b.. BB...bb.", "..Bb.... ...bb...", ".b...B.. bb...BB."]
FRONT_LEGS = ["..b..b.. .bb..bb.", "..b..BB. .bb.....", "..b..b.. .bb..bb.", ".BB..b.. .....bb."]

# Twelve wide and eight high. The last three rows cover the crown of the hood.
HEADGEAR = [
    "",
    """.......LC... ......LC.... .....LLC.... .....LCCD... ....LLCCD... ...gggGGG... .LLLLCCCCDD. ..KKKKKKKK..""",
    """............ ............ ............ w..........w w..........W ww..nnmm..wW .wWnnmmmMwW. ..mmmmMMMM..""",
    """............ ............ ............ ..g..gg..G.. ..gg.gg.GG.. ..gggwgGGG.. ..GGGGGGGG.. ............""",
    """............ ............ ............ ..L......C.. ..LL....CC.. ..LSL..CSD.. ..LL....CD.. ............""",
    """............ ....LLLC.... ...LLCCCD... ...C.LC..... .....gG..... ....nnmm.... ...nnmmmM... ..nmmmMMMM..""",
    """............ ............ .........w.. ........ww.. ....LLCCw... ...LLCCCD... L..bbbbBB..D LLLLCCCCCDDD""",
    """..LL....CC.. ..LS....SC.. ..LS....SC.. ..LS....SD.. ...L....D... ...L....D... ............ ............""",
]


def racer(shape: int, facing: int, frame: int) -> Image.Image:
    """Facings are right, down, left and up. The soles are on row 21."""
    bob = frame % 2
    image = blank(16, 24)
    stamp(image, (FRONT_LEGS if facing % 2 else SIDE_LEGS)[frame], LEGEND, 4, 20)
    stamp(image, [SIDE, FRONT, SIDE, BACK][facing], LEGEND, 4, 8 + bob)
    stamp(image, HEADGEAR[shape], LEGEND, 2, 3 + bob)
    return outlined(ImageOps.mirror(image) if facing == 2 else image)


def sheet() -> Image.Image:
    whole = blank(256, 192)
    for shape in range(len(HEADGEAR)):
        for column in range(16):
            whole.paste(racer(shape, column // 4, column % 4), (column * 16, shape * 24))
    return parted_for_dye(whole)
