"""The sounds of what racers contest and throw: gems, dark coins, chests, the four items, and wisps."""

import numpy as np

import instruments as play
from effects import finish, glide, run, whoosh
from foley import burst, clank, dying, hiss, path, patter, placed, pulsed, rubble, sweep, thud
from score import midi
from signals import Wave, faded

WARNING_SECONDS = 0.5  # From a gate's first sound to its bite.
GATHERING_SECONDS = 0.75  # And from a snuffer's.
ROLL_SECONDS = 0.6  # From opening a chest to holding its item.


def prizes() -> dict[str, Wave]:
    gem = (run(play.glass, "E5 A5 C6 E6", 0, 0.055) + run(play.celesta, "G6 A6 E6 A6", 0.24, 0.09, force=0.5)
           + run(play.halo, "A3 E4 C5", 0.05, held=0.6, force=0.3) + run(play.bell, "E4", force=0.25))
    ticks = [(float(start), 0.3 * play.woodblock(midi(note), 0))
             for start, note in zip(np.geomspace(0.12, ROLL_SECONDS - 0.08, 6), "C5 D5 E5 G5 A5 C6".split())]
    lid = [(0.0, 0.5 * clank(midi("A4"), 0.02)), (0.02, 0.6 * thud(240, 130, 0.02))]
    return {
        "gem": finish(gem, 2, -14, 0.5),
        "rival-gem": finish(run(play.glass, "E6 C6 A5 E5", 0, 0.09) + run(play.bell, "A3", 0.27, force=0.3),
                            1.6, -22, 0.7),
        "coin-dark": finish(run(play.woodblock, "D4 C4", 0, 0.07) + [(0.0, 0.25 * clank(midi("G4"), 0.015))],
                            0.3, -23, 0.1),
        "coin-back": placed([(0.0, 0.25 * faded(glide("G5", "G6", 0.09), 0.04, 0.03))]
                            + run(play.celesta, "G6", 0.08), 0.5, -26),
        "chest": finish(lid + ticks, ROLL_SECONDS + 0.3, -20, 0.15),
        "item": finish(run(play.xylophone, "G5 D6", 0, 0.06) + run(play.vibes, "G4 D5", force=0.5), 0.7, -18),
    }


def gate() -> dict[str, Wave]:
    def chain(label: str) -> Wave:
        return patter(label, WARNING_SECONDS, 11, 900, 1900, 0.012)

    rising = [(0.0, chain("winch")), (0.0, 0.5 * clank(midi("D4"), 0.03)),
              (0.0, 0.35 * pulsed(sweep(WARNING_SECONDS, 147, 220, 392, edge=0.7), 14, 26))]
    shut = [(0.0, 0.5 * thud(170, 65, 0.04)), (0.0, clank(midi("A3"), 0.13)), (0.012, 0.7 * clank(midi("E5"), 0.09))]
    sinking = [(0.0, 0.5 * dying(chain("slack"), 0.3)), (0.0, 0.5 * rubble("slot", 0.4)),
               (0.0, 0.25 * pulsed(sweep(0.35, 294, 147, edge=0.6), 22, 12))]
    barred = [(0.0, 0.5 * thud(210, 90, 0.025)), (0.0, clank(midi("D5"), 0.07)),
              (0.09, 0.5 * clank(midi("A4"), 0.05)), (0.16, 0.25 * clank(midi("D5"), 0.05))]
    return {"gate-warning": placed(rising, 0.75, -18), "gate": placed(shut, 0.9, -17, 0.3),
            "gate-sinks": placed(sinking, 0.6, -24), "barred": placed(barred, 0.6, -17)}


def snuffer() -> dict[str, Wave]:
    breath = [(0.0, 0.5 * whoosh(GATHERING_SECONDS + 0.1, (350, 700, 1400, 2600))),
              (0.0, 0.6 * pulsed(sweep(GATHERING_SECONDS, 220, 262, 440), 9, 20, 0.6)),
              *run(play.reed, "A3", held=0.1, force=0.5)]
    puff = [(0.0, 0.8 * thud(140, 55, 0.05)), (0.0, burst("puff", 250, 1500, 0.08))]
    snuffed = [(0.0, 0.45 * burst("wick", 2200, 6000, 0.11)), (0.03, 0.5 * faded(glide("E4", "A2", 0.55), 0.02, 0.3)),
               *run(play.bassoon, "C3 A2", 0.12, 0.2, 0.22, 0.5)]
    relit = [(0.0, 0.35 * burst("flint", 1800, 5000, 0.012)), (0.04, 0.4 * whoosh(0.35, (250, 500, 900))),
             *run(play.harp, "A3 E4 A4", 0.1, 0.06)]
    return {"snuffer-warning": placed(breath, 1.1, -18), "snuffer": placed(puff, 0.7, -19, 0.3),
            "snuffed": finish(snuffed, 1.1, -17), "relit": finish(relit, 0.9, -22)}


def helps() -> dict[str, Wave]:
    flare = [(0.0, 0.7 * burst("strike", 1200, 4500, 0.02)), (0.02, 0.3 * sweep(0.2, 587, 1568, edge=0.1)),
             (0.18, 0.8 * thud(220, 90, 0.03)), (0.18, 0.2 * dying(hiss("fizz", 1.4, 1800, 5500), 0.6)),
             (0.25, 0.15 * patter("spit", 1.1, 16, 1800, 3600, 0.004, 0.3)),
             *run(play.halo, "C4 G4 E5", 0.18, held=0.7, force=0.35)]
    boots = [(0.0, 0.6 * thud(190, 110, 0.02)), (0.0, 0.5 * whoosh(0.55, (600, 1300, 2400, 1500))),
             *run(play.flute, "G4 C5 E5 G5 C6", 0.02, 0.04, 0.04, 0.55)]
    return {"flare": placed(flare, 1.7, -17, 0.35), "boots": placed(boots, 0.8, -18)}


def wisps() -> dict[str, Wave]:
    rising = (run(play.choir, "G4 D5", held=0.6, force=0.5) + run(play.glass, "D5 G5 A5 D6 G6", 0.1, 0.1, force=0.5)
              + [(0.0, 0.12 * whoosh(0.9, (500, 1100, 2400)))])
    hum = [(0.0, faded(pulsed(glide(note, note, 1.3), 5, 6, 0.35) * path(1.3, 0.5, 1, 0.5), 0.4, 0.5) * force)
           for note, force in (("G4", 1), ("D5", 0.5), ("A5", 0.15))]
    return {"wisp": finish(rising, 1.9, -20, 0.7), "wisp-hum": placed(hum, 1.7, -29, 0.5)}


def items() -> dict[str, Wave]:
    return prizes() | gate() | snuffer() | helps() | wisps()
