"""The pyramid's keepers, which are machines, and speak with a console's voice.

As in enemies.py, a warning is loud at once and ends as the blow falls. The drone beeps, the Scarab revs and ratchets,
the Watcher sings, and the Pharaoh charges its beams with one, three or eight strokes before the whine.
"""

import chip
import instruments as play
from effects import Layer, run, whoosh
from enemies import BLOW, WAKING, WARNING, WOUND
from foley import burst, clank, dying, patter, placed, pulsed, rubble, sweep, thud, unit
from signals import Wave, faded

BOSS_BLOW = -18
ROAR = -16
LAST_BLAST = 1.92  # Seconds into a boss's death, as it is seen to burst.


def blast(label: str, seconds: float, rate: float) -> Wave:
    """The lower the rate, the bigger it seems."""
    return dying(chip.static(label, seconds, rate, rate / 4, rate / 10), seconds / 3)


def shot(pitch: float) -> Wave:
    return dying(chip.slide(0.18, pitch, pitch / 2.5, pitch / 4), 0.06)


def demise(label: str, cry: Wave) -> Wave:
    """Ever quicker blasts over the boss's own last cry, a breath, and then the one that ends it."""
    starts = (0, 0.32, 0.59, 0.82, 1.02, 1.19, 1.34, 1.47, 1.58)
    layers: list[Layer] = [(0.0, 0.35 * cry)]
    for index, start in enumerate(starts):
        layers += [(start, 0.6 * blast(f"{label} {index}", 0.3, 3000 + 1700 * (index % 3))),
                   (start, 0.35 * thud(200 + 12 * index, 70, 0.035))]
    layers += [(LAST_BLAST, 1.2 * blast(label, 1.3, 3200)), (LAST_BLAST, thud(170, 42, 0.17)),
               (LAST_BLAST + 0.1, 0.25 * patter(label, 0.8, 14, 900, 3600, 0.035, 0.2))]
    return placed(layers, 3.3, -14, 0.35)


def drone() -> dict[str, Wave]:
    beeps = [(index * 0.12, chip.slide(0.085, pitch, pitch)) for index, pitch in enumerate((1047, 1175, 1319, 1568))]
    zap = [(0.0, pulsed(shot(2200), 70, 50, 0.6)), (0.0, 0.3 * burst("zap", 2500, 6000, 0.03))]
    death = [(0.0, blast("drone", 0.45, 7000)), (0.0, 0.6 * thud(260, 90, 0.035)),
             (0.02, 0.3 * dying(chip.slide(0.35, 1320, 165, steps=30), 0.2))]
    return {
        "drone-wake": placed([(0.0, chip.slide(0.07, 440, 440)), (0.09, chip.slide(0.14, 587, 880))], 0.35, WAKING - 1),
        "drone-warning": placed(beeps, 0.6, WARNING - 1, 0.1),
        "drone-strike": placed(zap, 0.28, BLOW - 1),
        "drone-hurt": placed([(0.0, clank(84, 0.02)), (0.0, 0.6 * blast("dent", 0.08, 9000))], 0.16, WOUND - 1),
        "drone-death": placed(death, 0.62, BLOW + 1),
    }


def scarab() -> dict[str, Wave]:
    revs = [(start, pulsed(chip.slide(seconds, 98, top), 28, 46, 0.6))
            for start, seconds, top in ((0, 0.22, 165), (0.25, 0.22, 196), (0.5, 0.37, 330))]
    ratchet = [(0.68 * (index / 9) ** 0.8, clank(67 + 2 * index, 0.025)) for index in range(9)]
    ram = [(0.0, dying(pulsed(chip.slide(0.55, 330, 165, 110), 46, 30, 0.6), 0.4)),
           (0.0, unit(whoosh(0.55, (1800, 900, 450))))]
    shell = [(0.0, thud(240, 80, 0.05)), (0.0, 0.7 * blast("shell", 0.25, 6000)), (0.0, 0.6 * shot(990))]
    wake = [(0.0, pulsed(chip.slide(0.9, 55, 147, 131, 82), 14, 34, 0.7)),
            (0.0, 0.6 * patter("gears", 0.8, 16, 500, 1300, 0.012))]
    return {
        "scarab-wake": placed(wake, 1.15, ROAR, 0.35),
        "scarab-ram-warning": placed(revs, 0.98, WARNING, 0.12),
        "scarab-burst-warning": placed(ratchet + [(0.0, 0.45 * chip.slide(0.7, 196, 196))], 0.85, WARNING, 0.12),
        "scarab-ram": placed(ram, 0.7, BOSS_BLOW),
        "scarab-burst": placed(shell, 0.5, BOSS_BLOW),
        "scarab-hurt": placed([(0.0, blast("innards", 0.14, 2600)), (0.0, 0.7 * thud(260, 120, 0.02))], 0.2, WOUND + 2),
        "armour": placed([(0.0, play.struck(100, 0.2, ((1, 1, 0.045), (1.41, 0.4, 0.03)), 0.002))], 0.22, WOUND - 2),
        "scarab-death": demise("scarab", pulsed(chip.slide(1.8, 294, 147, 49), 40, 7, 0.7)),
    }


