"""The pyramid's keepers: the drone, the Scarab, the Watcher and the Pharaoh. A boss has a row for each phase.

The drone has sixteen facings, in 32x32 cells. A boss has 64x64 cells, and its first row is asleep. Each stands on the
middle of its cell, and creatures.py lists the columns. The Scarab faces right, and is turned as it is drawn. The game
cuts a dying boss into pieces, and leaves the wreck of column 13.
"""

import math
from collections.abc import Callable

from PIL import Image

import creatures
from emboss import Plate, Shape, band, either, stripes, within
from palette import (BLOOD, BONE, BRONZE, CRYSTAL, FIRE, GOLD, INK, LAPIS, LIMESTONE, MINT, STEEL, STONE, VERDIGRIS,
                     VIOLET, Ramp)
from pixels import chance, grid
from sculpt import POSES, Figure, Point, Pose

WHITE_HOT = [FIRE[4], FIRE[5], BONE[3]]
CRACKS: list[list[Point]] = [[(13, -9), (9, -6), (10, -2), (6, 1)], [(14, 8), (9, 7), (7, 11), (3, 12)],
                             [(2, -17), (4, -13), (2, -10), (5, -7)]]


def crack(plate: Plate, phase: int, pose: Pose, glow: Ramp) -> None:
    """The further the fight has gone, the more of its fire shows through."""
    for line in CRACKS[:3 if pose.death else (0, 0, 1, 3)[phase]]:
        plate.paint(plate.rod(line, 0.9 if pose.death == 2 else 0.6), [glow[-2]])


def wreck(metals: list[Ramp]) -> Image.Image:
    figure = Figure(64, 32)
    figure.ball((0, 2), (15, 10), INK[1:])
    for piece in range(11):
        angle, out, size = piece * 2.4, 4 + 1.5 * piece, 5.5 - 0.3 * piece
        corners = [(math.cos(turn * math.tau / 5 + piece) * size * (0.6 + 0.6 * chance(piece, turn)),
                    math.sin(turn * math.tau / 5 + piece) * size * 0.8) for turn in range(5)]
        figure.rock((math.cos(angle) * out, math.sin(angle) * out * 0.7), corners, metals[piece % len(metals)])
    return figure.finished()


def drone(facing: float, pose: Pose) -> Image.Image:
    if pose.death > 1:
        return creatures.remains(Figure(32, 16), pose.death, BRONZE[1:], FIRE[2:] if pose.death == 2 else INK[1:])
    plate = Plate(32, facing)
    heat = 1 if pose.strike or pose.death else pose.windup
    spread = 1.4 * heat + 0.5 * pose.swing() + 0.5 * pose.breath
    vane = plate.polygon([(4, -3), (7 + spread, -7), (9.4 + spread, -1), (7.5 + spread, 6), (4, 3)])
    plate.emboss(vane, BRONZE[1:], 1.6)
    plate.paint(within(vane + 0.9, stripes(plate.y, 4.4)), VERDIGRIS[2:])
    plate.emboss(plate.polygon([(0, 4), (2.6, 4), (0, 9.6)]), BRONZE[1:], 1)
    muzzle = -7 if pose.strike or pose.spent else -9
    plate.emboss(plate.rod([(0, -3), (0, muzzle)], 1.6), FIRE[2:] if heat else STEEL, 1.6)
    plate.emboss(plate.disc((0, 0), 6), FIRE[1:] if pose.death else BRONZE[1:], 6, edge=True)
    plate.flat(plate.disc((0, -1), 3.3 + 0.6 * heat), INK[1])
    plate.glow(plate.disc((0, -1), 2.4 + 0.8 * heat), FIRE[3:] if heat else BLOOD[2:5])
    return plate.finished()


