"""The sounds of a player who flies: the ship, the doors, what is won, and the way out. Notes keep to C, D, E, G, A."""

import numpy as np

import chip
import instruments as play
from effects import finish, glide, run, whoosh
from foley import burst, clank, dying, patter, placed, rubble, sweep, thud, unit
from signals import Wave, faded, gain, loudness, noise


def thruster() -> Wave:
    """A warm rush of air, with two soft resonances by which its pitch is heard, and no note to clash with a tune.

    Noise that is filtered as a whole wraps round, so the loop has no seam, and the hiss covers the encoder's.
    """
    seconds = 6
    bands = ((60, 210, 0.8), (175, 195, 0.5), (350, 400, 0.45), (300, 1100, 0.45), (1200, 7000, 0.07))
    rush = np.sum([level * noise(f"thrust {low}", seconds, low, high) for low, high, level in bands], axis=0)
    wave: Wave = rush * (1 + 0.1 * noise("thrust flutter", seconds, 9, 24))
    return wave * gain(-29 - loudness(wave))


def hull() -> dict[str, Wave]:
    blaster = [(0.0, dying(chip.slide(0.11, 1320, 620, 390), 0.035)), (0.0, 0.5 * thud(330, 150, 0.012))]
    bounce = [(0.0, clank(62, 0.055)), (0.0, 0.5 * clank(75, 0.03)), (0.0, 0.8 * thud(210, 95, 0.025)),
              (0.0, 0.35 * burst("scrape", 1500, 4500, 0.014))]
    hit = [(0.0, dying(chip.static("hull", 0.25, 5000, 900), 0.07)), (0.0, 0.8 * thud(240, 80, 0.04)),
           (0.0, 0.5 * clank(69, 0.04))]
    wreck = [(0.0, dying(chip.static("wreck", 1.3, 6000, 1400, 500, 220), 0.4)), (0.0, thud(190, 48, 0.12)),
             (0.05, 0.3 * dying(chip.slide(0.9, 880, 110, steps=22), 0.45)),
             (0.2, 0.25 * patter("scrap", 0.9, 12, 900, 3200, 0.03, 0.2))]
    restart = ([(0.0, 0.3 * faded(sweep(0.45, 110, 440), 0.2, 0.1)), (0.0, 0.15 * whoosh(0.5, (400, 900, 2200)))]
               + run(chip.blip, "A3 E4 A4 D5 E5 A5", 0.12, 0.06, force=0.6))
    return {
        "blaster": placed(blaster, 0.15, -28, 0.1),
        "bounce": placed(bounce, 0.4, -19),
        "ship-hurt": placed(hit, 0.35, -17),
        "ship-alarm": placed(run(chip.square, "A5 E5", 0, 0.13, 0.08), 0.4, -26, 0.1),
        "ship-wreck": placed(wreck, 1.6, -15, 0.35),
        "ship-restart": placed(restart, 1, -20, 0.4),
    }


def quest() -> dict[str, Wave]:
    refusal = [(start, chip.slide(0.13, 147, 139)) for start in (0, 0.18)] + [(0.0, 0.5 * clank(57, 0.03))]
    door = ([(0.0, clank(64, 0.03)), (0.1, 0.7 * clank(57, 0.04)), (0.1, 0.6 * rubble("slab", 0.9)),
             (0.85, 0.6 * thud(140, 60, 0.05))] + run(chip.square, "D5 G5", 0.25, 0.12, 0.1, 0.22)
            + run(play.glass, "D5 A5 D6", 0.5, 0.1, force=0.45))
    keycard = (run(chip.lead, "G4 D5 G5", 0, 0.07, 0.06, 0.5) + run(chip.lead, "D6", 0.21, held=0.3, force=0.4)
               + run(play.glass, "G5 D6 G6", 0.21, 0.08, force=0.5))
    artifact = (run(play.gong, "D2", force=0.7) + run(play.choir, "D3 A3 E4 A4", 0.1, held=1.3, force=0.3)
                + run(play.dulcimer, "D4 E4 G4 A4 C5 D5 E5 G5 A5", 0.1, 0.06, force=0.45)
                + run(play.glass, "D6 A6 E6 D7", 0.7, 0.16, force=0.5))
    escape = ([(0.0, 0.5 * unit(whoosh(1.1, (300, 600, 1400, 3000)))),
               (0.0, 0.25 * faded(glide("C3", "C6", 0.75), 0.2, 0.2))]
              + run(chip.blip, "C5 D5 E5 G5 A5 C6", 0.3, 0.07, force=0.3)
              + run(play.horn, "C4 E4 G4 C5", 0.75, held=0.7, force=0.22))
    return {
        "door-locked": placed(refusal, 0.45, -21, 0.15),
        "door-open": placed(door, 1.8, -17, 0.4),
        # The client raises it by a tone and by a fourth, so it holds nothing but G and D.
        "keycard": placed(keycard, 1.3, -16, 0.4),
        "artifact": finish(artifact, 3.2, -14, 0.55),
        "escape": finish(escape, 2.3, -14, 0.4),
    }


def ending_escaped() -> Wave:
    """Daylight: the pyramid's take-off, turned to the major, on the console and the horns together."""
    layers = run(play.drum, "C2", force=2.5) + run(play.snare, "G3 A3 G3 A3", 1.44, 0.12, force=0.7)
    steps = ((0, 0.3, "C5", "C3 G3 E4"), (0.36, 0.3, "G4", "G3 E4"), (0.72, 0.18, "C5", "E4 G4"),
             (0.96, 0.18, "D5", "D4 G4"), (1.2, 0.18, "E5", "C4 G4"), (1.44, 0.2, "A5", "A3 E4 A4"),
             (1.68, 0.2, "G5", "G3 D4 G4"), (1.92, 1.4, "C6", "C3 G3 E4 G4 C5"))
    for start, held, note, chord in steps:
        layers += run(chip.lead, note, start, held=held, force=0.6) + run(play.horn, chord, start, held=held, force=0.5)
    layers += run(play.drum, "C2", 1.92, force=3) + run(chip.blip, "C5 E5 G5 C6 E6 G6 E6 G6 C7", 1.92, 0.09, force=0.5)
    return finish(layers + run(play.gong, "C2", 1.92, force=0.5), 4.5, -14, 0.45)


def ship() -> dict[str, Wave]:
    return hull() | quest() | {"thruster": thruster(), "ending-escaped": ending_escaped()}
