"""The band. An instrument takes a MIDI note and how long it is held, and gives a mono wave that may ring on."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

import numpy as np

from signals import RATE, TURN, Wave, chance, clock, faded, hertz, noise, phase_of

Instrument: TypeAlias = Callable[[int, float], Wave]
HIGHEST_PARTIAL = 9000


def struck(note: int, seconds: float, partials: Iterable[tuple[float, float, float]], attack: float = 0.003) -> Wave:
    """Each partial is a multiple of the pitch, a level, and the seconds in which it falls to a third."""
    time = clock(seconds)
    wave = np.zeros(len(time))
    for ratio, level, life in partials:
        if hertz(note) * ratio < HIGHEST_PARTIAL:
            heard = time[:round(life * 9 * RATE)]
            wave[:len(heard)] += level * np.exp(-heard / life) * np.sin(TURN * hertz(note) * ratio * heard)
    return faded(wave, attack, seconds / 3)


def plucked(note: int, seconds: float, place: float, slope: float, life: float) -> Wave:
    """A slightly stiff string, plucked at `place` along its length."""
    life *= (220 / hertz(note)) ** 0.35
    return struck(note, seconds, ((n * (1 + 4e-5 * n * n), np.sin(np.pi * n * place) / n ** slope, life / n ** 0.8)
                                  for n in range(1, 19)))


def harp(note: int, held: float) -> Wave:
    return plucked(note, held + 1.3, 0.28, 1.6, 0.9)


def lute(note: int, held: float) -> Wave:
    return plucked(note, held + 0.6, 0.16, 1.35, 0.6)


def bass(note: int, held: float) -> Wave:
    """Rich enough in overtones to carry on a laptop's speakers."""
    return faded(plucked(note, held + 0.15, 0.2, 1.6, 0.7), 0.012, 0.1)


def marimba(note: int, held: float) -> Wave:
    return struck(note, held + 0.7, ((1, 1, 0.26), (4, 0.3, 0.06), (9.9, 0.07, 0.018)), 0.002)


def kalimba(note: int, held: float) -> Wave:
    return struck(note, held + 1, ((1, 1, 0.42), (2, 0.12, 0.2), (3, 0.05, 0.12), (5.9, 0.16, 0.035)), 0.002)


def celesta(note: int, held: float) -> Wave:
    return struck(note, held + 1.4, ((1, 1, 0.65), (2, 0.25, 0.35), (3, 0.07, 0.2), (4.02, 0.12, 0.1),
                                     (6.27, 0.04, 0.04)))


def glass(note: int, held: float) -> Wave:
    """Pairs of partials, a little apart, make it shimmer."""
    return struck(note, held + 2, ((1, 1, 1.1), (1.003, 0.35, 1.3), (2, 0.2, 0.7), (3, 0.14, 0.4), (3.006, 0.08, 0.5),
                                   (5.04, 0.05, 0.15)), 0.006)


def vibes(note: int, held: float) -> Wave:
    wave = struck(note, held + 1.2, ((1, 1, 1.2), (2, 0.06, 0.6), (4, 0.22, 0.25), (10, 0.03, 0.05)))
    wave *= 1 + 0.2 * np.cos(TURN * 4.2 * np.arange(len(wave)) / RATE)
    return wave


def bell(note: int, held: float) -> Wave:
    """A church bell, whose third partial is a minor third."""
    return struck(note, held + 3, ((0.5, 0.5, 2), (1, 1, 1.5), (1.004, 0.3, 1.5), (1.19, 0.4, 1), (1.5, 0.2, 0.8),
                                   (2, 0.55, 0.7), (3, 0.2, 0.35), (4.07, 0.1, 0.2)))


