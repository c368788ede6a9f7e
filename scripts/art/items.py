"""What racers contest and throw: the gem, a dark coin, the item chest, the four items, and a finisher's wisp.

items.png is 128x96, in rows of 16x16 cells:
    0  The gem, then seven frames of a gleam that crosses it
    1  Icons of the flare, the gate, the snuffer, the boots and an unknown item; a taken gem's outline, which is dyed;
       a dark coin; a snuffed torch
    2  The item chest from shut to open, in four; a burning flare, in four
    3  A wisp in six, in greys that are dyed; its face, and the same blinking
    4  A gate's bar, post, rails and socket; a boot's wing, in two. A gate rises by showing more of its upper rows.
    5  Four puffs of smoke
"""

import math

from PIL import Image

import objects
from palette import BLOOD, BONE, CLAY, CLEAR, CLOTH, FIRE, INK, LAPIS, ROSE, SLATE, SPECTRE, STEEL, Colour, step
from pixels import blank, centred, chance, grid, outlined, painted, stamp

LEGEND = objects.LEGEND | {
    "a": ROSE[1], "b": ROSE[2], "c": ROSE[3], "d": ROSE[4], "e": ROSE[5], "l": LAPIS[1], "L": LAPIS[2], "u": LAPIS[3],
    "U": LAPIS[4], "i": SPECTRE[3], "I": SPECTRE[4], "W": CLOTH[3], "C": CLOTH[2], "D": CLOTH[1], "m": STEEL[0],
    "x": BLOOD[2], "X": BLOOD[3], "h": BLOOD[4], "B": BONE[2], "n": CLAY[2], "v": SLATE[4], "V": SLATE[7],
}

# Broad and flat on top, where the expedition's crystal is tall and pointed.
GEM = """...eeedddc... ..edeeddccb.. .eddcedcbccb. edddccdcbbcbb deeeeeddddccb .ccbcddcbaba. ..ccbddcaba..
         ...cbcdbaa... ....cbdba.... .....bca..... ......b......"""

ICONS = [
    """.........y..w. ......w..oy... ........oywyo. .......oywwy.y .......Bywwo.. ......hBBoyo.. .....hXXB...w.
       ....WBXx...... ...hWBB....... ..hXXB........ .hXXx......... .XXx.......... Q.x........... q.............""",
    """......T...... .T...TTs...T. TTs..TSs..TTs TSs...S...TSs .T....T....T. 3433334333342 .S....S....S. .T....T....T.
       .S....S....S. .S....S....S. 3433334333342 .S....S....S. .s....s....s.""",
    """.....43....... .....32333332. ....TTSs....qQ ....TTSs....qQ ...TTSSss...pq ...TTSSsm..... ..TTSSSssm....
       ..TTSSSssm.... .4433332221... .............. ...V..o..v.... ..Vv.oyo..v... ...v.rwr.v.... ....kQqpk.....""",
    """W....433332... WW...322221... CWWW.QQqqn.... .CWWWWQqqn.... W.CCWWIqqn.... WWWWWCiqqn.... .CCCCQqqqn....
       ...DCQq33n.... .....Qqqqqq... ....QQqqqQQQq. ....Qqqqqqqqqn ....nnnnnnnnnn ....221..2221.""",
]
UNKNOWN = ".WWWWW. WWCCCWW WW...WW ....WWC ...WWC. ..WWC.. ..CC... ....... ..WW... ..CC..."
SNUFFED = ".r. xor kQk kqk kqk kpk .k."

# A steel-bound blue box with a question mark, where the last floor's chest is wood and gold.
CHEST_BOX = "SuuuWWWuuLs SuLWlllWLls SuLLLLWlLls SuLLLWlLLls SLLLLlLLLls SLlllWlllls TSsssssssms"
CHEST_LIDS = [
    ".TSSSSSSSs. TUUUUUUUuus TUuuuuuuuLs TTSSSSSSSss",
    ".TSSSSSSSs. TUUUUUUUuus TUuuuuuuuLs TTSSSSSSSss .iIIWWWIIi.",
    ".TSSSSSSSs. TUuuuuuuuLs TSSSSSSSSss .sliiiiils. .siIWWWIis. TiIWWWWWIis TTSSSSSSSss",
    ".TSSSSSSSs. .SllllllLs. .SlkkkkkLs. .Sssssssss. Tkkkkkkkkks Sklllllllks TTSSSSSSSss",
]

