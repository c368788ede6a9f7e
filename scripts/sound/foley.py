"""The raw noises of a fight, each a mono wave that peaks at about 1, and the mix that they all go through."""

import numpy as np

import instruments as play
from effects import Layer, finish
from signals import RATE, TURN, Wave, chance, clock, faded, filtered, frequencies, limited, noise, phase_of

CEILING = 0.36  # Lower than the race's, since so many play at once.


def placed(layers: list[Layer], seconds: float, level: float, room: float = 0.2) -> Wave:
    """Mono, for the client to pan."""
    return limited(finish(layers, seconds, level, room, mono=True), CEILING)


def unit(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def path(seconds: float, *points: float) -> Wave:
    """Passes through the points at even intervals, by ratio and not by difference, as pitch and loudness are heard."""
    time = clock(seconds)
    wave: Wave = np.exp(np.interp(time, np.linspace(0, seconds, len(points)), np.log(points)))
    return wave


def sweep(seconds: float, *pitches: float, edge: float = 0.3) -> Wave:
    """A steady tone through pitches in hertz. `edge` adds overtones."""
    phase = phase_of(path(seconds, *pitches))
    return faded(unit(np.sin(phase + 3 * edge * np.sin(phase))), 0.004, 0.03)


def dying(wave: Wave, life: float) -> Wave:
    decay: Wave = np.exp(-np.arange(len(wave)) / RATE / life)
    return wave * decay


def pulsed(wave: Wave, first: float, last: float, depth: float = 0.8) -> Wave:
    """Beats at a rate that moves from `first` to `last` a second, starting on a beat."""
    beats: Wave = 1 - depth * np.sin(phase_of(np.geomspace(first, last, len(wave))) / 2) ** 2
    return wave * beats


def hiss(label: str, seconds: float, low: float, high: float) -> Wave:
    """Squashed, so that it is loud for its peak."""
    return faded(np.tanh(0.8 * noise(label, seconds, low, high)), 0.004, seconds / 4)


def burst(label: str, low: float, high: float, life: float) -> Wave:
    return dying(hiss(label, life * 6, low, high), life)


def thud(start: float, end: float, life: float) -> Wave:
    """A falling boom, driven until it has overtones for small speakers."""
    wave: Wave = np.tanh(2.5 * dying(sweep(life * 6, start, end, end * 0.8, edge=0.1), life))
    return wave


def throat(label: str, seconds: float, pitches: tuple[float, ...], mouth: float, rasp: float) -> Wave:
    """An animal's voice. `mouth` is its lowest resonance in hertz, and `rasp` from 0 to 1 how torn it is."""
    phase = phase_of(path(seconds, *pitches) * (1 + 0.025 * rasp * noise(f"{label} jitter", seconds, 8, 60)))
    # Harmonics that are all in step would make a low voice crackle.
    lags = chance(label).uniform(0, TURN, int(7000 / max(pitches)))
    cords = sum((np.sin(n * phase + lag) / n ** 0.7 for n, lag in enumerate(lags, start=1)), np.zeros(len(phase)))
    # A beat at half the pitch is what makes a growl.
    source = cords * (1 + 0.7 * rasp * np.sin(phase / 2))
    source += 0.5 * rasp * noise(f"{label} breath", seconds, mouth, mouth * 6)
    at = frequencies(len(source))
    shape = 0.08 + sum(level / (1 + ((at / mouth - ratio) / 0.3) ** 2) for ratio, level in ((1, 1), (2.1, .7), (4, .3)))
    voice = np.fft.irfft(np.fft.rfft(source) * shape, len(source))
    return faded(np.tanh(0.8 * voice / voice.std()), 0.012, seconds / 3)


def patter(label: str, seconds: float, count: int, low: float, high: float, life: float, fall: float = 1) -> Wave:
    """Uneven taps between two pitches: claws if `life` is short, and shards if long. The last is `fall` as loud."""
    luck = chance(label)
    time = clock(life * 7)
    wave = np.zeros(round(seconds * RATE) + len(time))
    for index in range(count):
        pitch = low * (high / low) ** luck.uniform()
        tap = np.sin(TURN * pitch * time) + 0.4 * np.sin(TURN * pitch * 1.53 * time)
        start = round((index + luck.uniform(0, 0.7) * min(index, 1)) / count * seconds * RATE)
        force = luck.uniform(0.6, 1) * fall ** (index / count)
        wave[start:start + len(time)] += force * faded(dying(tap, life), 0.001, life)
    return unit(wave)


def clank(note: int, life: float) -> Wave:
    partials = ((1, 1, life), (1.47, 0.7, life * 0.8), (2.09, 0.5, life * 0.6), (3.39, 0.3, life * 0.4))
    return unit(play.struck(note, life * 6, partials, 0.001))


def rubble(label: str, seconds: float) -> Wave:
    """Rock on the move."""
    grind = noise(label, seconds, 55, 330) * (1 + 0.5 * noise(f"{label} lumps", seconds, 5, 22))
    return faded(unit(filtered(np.tanh(0.6 * grind), 45, 900)), 0.02, seconds / 2)
