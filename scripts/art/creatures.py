"""The crawler, the cave spider and the turret. A sheet has a row for each facing, and a column for each pose.

Cells are 32x32, with the feet at (16, 18). Shots are judged against a circle round the feet, so a body must lie close
over them. Facings go clockwise from the right: eight, or the turret's sixteen. Every enemy's sheet has these columns:
    0, 1   At rest
    2-5    Walking, or hovering awake. The first is also for standing alert.
    6, 7   The start of a warning, and the rest of it
    8, 9   Striking, and recovering
    10-13  Dying. A boss writhes between the first two, then flies apart.
"""

import math
from collections.abc import Callable

from PIL import Image

from palette import BILE, BLOOD, BONE, FIRE, GOLD, INK, STEEL, STONE, VIOLET, Ramp
from pixels import chance, grid
from sculpt import POSES, Figure, Model, Place, Pose

UNDER = -20  # The depth of legs, which never cover a body.


def remains(figure: Figure, stage: int, shell: Ramp, innards: Ramp) -> Image.Image:
    """Pieces that fly apart over a stain, from stage 2."""
    figure.ball((0, 0), (1.5 + stage, 0.6 + 0.7 * stage), innards[:2] if stage > 2 else innards)
    for piece in range(7):
        angle = (piece + chance(piece)) * math.tau / 7
        out = (1.2 + 1.7 * stage) * (0.75 + 0.3 * chance(piece, 1))
        size = 2.9 - 0.35 * stage - 0.5 * (piece % 2)
        figure.ball((math.cos(angle) * out, math.sin(angle) * out * 0.7 - (3, 2, 0)[stage - 2]), (size + 0.5, size),
                    shell, angle)
    return figure.finished()


def crawler(facing: float, pose: Pose) -> Image.Image:
    model = Model(32, 18, facing)
    if pose.death > 1:
        return remains(model.figure, pose.death, BLOOD[:5], BILE[:4])
    rear = pose.windup + 0.5 * pose.death
    stretch = 1.25 if pose.strike else 0.85 if pose.rest or pose.spent else 1

    def bent(ahead: float, right: float, up: float) -> Place:
        """It rears up about its tail, but less so head on, where that would foreshorten it."""
        lift = rear * (1.5 + max(ahead + 4, 0) * (0.5 - 0.3 * max(math.sin(facing), 0)))
        wriggle = 0.16 * pose.swing() * min(ahead, 0)
        return ahead * stretch - 1.5 * rear, right * (1 + 0.15 * rear) + wriggle, up + lift

    for side in (-1, 1):
        for leg, ahead in enumerate((-3.5, -0.5, 2.5)):
            swing = 1.8 * pose.swing(leg / 2 + side / 4) + (leg - 1) * 1.6
            reach = 5.6 if pose.rest else 7
            model.line([bent(ahead, side * 2, 2), bent(ahead + swing / 2, side * (reach - 1.5), 2),
                        bent(ahead + swing, side * reach, 0)], BLOOD[1], depth=UNDER)
        gape = 0 if pose.strike else 1.2 + 3 * rear + 0.8 * pose.breath + 0.5 * pose.swing()
        model.line([bent(5.5, side * 2, 2), bent(7.5, side * (2.4 + gape / 2), 2), bent(9.8, side * gape, 2)], BONE[3])
        eye = BONE[3] if rear else FIRE[3 if pose.rest else 4]
        model.line([bent(5.2, side * 1.4, 5), bent(4.6, side * 1.9, 5.4)], eye)
    shell = BLOOD[2:] if pose.windup == 1 else BLOOD[1:]
    model.ball(bent(-6, 0, 2), (2.6, 2.3), BLOOD[:5])
    model.ball(bent(-3.2, 0, 2.8), (3, 3.7 + 0.3 * pose.breath), shell)
    model.ball(bent(0.2, 0, 3.2), (3, 4.3 + 0.3 * pose.breath), shell)
    model.ball(bent(4, 0, 3), (2.8, 3.2), [INK[2], BLOOD[0], BLOOD[0], BLOOD[1], BLOOD[2]])
    for ahead, up in ((-6, 4), (-3.2, 6), (0, 6.8)):
        model.line([bent(ahead, 0, up), bent(ahead - 0.8, 0, up + 1.4)], BONE[2])
    return model.finished()