def scarab(phase: int, pose: Pose) -> Image.Image:
    """It faces right, and the game turns it. So it is lit from ahead."""
    if pose.death == 4:
        return wreck([VERDIGRIS, GOLD[:4], STEEL])
    plate = Plate(64, 0, (0.55, -0.25))
    glow = WHITE_HOT if pose.death else [BLOOD[:3], BLOOD[2:], BLOOD[2:], FIRE[2:]][phase]
    tucked = 0.72 if phase == 0 else 0.88 if pose.strike else 1
    for leg, y in enumerate((-8, 1, 9)):
        swing = 3 * pose.swing(leg / 2) + (leg - 1) * 5 + 6 * pose.strike + 3 * (pose.death == 2) * (-1) ** leg
        knee, foot = (19 * tucked, y + swing / 2 - 2), (23 * tucked, y + swing + 2)
        plate.emboss(either(plate.rod([(8, y), knee], 1.7), plate.rod([knee, foot], 1.1)), BRONZE[1:], 1.5)
        plate.emboss(plate.disc(knee, 2.1), GOLD, 2)
    gape = 0 if pose.strike or phase == 0 else 2 + 4 * pose.windup + 0.6 * pose.swing()
    horn = [(3, -16), (8, -15), (10 + gape / 2, -21), (7 + gape, -26), (2 + gape, -28), (5.5 + gape / 2, -22)]
    plate.emboss(plate.polygon(horn), FIRE[2:] if pose.windup == 1 or pose.strike else GOLD, 2)
    plate.emboss(plate.oval((0, -15), (7.5, 5.5)), BRONZE, 4, edge=True)
    plate.emboss(plate.polygon([(0, -24), (2, -18), (0, -14)]), GOLD, 2, edge=True)
    plate.glow(plate.oval((4.6, -16.4), (2.4, 1.6), 0.6), glow)

    plate.emboss(plate.oval((0, 5), (12.5, 13)), STEEL[:3], 5, edge=True)
    plate.paint(within(plate.oval((0, 5), (12, 12.5)), stripes(plate.angle * 36, 3, 0.35)), INK[1:])
    plate.glow(plate.disc((0, 5), 8.5), [*FIRE[2:], BONE[3]])
    swung = 1 if pose.spent else (0, 0.3, 0.6, 0.6)[pose.death]
    centre, tilt = (5 + 12 * swung, 5 - 2 * swung), -0.62 * swung
    inner = (centre[0] - plate.x) * math.cos(tilt) - (plate.y - centre[1]) * math.sin(tilt) - 4.5
    case = within(plate.oval(centre, (10.5, 15), tilt), inner)
    plate.emboss(case, VERDIGRIS if phase else VERDIGRIS[:-2], 7, edge=True)
    plate.paint(within(case, either(-case - 1.3, stripes(inner + 1, 5, 0.2))), GOLD[:4])
    collar = within(plate.oval((0, -6), (13.5, 7.5)), plate.y + 2.5 + plate.x * 0.12)
    plate.emboss(collar, GOLD, 4, edge=True)
    plate.paint(collar + 1.8, LAPIS[1:])
    plate.emboss(plate.disc((0, -7.6), 2.8), glow, 2.8, edge=True)
    if not pose.spent:
        crack(plate, phase, pose, glow)
    return plate.finished()


def watcher(phase: int, pose: Pose) -> Image.Image:
    """Its pupil is a picture of its own, which the game moves."""
    if pose.death == 4:
        return wreck([LIMESTONE, LIMESTONE, GOLD[:4]])
    plate = Plate(64)
    glow = WHITE_HOT if pose.death else [MINT[:3], MINT[2:], MINT[2:], MINT[3:]][phase]
    out = plate.disc((0, 0), 1) + 1
    turn = plate.angle * 12 - (pose.stride or 0) - 0.5 * pose.strike
    reach = 21 if phase == 0 else 25 + 4 * pose.windup + 5 * pose.strike - 2 * pose.spent
    rays = within(stripes(turn, 1, 0) * 10 - (reach - out) * 0.5, out - reach)
    plate.emboss(rays, glow if pose.windup == 1 or pose.strike else GOLD, 2.5)
    plate.emboss(out - 18, LIMESTONE if phase else STONE[1:], 9, edge=True)
    plate.paint(band(out - 16, 2.2), LAPIS[1:])
    plate.paint(within(band(out - 16, 2.2), stripes(plate.angle * 16, 1, 0.35)), glow if phase else GOLD[:3])
    crack(plate, phase, pose, glow)

    gape = 0.6 if phase == 0 else 4.5 if pose.spent else 10.5 if pose.strike or pose.death else 8 + 2 * pose.windup
    eye: Shape = (abs(plate.y) - gape * (1 - (plate.x / 14) ** 2)) * 0.8
    plate.emboss(within(eye - 2.6, plate.x - 16.5), GOLD, 1.4, edge=True)
    plate.flat(within(eye - 0.9, plate.x - 15), INK[0])
    if phase:
        plate.emboss(eye + 0.2, [BLOOD[3], BLOOD[4], BLOOD[5], BONE[3]] if phase == 3 else BONE, 3)
        plate.flat(within(eye, out - 7.4), MINT[1])
        plate.glow(within(eye, out - 6.4), glow)
    return plate.finished()


