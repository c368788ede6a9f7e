"""The sounds of Haunt: what is eaten, the ghosts, and a player's lives. Notes keep to C, D, E, G and A."""

import numpy as np

import instruments as play
from effects import finish, glide, run, whoosh
from foley import patter, path, placed, pulsed, sweep, throat, thud, unit
from score import midi
from signals import TURN, Wave, clock, faded, hertz, phase_of


def pitches(notes: str) -> tuple[float, ...]:
    return tuple(hertz(midi(name)) for name in notes.split())


def wail(seconds: float, notes: str, quiver: float = 0.02, rate: float = 7) -> Wave:
    """A bowed saw, sliding through the notes. It quivers by a share of its pitch, so many times a second."""
    phase = phase_of(path(seconds, *pitches(notes)) * (1 + quiver * np.sin(TURN * rate * clock(seconds))))
    return faded(unit(np.sin(phase) + 0.2 * np.sin(2 * phase) + 0.08 * np.sin(3 * phase)), 0.03, seconds / 3)


def food() -> dict[str, Wave]:
    dot = play.struck(midi("G4"), 0.2, ((1, 1, 0.05), (2, 0.3, 0.03), (4, 0.08, 0.012)), 0.005)
    orb = ([(0.0, 0.8 * thud(200, 65, 0.06)), (0.0, 0.4 * wail(0.45, "G3 D5 G5", 0.03, 14))]
           + run(play.organ, "G3 D4 G4", 0.02, held=0.35, force=0.25)
           + run(play.glass, "G5 D6 G6", 0.2, 0.06, force=0.45))
    gulp = ([(0.0, 0.7 * faded(sweep(0.09, *pitches("G4 G3")), 0.004, 0.03)), (0.08, 0.6 * wail(0.14, "G3 G5"))]
            + run(play.xylophone, "G4 D5 G5", 0.14, 0.055) + run(play.celesta, "D6", 0.3, force=0.5))
    return {
        # The client transposes these two: the first holds nothing but G, and the second G and D.
        "dot": placed([(0.0, dot)], 0.22, -27, 0.12),
        "ghost-eaten": placed(gulp, 0.9, -16, 0.3),
        "orb": finish(orb, 1.3, -15, 0.4),
    }


def fright() -> dict[str, Wave]:
    shiver = [(0.0, faded(pulsed(wail(0.6, "D4 E4 D4", 0.035, 12), 12, 12, 0.5), 0.08, 0.2)),
              (0.0, 0.5 * wail(0.6, "G3 A3 G3", 0.035, 12)), (0.05, 0.2 * patter("teeth", 0.4, 6, 1100, 1500, 0.008))]
    warning = run(play.xylophone, "A5") + run(play.organ, "A4", held=0.04, force=0.3)
    over = [(0.0, 0.6 * wail(0.3, "A4 A3")), (0.12, 0.7 * thud(170, 70, 0.04))] + run(play.bassoon, "A2", 0.12, 0, 0.2)
    return {
        "fright": placed(shiver, 0.8, -25, 0.25),
        "fright-warning": placed(warning, 0.22, -19, 0.1),
        "fright-over": placed(over, 0.6, -19),
    }


def voices() -> dict[str, Wave]:
    """Each has a register and a rhythm of its own: two grunts, a giggle, a rising whistle, and a moan in chains."""
    grunts = [(start, throat(f"chaser {note}", 0.15, pitches(f"{note} {note} G2"), 380, 0.6))
              for start, note in ((0.0, "A2"), (0.18, "C3"))]
    giggle = [(0.075 * index, throat(f"ambusher {index}", 0.06, pitches(f"{note} {note}"), 1500, 0.1))
              for index, note in enumerate(("A5", "A5", "G5", "E5"))]
    whistle = [(0.0, wail(0.38, "A5 C6 A6 G6", 0.012, 11)), (0.0, 0.35 * unit(whoosh(0.38, (2000, 3000, 4500))))]
    moan = [(0.0, faded(throat("drifter", 0.42, pitches("D4 E4 C4 G3"), 480, 0.05), 0.06, 0.1)),
            (0.0, 0.45 * patter("chains", 0.35, 5, 2200, 3600, 0.02))]
    return {"chaser": placed(grunts, 0.5, -20), "ambusher": placed(giggle, 0.48, -21),
            "flanker": placed(whistle, 0.52, -22), "drifter": placed(moan, 0.56, -21)}


