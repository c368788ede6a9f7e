"""Waves, and what is done to them: envelopes, filters, rooms and loudness.

A mono wave is one row of samples and a stereo wave is two. Filters and rooms work on the whole wave's spectrum, so
whatever rings past the end comes back at the start. That is what a loop needs; an effect leaves silence for it.
"""

import zlib
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 44100
TURN = 2 * np.pi
Wave: TypeAlias = NDArray[np.float64]


def chance(label: str) -> np.random.RandomState:
    """NumPy promises never to change this generator's numbers."""
    return np.random.RandomState(zlib.crc32(label.encode()))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def faded(wave: Wave, attack: float, release: float) -> Wave:
    """Eases in from zero, and out to zero."""
    result = wave.copy()
    for seconds, view in ((attack, result), (release, result[..., ::-1])):
        count = min(round(seconds * RATE), wave.shape[-1])
        view[..., :count] *= np.sin(np.linspace(0, np.pi / 2, count)) ** 2
    return result


def phase_of(frequency: Wave) -> Wave:
    return TURN * np.cumsum(frequency) / RATE


def frequencies(count: int) -> Wave:
    return np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1e-3)


def band(count: int, low: float, high: float) -> Wave:
    """A filter's response, which falls by 12 dB an octave on each side."""
    at = frequencies(count)
    response: Wave = 1 / np.sqrt((1 + (low / at) ** 4) * (1 + (at / high) ** 4))
    return response


def filtered(wave: Wave, low: float, high: float) -> Wave:
    count = wave.shape[-1]
    return np.fft.irfft(np.fft.rfft(wave) * band(count, low, high), count)


def noise(label: str, seconds: float, low: float, high: float) -> Wave:
    """With a standard deviation of 1."""
    wave = filtered(filtered(chance(label).standard_normal(round(seconds * RATE)), low, high), low, high)
    return wave / float(wave.std())


def panned(wave: Wave, pan: float) -> Wave:
    """From -1 on the left to 1 on the right, at the same power."""
    angle = (pan + 1) * np.pi / 4
    return np.outer([np.cos(angle), np.sin(angle)], wave)


def add_wrapped(target: Wave, wave: Wave, seconds: float) -> None:
    start = round(seconds * RATE) % target.shape[-1]
    fits = min(wave.shape[-1], target.shape[-1] - start)
    target[..., start:start + fits] += wave[..., :fits]
    target[..., :wave.shape[-1] - fits] += wave[..., fits:]


def reverb(wave: Wave, seconds: float, brightness: float) -> Wave:
    """A room's answer alone. It dies by 60 dB in `seconds`, and sooner above `brightness` hertz."""
    time = clock(seconds)
    response = np.zeros((2, len(time)))
    layers = ((180, brightness / 3, 1.0), (brightness / 3, brightness, 0.7), (brightness, brightness * 2, 0.35))
    for side in range(2):
        for low, high, life in layers:
            response[side] += life * noise(f"room {side} {low}", seconds, low, high) * 1000 ** (-time / seconds / life)
    response = np.pad(faded(response, 0.02, 0.1), ((0, 0), (round(0.015 * RATE), 0)))
    count = wave.shape[-1]
    spectrum = np.fft.rfft(response, count)
    middle = (frequencies(count) > 300) & (frequencies(count) < 1500)
    spectrum /= np.sqrt(np.mean(np.abs(spectrum[:, middle]) ** 2))
    return np.fft.irfft(np.fft.rfft(wave) * spectrum, count)


def echoes(wave: Wave, seconds: float, feedback: float) -> Wave:
    """Adds repeats that change sides."""
    result = wave.copy()
    dull = filtered(wave, 250, 3000)
    for repeat in range(1, 5):
        result[repeat % 2] += feedback ** repeat * np.roll(dull.sum(axis=0), round(repeat * seconds * RATE)) * 0.8
    return result


def block_powers(wave: Wave, seconds: float) -> Wave:
    """Weighted for the ear, close to the K curve of broadcast loudness meters."""
    count = wave.shape[-1]
    at = frequencies(count)
    weight = at ** 2 / (at ** 2 + 38 ** 2) * np.sqrt(1 + 1.51 / (1 + (1600 / at) ** 4))
    power = np.atleast_2d(np.fft.irfft(np.fft.rfft(wave) * weight, count) ** 2).sum(axis=0)
    block = min(round(seconds * RATE), count)
    powers: Wave = power[:count // block * block].reshape(-1, block).mean(axis=1)
    return powers


def loudness(wave: Wave) -> float:
    """In about LUFS. Rests do not count."""
    powers = block_powers(wave, 0.4)
    return float(10 * np.log10(powers[powers > powers.mean() / 10].mean()) - 0.691)


def limited(wave: Wave, ceiling: float) -> Wave:
    """Turns the level down smoothly round any peak over the ceiling."""
    excess = np.maximum(np.atleast_2d(np.abs(wave)).max(axis=0) / ceiling, 1)
    block = 441
    worst = np.maximum.reduceat(excess, np.arange(0, len(excess), block))
    held = np.max([np.roll(worst, shift) for shift in range(-4, 5)], axis=0)
    eased = np.mean([np.roll(held, shift) for shift in range(-3, 4)], axis=0)
    return wave / np.interp(np.arange(len(excess)) / block, np.arange(len(eased)), eased, period=len(excess) / block)