def pharaoh(phase: int, pose: Pose) -> Image.Image:
    if pose.death == 4:
        return wreck([GOLD, LAPIS[1:]])
    plate = Plate(64)
    glow = WHITE_HOT if pose.death else [CRYSTAL[:3], CRYSTAL[2:], CRYSTAL[2:], VIOLET[3:]][phase]
    gold = GOLD if phase else GOLD[:4]
    flare = 2.5 * pose.windup + 3 * pose.strike + 0.7 * pose.swing() + 0.5 * pose.breath
    cloth = plate.polygon([(0, -19), (8, -18), (14, -13), (19 + flare, 1), (20 + flare, 7), (13, 11), (0, 11)])
    plate.emboss(cloth, gold, 5)
    plate.paint(within(cloth + 0.8, stripes(plate.y + plate.x * 0.3, 4.6)), LAPIS)
    collar = within(plate.disc((0, 6), 13), 6 - plate.y)
    plate.emboss(collar, gold, 2, edge=True)
    for radius, stones in ((11, VERDIGRIS[1:]), (8.4, BLOOD[1:5])):
        plate.paint(within(collar, band(plate.disc((0, 6), radius), 1.6)), stones)
    lappet = plate.polygon([(9, 4), (14, 7), (13.5 + flare / 2, 19), (9 + flare / 2, 20)])
    plate.emboss(lappet, gold, 1.5, edge=True)
    plate.paint(within(lappet, stripes(plate.y, 4)), LAPIS[1:])

    gape = 3 if pose.strike or pose.death else 2 * pose.windup
    beard = plate.polygon([(0, 10), (2, 10), (3, 20 + gape), (0, 22 + gape)])
    plate.emboss(beard, LAPIS[1:], 2, edge=True)
    plate.paint(within(beard, stripes(plate.y, 3, 0.34)), gold)
    face = plate.polygon([(0, -11), (9, -10), (10, -2), (8, 6), (4, 11 + gape), (0, 12 + gape)])
    plate.emboss(face, [*gold[1:], GOLD[4]], 5, edge=True)
    plate.paint(within(face, plate.y + 8.6), BLOOD[1:5])
    plate.emboss(plate.polygon([(0, -4), (1, -3), (2.4, 4), (0, 4.6)]), gold, 2)
    plate.flat(plate.rod([(2, -4.6), (5, -6.4), (8.6, -6)], 0.6), LAPIS[1])
    plate.flat(plate.rod([(2.5, -2), (9.6, -2.6)], 0.6), INK[1])
    if phase:
        plate.flat(plate.oval((5, -2.2), (3.6, 2.4), -0.15), INK[1])
        plate.glow(plate.oval((5, -2.2), (2.6, 1 if pose.spent else 1.5 + 0.5 * pose.windup), -0.15), glow)
    plate.flat(plate.oval((0, 7.4 + gape / 2), (3.4, 0.8 + gape * 0.7)), INK[1])
    if gape > 1.5:
        plate.glow(plate.oval((0, 7.4 + gape / 2), (2.2, gape * 0.55)), glow)
    plate.emboss(plate.polygon([(0, -23), (3.4, -20), (3, -16), (1.2, -10), (0, -9)]), gold, 2, edge=True)
    plate.glow(plate.oval((0, -18), (1.6, 2.4)), glow)
    crack(plate, phase, pose, glow)
    return plate.finished()


def sheets() -> dict[str, Image.Image]:
    bosses: list[Callable[[int, Pose], Image.Image]] = [scarab, watcher, pharaoh]
    return {"drone": creatures.sheet(drone, 16)} | {
        boss.__name__: grid([[boss(phase, pose) for pose in POSES] for phase in range(4)]) for boss in bosses}
