"""The Crystal Beast: a hill of stone on its knuckles. A row for its sleep, and one for each phase.

Cells are 64x64, with the feet at (32, 41). creatures.py lists the columns.
"""

import math
from collections.abc import Sequence

from PIL import Image

from palette import BONE, CRYSTAL, FIRE, INK, QUARTZ, SLATE, STONE, Colour, Ramp
from pixels import chance, grid
from sculpt import POSES, Figure, Point, Pose

GEMS = [CRYSTAL[:4], CRYSTAL[1:], [QUARTZ[3], QUARTZ[5], QUARTZ[6], QUARTZ[7]], FIRE[2:]]
HIDES = [SLATE[:6], SLATE[1:], SLATE[1:], STONE[:7]]
DYING = [FIRE[4], FIRE[5], BONE[3], BONE[3]]

TORSO = [(-16, -4), (-11, -12), (0, -15), (11, -12), (16, -4), (12, 9), (0, 13), (-12, 9)]
BOULDER = [(-7, -2), (-3, -7), (4, -6), (7, -1), (5, 5), (-4, 6)]
FIST = [(-6, -3), (-3, -6), (4, -6), (6, -2), (6, 5), (-6, 5)]
SKULL = [(-9, -4), (-5, -8), (5, -8), (9, -4), (8, 3), (4, 5), (-4, 5), (-8, 3)]
JAW = [(-8, -3), (8, -3), (6, 3), (0, 4), (-6, 3)]

# Where each crystal of its back stands, its lean, its length, and the phase from which it is there.
CREST = [(12, -15, 0.75, 15, 2), (3, -19, 0.16, 17, 3), (7, -17, 0.4, 16, 0)]
CRACKS = [[(3, -21), (5, -17), (9, -16), (10, -12)], [(12, -6), (10, -2), (12, 1)], [(0, -17), (1, -14)]]


def shaped(corners: Sequence[Point], side: int, scale: float = 1) -> list[Point]:
    return [(x * side * scale, y * scale) for x, y in corners]


def back(figure: Figure, phase: int, sink: float, gem: Ramp, hide: Ramp) -> None:
    for side in (-1, 1):
        figure.rock((side * 9, 5), shaped(BOULDER, side, 0.8), hide[:-2])
        for x, y, lean, length, since in CREST:
            if phase >= since:
                figure.shard((side * x, y + sink), side * lean, length + side + phase / 2, 3, gem)
    figure.shard((0, -18 + sink), 0, 17 + phase, 4, gem)
    figure.rock((0, -8 + sink), TORSO, hide[:-1])
    for side in (-1, 1):
        for crack in CRACKS[:(0, 0, 2, 3)[phase]]:
            figure.line([(side * x, y + sink) for x, y in crack], gem[1])


def arm(figure: Figure, phase: int, side: int, shoulder: Point, fist: Point, gem: Ramp, hide: Ramp) -> None:
    elbow = (shoulder[0] + fist[0]) / 2 + side * 3, (shoulder[1] + fist[1]) / 2
    figure.rock(elbow, shaped(BOULDER, side, 0.7), hide[:-1])
    figure.shard((shoulder[0] + side * 2, shoulder[1] - 3), side * 0.7, 8 + 1.5 * phase, 2.4, gem)
    figure.rock(shoulder, shaped(BOULDER, side), hide)
    if phase > 1:
        figure.shard((fist[0] + side * 3, fist[1] - 2), side * 0.6, 5 + 1.5 * phase, 2, gem)
        figure.line([(shoulder[0] + side * x, shoulder[1] + y) for x, y in ((-2, -3), (0, 0), (3, 1), (3, 3))], gem[2])
    figure.rock(fist, shaped(FIST, side), hide)
    for claw in (-4, 0, 4):
        figure.patch([(fist[0] + claw - 1, fist[1] + 3), (fist[0] + claw + 1, fist[1] + 3),
                      (fist[0] + claw, fist[1] + 6)], gem[2 if claw < 4 else 1])