def held_tone(note: int, seconds: float, levels: Iterable[float], vibrato: float, cents: float = 0) -> Wave:
    """One cycle of the harmonics, repeated with a vibrato that grows as a player's does."""
    luck = chance(f"tone {note} {cents}")
    cycle = np.linspace(0, TURN, 2049)
    table = np.zeros(len(cycle))
    for n, level in enumerate(levels, start=1):
        if n * hertz(note) < HIGHEST_PARTIAL:
            table += level * np.sin(n * cycle + luck.uniform(0, TURN))
    time = clock(seconds)
    sway = np.sin(TURN * luck.uniform(4.6, 5.4) * time + luck.uniform(0, TURN)) * np.clip(time * 2 - 0.3, 0, 1)
    phase = phase_of(hertz(note) * 2 ** ((cents + vibrato * sway) / 1200))
    wave: Wave = np.interp(phase % TURN, cycle, table / table.std()) * (1 + vibrato / 180 * sway)
    return wave


def section(note: int, seconds: float, levels: list[float], vibrato: float) -> Wave:
    """Three players, never quite in tune. One leads, so that they cannot cancel out."""
    players = [share * held_tone(note, seconds, levels, vibrato, cents)
               for cents, share in ((0, 0.6), (-7, 0.27), (6, 0.27))]
    wave: Wave = np.sum(players, axis=0)
    return wave


def mellow_saw(note: int, corner: float) -> list[float]:
    return [1 / n / (1 + (n * hertz(note) / corner) ** 2) for n in range(1, 33)]


def phrased(wave: Wave, attack: float, release: float) -> Wave:
    """A breath: it swells a little, then gives way."""
    return faded(wave * (0.8 + 0.25 * np.sin(np.linspace(0.5, 3.6, len(wave)))), attack, release)


def flute(note: int, held: float) -> Wave:
    seconds = held + 0.07
    breath = noise(f"breath {note}", seconds, hertz(note) * 1.5, 3500) * (0.018 + 0.07 * np.exp(-clock(seconds) / 0.06))
    return phrased(held_tone(note, seconds, (1, 0.24, 0.12, 0.035, 0.015), 11) + breath, 0.05, 0.12)


def reed(note: int, held: float) -> Wave:
    return phrased(held_tone(note, held + 0.06, (1, 0.12, 0.42, 0.1, 0.16, 0.04, 0.04, 0.01), 7), 0.06, 0.13)


def horn(note: int, held: float) -> Wave:
    """It brightens as it swells."""
    seconds = held + 0.1
    time = clock(seconds)
    blare = (1 - np.exp(-time / 0.07)) * (0.55 + 0.45 * np.exp(-time / 0.5))
    dark, bright = (section(note, seconds, mellow_saw(note, corner), 4) for corner in (450, 1900))
    return phrased(dark * (1 - blare) + bright * blare, 0.04, 0.16)


def strings(note: int, held: float) -> Wave:
    return faded(section(note, held + 0.5, mellow_saw(note, 1700), 8), 0.45, 0.7)


def cello(note: int, held: float) -> Wave:
    """Short, bounced strokes."""
    seconds = held + 0.08
    return faded(section(note, seconds, mellow_saw(note, 1100), 0) * np.exp(-clock(seconds) / 0.17), 0.012, 0.09)


def choir(note: int, held: float) -> Wave:
    """On the vowel of 'awe'."""
    formants = ((450, 140, 1.0), (800, 130, 0.6), (2700, 250, 0.07))
    levels = [sum(level / (1 + ((n * hertz(note) - centre) / width) ** 2) for centre, width, level in formants)
              / n ** 0.7 for n in range(1, 25)]
    return faded(section(note, held + 0.6, levels, 12), 0.6, 0.8)


def halo(note: int, held: float) -> Wave:
    return faded(section(note, held + 0.7, [1, 0.3, 0.08, 0.1, 0, 0.02], 3), 0.7, 0.9)