STICK = "WB. hXx hXx WBB hXx XXx"
GATE_BAR = ".T. .T. TTs TSs .S. .T. .S. .S. .S. .S. .S. .S. .s."
GATE_POST = "..W.. .WWC. WWCCD .CCD. 33221 .TSs. .TSs. .TSs. .TSs. .TSs. .TSs. .TSs. 33221"
GATE_RAILS = "3333 1111 .... .... 3333 1111"
GATE_SOCKET = ".m. mkm .S."
WINGS = ["W..... WW.... CWWW.. .CWWWW ..CCWI", "...... ...... WWWW.. .CWWWW WWCCWI"]


def gem(frame: int) -> Image.Image:
    """A gleam crosses it."""
    image = centred(GEM, LEGEND)
    for y in range(16):
        for x in range(16):
            if image.getpixel((x, y))[3] and 0 <= x + y // 2 - frame * 3 < 2 and frame:
                image.putpixel((x, y), ROSE[5])
    return outlined(image)


def empty_setting() -> Image.Image:
    """The gem's outline, in greys that are dyed in the colour of whoever took it."""
    shape = gem(0)

    def colour(x: int, y: int) -> Colour:
        return CLOTH[3] if shape.getpixel((x, y)) == INK[1] else INK[0] if shape.getpixel((x, y))[3] else CLEAR

    return painted(16, 16, colour)


def dark_coin() -> Image.Image:
    return outlined(centred(objects.COIN_FACE, {"1": INK[2], "2": SLATE[0], "3": SLATE[2], "4": SLATE[5]}))


def chest(lid: str) -> Image.Image:
    image = stamp(blank(16, 16), CHEST_BOX, LEGEND, 2, 8)
    return outlined(stamp(image, lid, LEGEND, 2, 8 - len(lid.split())))


def flare(frame: int) -> Image.Image:
    """It stands in the ground, and spits."""
    def fire(x: int, y: int) -> Colour:
        spikes = math.cos(5 * math.atan2(y - 5, x - 7) + frame * 2.2)
        out = math.hypot(x - 7, y - 5) / (3.6 + 1.5 * spikes)
        return [CLOTH[3], FIRE[5], BLOOD[5], BLOOD[4]][int(out * 4)] if out < 1 else CLEAR

    return Image.alpha_composite(outlined(stamp(blank(16, 16), STICK, LEGEND, 6, 9)), painted(16, 16, fire))


def wisp(frame: int) -> Image.Image:
    """A round flame in greys, which the game dyes in the livery's colour."""
    def colour(x: int, y: int) -> Colour:
        above = max(0.0, 10 - y)
        sway = 0.24 * above * math.sin(above * 0.6 - frame * math.tau / 6)
        depth = 4.8 - 0.042 * above ** 2 - math.hypot(x - 7.5 - sway, max(0.0, y - 10))
        return step(CLOTH, 0.9 + 1.1 * depth) if depth > 0 else CLEAR

    return outlined(painted(16, 16, colour))


def wisp_face(blinking: bool) -> Image.Image:
    eyes = "WWWWWW kkWWkk" if blinking else "WkWWkW WkWWkW"
    return stamp(blank(16, 16), f"..WW.. .WWWW. {eyes} .WWWW.", LEGEND, 5, 7)


def puff(variant: int) -> Image.Image:
    """Billows that are lit from the upper left."""
    billows = [(7.5 + 3.4 * math.cos(turn), 7.5 + 3 * math.sin(turn), 3 + 1.4 * chance("puff", variant, index))
               for index in range(5) for turn in [(index + variant / 4) * math.tau / 5]]

    def colour(x: int, y: int) -> Colour:
        for across, down, radius in sorted(billows, key=lambda billow: -billow[1]):
            if math.hypot(x - across, y - down) < radius:
                return step(SLATE, 4.6 - 2.4 * math.hypot(x - across + 1.5, y - down + 2) / radius)
        return CLEAR

    return painted(16, 16, colour)


def sheet() -> Image.Image:
    def cell(picture: str) -> Image.Image:
        return outlined(centred(picture, LEGEND))

    return grid([
        [gem(frame) for frame in range(8)],
        [*map(cell, ICONS), cell(UNKNOWN), empty_setting(), dark_coin(), stamp(blank(16, 16), SNUFFED, LEGEND, 7, 6)],
        [*map(chest, CHEST_LIDS), *map(flare, range(4))],
        [*map(wisp, range(6)), wisp_face(False), wisp_face(True)],
        [cell(GATE_BAR), cell(GATE_POST), centred(GATE_RAILS, LEGEND), centred(GATE_SOCKET, LEGEND), *map(cell, WINGS)],
        [puff(variant) for variant in range(4)],
    ])
