"""Haunt's four ghosts: a horned imp, a winged cat, a butler in a top hat and a pumpkin. The eyes are drawn apart."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from PIL import Image

from palette import BONE, CLOTH, EMBER_GHOST, FRIGHT, INK, MOSS, PUMPKIN, ROSE, SPECTRE, Colour, Ramp, step
from pixels import blank, centred, grid, outlined, stamp

WIDTH, HEIGHT = 20, 24
EYE_ROW = 11
FRAMES = 4
GAZES = {"side": (2, 0), "down": (0, 1), "up": (0, -2)}  # How far the face turns. The game moves the eyes as far.
WHIMPER = ".k.k.k k.k.k."


@dataclass
class Ghost:
    """Pictures that are `half` are mirrored. In them # is flesh, which is shaded, and a digit is a step of the ramp."""

    colours: Ramp
    half_head: str
    top: int
    half_limbs: list[str]  # Raised and lowered, from `limbs_top`.
    limbs_top: int
    tail_radius: float
    mouth: str
    eyes: str
    wide_eyes: str
    trim: Mapping[str, Colour] = field(default_factory=dict)


GHOSTS = [
    Ghost(EMBER_GHOST,
          """..H...... .HH...... .Hh...... .HHh...## ..Hhh#### ...h##### ...###### ...###### ...###### ...######
             ....##### ....##### .....####""", 3,
          ["H.H...... 343...... .332.....", "......... H.H...... 3432..... .32......"], 13, 3.8,
          "kWkkWk .kkkk.", "55......55 4555..5554 .454..454.", "33....33 .WW..WW. W33WW33W W33WW33W .WW..WW.",
          {"H": BONE[3], "h": BONE[1]}),
    Ghost(ROSE,
          """....#.... ....##... ....#1#.. ....#1### ....##### ....##### ....##### ....##### ....##### .....####
             ......###""", 5,
          ["4........ 44....... 424...... 4224..... 42224.... 22224.... 2.2.4....",
           "......... ......... ......... ...44.... .4424.... 42224.... 4222..... 42.2..... 4........"], 7, 2.8,
          ".k..k. ..kk..", ".5k5..5k5. 55k5..5k55 .4k4..4k4.", "3......3 .WW..WW. W33WW33W W33WW33W .WW..WW."),
    Ghost(SPECTRE,
          """.....2222 .....2111 .....2111 .....2111 .....4444 ..2222222 ...000000 ....##### ....##### ....#####
             ....##### .....#### .....#### ......1## ......111 ......1..""", 2,
          [".5....... 555...... .54......", "......... .5....... 555...... .54......"], 14, 3.0,
          ".kkkk. k....k", ".....444. ....45554 555.45k54 .44.45554 .....444.",
          "....3333 .WW..WW. W33WW33W W33WW33W .WW..WW."),
    Ghost(PUMPKIN,
          """........M ........m .....##1m ...###2## ..###2### ..##2#### .###2#### .###2#### .###2#### .###2####
             ..##2#### ..###2### ...###2## .....####""", 4,
          ["......... .....MM..", "....MM... ......M.."], 3, 2.4,
          "k.kkkk.k .k5kk5k. ..k..k..", "..5....5.. .555..555. 4554..4554",
          ".33..33. .WW..WW. W33WW33W W33WW33W .WW..WW.", {"M": MOSS[5], "m": MOSS[3]}),
]

Letters = dict[tuple[int, int], str]


def legend_of(colours: Ramp) -> dict[str, Colour]:
    return {str(level): colour for level, colour in enumerate(colours)} | {"k": INK[1], "W": CLOTH[3]}


def mirrored(half: str, top: int) -> Letters:
    return {(x, top + y): letter for y, row in enumerate(half.split())
            for x, letter in enumerate(row + row[::-1], 1) if letter != "."}


def tail(radius: float, view: str, frame: int) -> Letters:
    """It narrows to a point, ripples, and streams behind one that goes sideways."""
    letters: Letters = {}
    for along in (index / 24 for index in range(25)):
        ripple = math.sin(along * 5 - frame * math.tau / FRAMES) * along
        x, y = 9.5 + 2.2 * ripple, 15.5 + 6.5 * along
        if view == "side":
            x, y = 9.5 - 8 * along ** 1.7, 15.5 + 4.5 * math.sin(along * 2) + 1.5 * ripple
        letters |= {(column, row): "#" for column in range(1, WIDTH - 1) for row in range(14, HEIGHT - 1)
                    if math.hypot(column - x, row - y) <= 0.6 + radius * (1 - along)}
    return letters


def body(ghost: Ghost, view: str, frame: int, frightened: bool = False) -> Image.Image:
    colours = FRIGHT if frightened else ghost.colours
    legend = legend_of(colours) | {letter: FRIGHT[4] if frightened else colour for letter, colour in ghost.trim.items()}
    limbs = mirrored(ghost.half_limbs[frame % 2 if frightened else frame // 2], ghost.limbs_top)
    letters = tail(ghost.tail_radius, view, frame) | limbs | mirrored(ghost.half_head, ghost.top)

    image = blank(WIDTH, HEIGHT)
    for (x, y), letter in letters.items():
        lit = (x, y - 1) not in letters or (x - 1, y) not in letters
        shaded = (x + 1, y + 1) not in letters or (x + 2, y) not in letters
        level = 3 + lit - shaded - max(0, y - 16) / 5
        image.putpixel((x, y), step(colours, level) if letter == "#" else legend[letter])

    mouth = WHIMPER if frightened else ghost.mouth
    dx, dy = GAZES[view]
    return outlined(stamp(image, mouth, legend, (WIDTH - len(mouth.split()[0])) // 2 + dx, EYE_ROW + 2 + dy))


def eyes(ghost: Ghost, frightened: bool = False) -> Image.Image:
    """Their middle is one pixel above the cell's, as it is in a body's."""
    return outlined(centred(ghost.wide_eyes if frightened else ghost.eyes, legend_of(ghost.colours), 14))


def icon(ghost: Ghost) -> Image.Image:
    whole = body(ghost, "down", 0)
    whole.alpha_composite(eyes(ghost), (2, 5))
    return whole.crop((2, ghost.top - 1, 18, ghost.top + 15))


def sheet() -> Image.Image:
    return grid([[body(ghost, view, frame, frightened) for view in GAZES for frame in range(FRAMES)]
                 for frightened in (False, True) for ghost in GHOSTS])