def drum(note: int, held: float) -> Wave:
    """A skin that starts sharp and settles on the note. The lower it is, the longer it rings."""
    life = 0.16 * (70 / hertz(note)) ** 0.6
    time = clock(life * 6)
    phase = phase_of(hertz(note) * (1 + 0.45 * np.exp(-time / 0.02)))
    skin = np.sin(phase) * np.exp(-time / life) + 0.4 * np.sin(1.59 * phase) * np.exp(-time / life * 2.2)
    skin += 0.25 * np.sin(2.3 * phase) * np.exp(-time / life * 3)
    return faded(skin + 0.16 * noise(f"hand {note}", life * 6, 250, 1800) * np.exp(-time / 0.014), 0.002, life)


def shaker(note: int, held: float) -> Wave:
    """The note only picks one of its shakes."""
    return faded(noise(f"shake {note}", 0.13, 3500, 7500) * np.exp(-clock(0.13) / 0.03), 0.016, 0.04)


def woodblock(note: int, held: float) -> Wave:
    return struck(note, 0.22, ((1, 1, 0.035), (2.57, 0.3, 0.014), (4.2, 0.1, 0.007)), 0.001)


def drip(note: int, held: float) -> Wave:
    time = clock(0.25)
    return faded(np.sin(phase_of(hertz(note) * (1 - 0.4 * np.exp(-time / 0.012)))) * np.exp(-time / 0.04), 0.002, 0.08)


def wind(note: int, held: float) -> Wave:
    """One gust, round about the note."""
    return faded(noise(f"gust {note}", held, hertz(note) * 0.7, hertz(note) * 1.5), held / 2, held / 2)


def viol(note: int, held: float) -> Wave:
    """Long bows, close to the ear."""
    seconds = held + 0.12
    rosin = 0.03 * noise(f"rosin {note}", seconds, 900, 3000) * np.exp(-clock(seconds) / 0.12)
    return phrased(section(note, seconds, mellow_saw(note, 1400), 13) + rosin, 0.09, 0.2)


def organ(note: int, held: float) -> Wave:
    return faded(section(note, held + 0.08, [1, 0.7, 0.35, 0.45, 0, 0.2, 0, 0.16], 0), 0.02, 0.1)


def dulcimer(note: int, held: float) -> Wave:
    """Two wires to a note, never quite in tune."""
    return struck(note, held + 0.9, ((n * tuning, 1 / n ** 1.2, 0.5 / n ** 0.6)
                                     for n in range(1, 9) for tuning in (1, 1.0025)), 0.002)


def snare(note: int, held: float) -> Wave:
    time = clock(0.22)
    wires = noise(f"wires {note}", 0.22, 1100, 6000) * np.exp(-time / 0.045)
    return faded(0.5 * wires + np.sin(TURN * hertz(note) * time) * np.exp(-time / 0.035), 0.002, 0.08)


def gong(note: int, held: float) -> Wave:
    luck = chance(f"gong {note}")
    clangs = [(ratio, 0.5 / ratio, 2.4 / ratio ** 0.5) for ratio in luck.uniform(1.9, 14, 22)]
    return struck(note, held + 3, [(1, 1, 2.2), (1.01, 0.4, 2), *clangs], 0.03)


def harpsichord(note: int, held: float) -> Wave:
    """Plucked close to the bridge, with a second string an octave up."""
    return plucked(note, held + 0.3, 0.11, 1.15, 0.55) + 0.3 * plucked(note + 12, held + 0.3, 0.14, 1.4, 0.4)


def xylophone(note: int, held: float) -> Wave:
    return struck(note, held + 0.35, ((1, 1, 0.11), (3, 0.35, 0.04), (6.1, 0.1, 0.015)), 0.002)


def bassoon(note: int, held: float) -> Wave:
    """Its overtones near 480 hertz are stronger than the note itself."""
    levels = [0.25 / n + 1 / (1 + ((n * hertz(note) - 480) / 190) ** 2) for n in range(1, 17)]
    return phrased(held_tone(note, held + 0.04, levels, 5), 0.02, 0.06)