def watcher() -> dict[str, Wave]:
    glare = run(chip.square, "E4 A4 E5", 0, 0.2, 0.18) + [(0.0, 0.5 * sweep(0.64, 165, 165, edge=0.6))]
    whirl = [(0.0, sweep(0.8, 440, 660, 494, 784, 587, 988, 740, 1175, 880, 1480, edge=0.35))]
    fan = [(index * 0.035, shot(1320 - 200 * index)) for index in range(3)] + [(0.0, 0.7 * thud(220, 100, 0.03))]
    # One for each of the spiral's thirteen fans.
    spiral = [(index * 0.2, shot((880, 1047, 1175, 1319)[index % 4])) for index in range(13)]
    wake = [(0.0, 0.8 * rubble("lid", 0.9)), (0.05, 0.6 * pulsed(sweep(0.85, 110, 220, 220, edge=0.8), 6, 9, 0.5))]
    return {
        "watcher-wake": placed(wake + run(play.glass, "A5 E6", 0.3, 0.1, force=0.3), 1.2, ROAR, 0.45),
        "watcher-fan-warning": placed(glare, 0.78, WARNING, 0.12),
        "watcher-spiral-warning": placed(whirl, 0.9, WARNING, 0.12),
        "watcher-fan": placed(fan, 0.4, BOSS_BLOW - 2),
        "watcher-spiral": placed(spiral, 3.1, BOSS_BLOW - 4),
        "watcher-hurt": placed([(0.0, burst("flint", 700, 2600, 0.018)), (0.0, 0.6 * thud(340, 170, 0.015))],
                               0.16, WOUND),
        "watcher-death": demise("watcher", chip.slide(1.8, 1320, 660, 990, 440, 660, 294, 440, 147, 220, 73)),
    }


def charging(strokes: str, gap: float, seconds: float) -> Wave:
    whine = pulsed(chip.slide(seconds, 220, 440, 1760), 18, 40, 0.35)
    return placed(run(chip.lead, strokes, 0, gap, 0.9 * gap, 0.7) + [(0.0, 0.7 * whine)], seconds + 0.1, WARNING, 0.1)


def beams(label: str, seconds: float, *pitches: float) -> Wave:
    layers = [(0.0, dying(chip.slide(seconds, pitch * 2, pitch, pitch, pitch * 0.9), seconds)) for pitch in pitches]
    layers += [(0.0, blast(label, seconds, 14000)), (0.0, thud(260, 80, 0.04))]
    return placed(layers, seconds + 0.2, BOSS_BLOW, 0.3)


def pharaoh() -> dict[str, Wave]:
    fading = [(0.0, pulsed(sweep(0.5, 1760, 880, 330, edge=0.15), 16, 30, 0.7))]
    blink = [(0.0, dying(chip.slide(0.2, 220, 1760, steps=45), 0.2))] + run(play.celesta, "E6 A6", 0.14, 0.05)
    wake = (run(play.gong, "A2", force=0.6) + run(play.choir, "A2 E3 A3", held=0.4, force=0.5)
            + run(chip.lead, "A3 C4 E4 A4", 0, 0.11, 0.12, 0.5))
    return {
        "pharaoh-wake": placed(wake, 1.3, ROAR, 0.45),
        "pharaoh-blink-warning": placed(fading, 0.6, WARNING - 1, 0.12),
        "pharaoh-beam-warning": charging("A4", 0.25, 0.8),
        "pharaoh-trident-warning": charging("E5 E5 E5", 0.17, 0.93),
        "pharaoh-star-warning": charging("A6 G6 E6 D6 C6 A5 G5 E5", 0.085, 1),
        "pharaoh-blink": placed(blink, 0.5, BOSS_BLOW - 3, 0.4),
        "pharaoh-beam": beams("beam", 0.28, 220, 223),
        "pharaoh-trident": beams("trident", 0.32, 165, 220, 330),
        "pharaoh-star": beams("star", 0.45, 82, 110, 165, 440),
        "pharaoh-hurt": placed([(0.0, clank(72, 0.035)), (0.0, 0.4 * burst("gilt", 900, 3000, 0.012))], 0.22, WOUND),
        "pharaoh-death": demise("pharaoh", chip.slide(1.8, 1760, 55, steps=12) + chip.slide(1.8, 1320, 41, steps=12)),
    }


def unseen() -> dict[str, Wave]:
    """A drone's motor, and its muttering: duller and further back in the room than anything that is in sight."""
    sounds = {}
    for index, notes in enumerate(("E5 A5", "A5 G5 A5", "D5"), start=1):
        motor = faded(pulsed(sweep(0.45, 190, 215, 200, edge=0.7), 31, 34, 0.5), 0.12, 0.2)
        layers = [(0.0, 0.8 * motor)] + run(play.reed, notes, 0.08, 0.1, 0.03, 0.6)
        sounds[f"hum-{index}"] = placed(layers, 0.7, -27, 0.5)
    engine = faded(pulsed(sweep(1.7, 52, 58, 52, edge=1.1), 4, 4, 0.7), 0.4, 0.5)
    return sounds | {"throb": placed([(0.0, engine), (0.0, 0.4 * faded(rubble("throb", 1.7), 0.4, 0))], 2, -24, 0.5)}


def machines() -> dict[str, Wave]:
    klaxon = [(start, chip.slide(0.22, 330, 440, 440)) for start in (0, 0.25)]
    return drone() | scarab() | watcher() | pharaoh() | unseen() | {"klaxon": placed(klaxon, 0.6, WARNING, 0.15)}