def spider(facing: float, pose: Pose) -> Image.Image:
    model = Model(32, 18, facing)
    if pose.death > 1:
        return remains(model.figure, pose.death, VIOLET[1:5], BILE[:4])
    low = pose.rest or pose.spent
    up = 2.5 if low else 5.5 if pose.strike else 4 - 2 * pose.windup + 0.5 * abs(pose.swing())
    back = -2.2 * pose.windup + 1.5 * pose.strike
    spread = 0.55 if pose.death else 0.78 if pose.rest else 1

    for side in (-1, 1):
        for leg, angle in enumerate((0.55, 1.2, 1.9, 2.55)):
            angle += 0.2 * pose.swing(leg / 2 + side / 4) + pose.strike * (-0.3, -0.5, 0.45, 0.25)[leg]
            raised = 8 * pose.windup * (leg == 0) + 6 * pose.death
            ahead, right = math.cos(angle) * spread, side * math.sin(angle) * spread
            knee = (1 + back / 2 + 8.5 * ahead, 8.5 * right, 5.5 + raised / 2)
            foot = (1 + 12.5 * ahead, 12.5 * right, raised - 0.5)
            model.line([(1.5 + back, side, up), knee], BONE[1], depth=UNDER)
            model.line([knee, foot], BONE[1 if pose.rest else 3], depth=UNDER)
        model.line([(5.4 + back, side * 1.4, up - 0.5), (7.6 + back, side * (1 + 1.6 * pose.windup), up - 2)], BONE[3])
        eye = BONE[3] if pose.windup else BLOOD[3 if pose.rest and pose.breath else 4]
        model.line([(4.8 + back, side * 1.2, up + 1.6), (4.2 + back, side * 1.8, up + 2.2)], eye)
    belly = -3.8 + back * 0.6, up + 1.5 + 3.5 * pose.windup
    model.ball((belly[0], 0, belly[1]), (5.6, 4.9), VIOLET[:4] if pose.rest else VIOLET[1:5])
    model.ball((3 + back, 0, up), (3.3, 3.3), [INK[2], VIOLET[0], VIOLET[1], VIOLET[2]])
    mark = FIRE[4] if pose.windup else BILE[2 if pose.rest else 3]
    for ahead, width in ((1.2, 2.2), (-1.6, 1.6)):
        top = belly[1] + 2.4
        model.line([(belly[0] + ahead - 1.4, -width, top), (belly[0] + ahead, 0, top),
                    (belly[0] + ahead - 1.4, width, top)], mark, depth=20)
    return model.finished()


def turret(facing: float, pose: Pose) -> Image.Image:
    model = Model(32, 18, facing)
    plinth = [(-9, -2), (-5, -6), (4, -6), (8, -2), (8, 3), (4, 6), (-5, 6), (-9, 3)]
    model.figure.rock((0, 0), plinth, STONE[1:])
    for x in (-7, 6):
        model.figure.line([(x, 1), (x, 2)], GOLD[2])
    if pose.death > 1:
        return remains(model.figure, pose.death, GOLD[:4], FIRE[2:] if pose.death == 2 else INK[1:])
    heat = 1 if pose.strike or pose.death else pose.windup
    muzzle = 8 if pose.strike else 9.5 if pose.spent or pose.rest else 12
    barrel = [STEEL, FIRE[1:5], FIRE[2:]][int(heat > 0) + int(heat == 1)]
    for ahead in (muzzle - 6, muzzle - 4.5, muzzle - 3):
        model.ball((ahead, 0, 4), (2.4, 2), STEEL)
    model.ball((muzzle - 1, 0, 4), (1.8, 2.8), barrel)
    if math.sin(facing) > 0.3:
        model.line([(muzzle - 0.6, -0.5, 4), (muzzle - 0.6, 0.5, 4)], FIRE[5] if heat else INK[0], depth=20)
    model.ball((-0.5, 0, 5), (5.4, 5.4), FIRE[1:] if pose.death else GOLD, edge=True)
    eye = FIRE[3:] if heat else BLOOD[:2 + pose.breath] if pose.rest else BLOOD[2:]
    model.ball((1, 0, 7.6), (2 + 0.6 * heat, 2 + 0.6 * heat), eye, edge=True)
    return model.finished()


def sheet(draw: Callable[[float, Pose], Image.Image], facings: int) -> Image.Image:
    return grid([[draw(row * math.tau / facings, pose) for pose in POSES] for row in range(facings)])


def sheets() -> dict[str, Image.Image]:
    return {"crawler": sheet(crawler, 8), "spider": sheet(spider, 8), "turret": sheet(turret, 16)}