def lives() -> dict[str, Wave]:
    caught = (run(play.organ, "A2 D3 E3 A3 D4 E4", held=0.25, force=0.2) + [(0.0, thud(220, 60, 0.06))]
              + [(0.2, 0.5 * wail(0.9, "A4 E5 A5 E6", 0.03))]
              + run(play.xylophone, "E5 C5 D5 A4 G4 A3", 0.3, 0.09, force=0.5))
    revival = ([(0.0, 0.4 * unit(whoosh(0.3, (500, 1200, 2600))))]
               + run(play.harpsichord, "D4 G4 A4 D5", 0.05, 0.07) + run(play.celesta, "G5", 0.33, force=0.6))
    game_over = run(play.bell, "A2", force=0.6) + [(1.5, 0.2 * wail(1.2, "E5 A5 E5 A4"))]
    for start, held, chord in ((0, 0.4, "A3 C4 E4"), (0.5, 0.4, "G3 C4 D4"), (1, 0.4, "E3 G3 C4"),
                               (1.5, 1.2, "A2 E3 A3")):
        game_over += run(play.organ, chord, start, held=held, force=0.3)
    return {"caught": placed(caught, 1.7, -15, 0.35), "revival": finish(revival, 1, -19, 0.35),
            "game-over": finish(game_over + run(play.drum, "A1", 1.5, force=1.5), 3.4, -15, 0.5)}


def portals() -> dict[str, Wave]:
    cleared = (run(play.harpsichord, "G4 C5 E5 D5 G5 A5", 0, 0.09) + run(play.celesta, "C6 E6 G6", 0.54, 0.05, force=.5)
               + run(play.organ, "C3 G3 E4 C5", 0.54, held=0.6, force=0.18)
               + [(0.9, 0.3 * unit(whoosh(1.4, (250, 500, 1100, 2400)))),
                  (1.0, 0.2 * faded(glide("G3", "G5", 1.2, 0.6), 0.5, 0.5))]
               + run(play.glass, "D6 G6", 1.8, 0.1, force=0.3))
    through = ([(0.0, 0.5 * unit(whoosh(0.9, (3000, 1200, 500, 1400, 3200)))), (0.0, 0.4 * wail(0.7, "G4 C4 G4 C6"))]
               + run(play.harp, "C4 G4 D5 E5 A5 C6", 0.3, 0.06, force=0.7)
               + run(play.choir, "C4 G4 E5", 0.3, held=0.7, force=0.25))
    rival = [(0.0, 0.4 * wail(0.4, "D4 G4 D5"))] + run(play.glass, "D5 A5", 0.3, 0.1)
    return {"maze-cleared": finish(cleared, 3, -14, 0.45), "portal": finish(through, 2.2, -14, 0.5),
            "rival-portal": finish(rival, 1.5, -21, 0.7)}


def ending_haunted() -> Wave:
    """A curtain call: the bones tiptoe on, the organ swells to the major, and a ghost has the last word."""
    layers = run(play.xylophone, "G4 E4 G4 A4 C5 A4 C5 D5", 0, 0.18) + run(play.bassoon, "C3 G2 A2 G2", 0, 0.36, 0.15)
    layers += run(play.organ, "C3 G3 E4 G4 C5 E5", 1.5, held=1.2, force=0.22) + run(play.drum, "C2", 1.5, force=2.5)
    layers += run(play.harpsichord, "C4 E4 G4 C5 E5 G5 C6", 1.5, 0.06, force=0.7)
    return finish(layers + [(2.6, 0.35 * wail(0.9, "G5 E6 C6 C6"))], 4.5, -14, 0.45)


def ghosts() -> dict[str, Wave]:
    return food() | fright() | voices() | lives() | portals() | {"ending-haunted": ending_haunted()}