def head(figure: Figure, phase: int, y: float, gape: float, eye: Colour | None, gem: Ramp, hide: Ramp) -> None:
    figure.rock((0, y + 7 + gape), JAW, hide[:-1])
    figure.patch([(-6, y + 4), (6, y + 4), (5, y + 6 + gape), (-5, y + 6 + gape)], INK[0])
    if gape > 1:
        figure.patch([(-3, y + 6), (3, y + 6), (2, y + 5 + gape), (-2, y + 5 + gape)], gem[1])
    figure.rock((0, y), SKULL, hide)
    for side in (-1, 1):
        figure.patch([(side * 7, y - 5), (side, y - 1), (side * 2, y + 1), (side * 7, y + 1)],
                     INK[0] if eye else hide[2])
        if eye:
            figure.patch([(side * 6, y - 3), (side * 3, y - 1), (side * 3, y), (side * 6, y)], eye)
        else:
            figure.line([(side * 7, y - 1), (side * 5, y), (side * 2, y)], INK[0])
        figure.line([(side, y + 3), (side, y + 3)], INK[1])
        figure.line([(side * 2, y + 6), (side * 2, y + 6 + (gape > 1))], BONE[3])
        figure.shard((side * 6.5, y + 8 + gape), side * 0.3, 6 + phase / 2, 1.2, [BONE[1], BONE[2], BONE[3], BONE[3]])
    figure.shard((0, y - 5), 0, 6 + 1.5 * phase, 2, gem)


def rubble(figure: Figure, stage: int, hide: Ramp) -> None:
    height = 1 if stage == 3 else 0.35
    for piece in range(7):
        figure.shard((piece * 6 - 18, 3 - 12 * height * chance(piece)), (piece - 3) * 0.3, 8 + 7 * chance(piece, 2),
                     2.5, DYING if stage == 3 else CRYSTAL[:4])
    for x, y in ((-9, -14), (9, -16), (0, -8), (-19, -3), (19, -4), (-11, 6), (12, 7)):
        figure.rock((x * (1.15 - 0.15 * height), 4 + y * height), shaped(BOULDER, 1 if x > 0 else -1, 0.85), hide)
    head(figure, 0, 8 - 8 * height, 0, None, CRYSTAL[:4], hide)


def beast(phase: int, pose: Pose) -> Image.Image:
    figure = Figure(64, 44)  # The game stands it three pixels lower, so that what can be hit is its chest.
    gem, hide = DYING if pose.death == 2 else GEMS[phase], HIDES[phase]
    if pose.death > 2:
        rubble(figure, pose.death, hide)
        return figure.finished()

    asleep = phase == 0
    sink = pose.breath + (6 if asleep else 3 * (pose.strike or pose.spent) - 3 * pose.windup + abs(pose.swing()))
    back(figure, 3 if pose.death else phase, sink, gem, hide)
    for side in (-1, 1):
        fist = side * 20.0, 7 + 3 * side * pose.swing()
        if asleep or pose.strike or pose.spent:
            fist = side * (16 if pose.spent else 14), 11
        elif pose.windup or pose.death:
            height = pose.windup or (0.75 + 0.25 * side * (3 - 2 * pose.death))
            fist = side * (26 - 6 * height), 4 - 33 * height
        arm(figure, phase, side, (side * 16, -13 + sink + side * pose.swing()), fist, gem, hide)
    gape = 5 if pose.strike or pose.death else 4 * pose.windup + (phase == 3) * 2
    eye = None if asleep else gem[1] if pose.spent else gem[2]
    head(figure, phase, -5 + math.ceil(sink * 1.3) - 2 * pose.windup, gape, eye, gem, hide)
    return figure.finished()


def sheet() -> Image.Image:
    return grid([[beast(phase, pose) for pose in POSES] for phase in range(4)])
