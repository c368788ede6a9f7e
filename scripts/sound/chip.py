"""The voices of an old games console: pulse and triangle waves, and noise that is held between throws of a coin.

Their highest overtones are rounded off, since the real thing soon tires the ear.
"""

import numpy as np

from foley import dying, path, unit
from instruments import held_tone
from signals import RATE, Wave, chance, clock, faded, filtered, hertz, phase_of


def pulse(note: int, seconds: float, duty: float, corner: float, vibrato: float = 0) -> Wave:
    """The further `duty` is below a half, the thinner it sounds. Overtones fall away above `corner` hertz."""
    levels = [np.sin(np.pi * n * duty) / n / (1 + (n * hertz(note) / corner) ** 2) for n in range(1, 49)]
    return held_tone(note, seconds, levels, vibrato)


def lead(note: int, held: float) -> Wave:
    seconds = held + 0.02
    return faded(pulse(note, seconds, 0.25, 4200, 22) * (0.7 + 0.3 * np.exp(-clock(seconds) / 0.08)), 0.004, 0.05)


def square(note: int, held: float) -> Wave:
    return faded(pulse(note, held + 0.02, 0.5, 3200, 14), 0.005, 0.05)


def blip(note: int, held: float) -> Wave:
    return faded(dying(pulse(note, held + 0.08, 0.125, 3800), 0.07), 0.003, 0.05)


def throb(note: int, held: float) -> Wave:
    """A sequencer's note, whose filter closes as soon as it is struck."""
    seconds = held + 0.1
    opened = np.exp(-clock(seconds) / 0.05)
    wave = pulse(note, seconds, 0.3, 1900) * opened + pulse(note, seconds, 0.3, 380) * (1 - opened)
    return faded(dying(wave, 0.16), 0.004, 0.07)


def triangle(note: int, held: float) -> Wave:
    """With the buzz of its sixteen steps, which carries on small speakers."""
    levels = [n % 2 / n ** 2 + 0.14 / n / (1 + (n / 12) ** 2) for n in range(1, 34)]
    return faded(held_tone(note, held * 0.9, levels, 0), 0.005, 0.03)


def slide(seconds: float, *pitches: float, steps: float = 0) -> Wave:
    """A square wave through pitches in hertz. With `steps`, the pitch moves only that many times a second."""
    frequency = path(seconds, *pitches)
    if steps:
        hold = round(RATE / steps)
        frequency = frequency[np.arange(len(frequency)) // hold * hold]
    phase = phase_of(frequency)
    overtones = [np.sin(n * phase) / n / (1 + (n * frequency / 4000) ** 4) * (n * frequency < RATE / 2)
                 for n in range(1, 22, 2)]
    return faded(unit(np.sum(overtones, axis=0)), 0.004, 0.03)


def static(label: str, seconds: float, *rates: float) -> Wave:
    """Noise that takes a new level so many times a second: a hiss if that is often, and a crunch if seldom."""
    throws = (np.cumsum(path(seconds, *rates)) / RATE).astype(int)
    levels = chance(label).choice((-1.0, 1.0), throws[-1] + 1)
    return faded(unit(filtered(filtered(levels[throws], 45, 4500), 45, 4500)), 0.003, seconds / 4)


def kick(note: int, held: float) -> Wave:
    return dying(slide(0.14, hertz(note) * 4, hertz(note) * 1.3, hertz(note), hertz(note) * 0.8), 0.05)


def crack(note: int, held: float) -> Wave:
    return dying(static(f"crack {note}", 0.17, 12000, 5000) + 0.4 * slide(0.17, hertz(note), hertz(note) / 2), 0.05)


def tick(note: int, held: float) -> Wave:
    """The note only picks one of its ticks."""
    return faded(dying(filtered(static(f"tick {note}", 0.08, 30000, 30000), 5000, 12000), 0.02), 0.003, 0.02)
