"""Records a program's sound through OpenAL's `wave` driver, and measures the recording.

    variables, wav = wave_environment(folder)
    subprocess.run(command, env=os.environ | variables)
    assert measure(wav).clipped_samples == 0
"""

import struct
import sys
from array import array
from itertools import groupby
from math import sqrt
from operator import mul, sub
from pathlib import Path
from typing import NamedTuple

FULL_SCALE = 32768
SILENT_BELOW = 0.0005 * FULL_SCALE
SMALLEST_CLICK = 0.01 * FULL_SCALE  # In the third difference, where a jump shows at twice its size.
CLICK_CONTRAST = 4
BLOCK = 64

# The limiter would hide clipping, and the dither silence.
CONFIGURATION = """[general]
drivers = wave
channels = stereo
sample-type = int16
frequency = 44100
hrtf = false
output-limiter = false
dither = false

[wave]
file = {}
"""


class Measures(NamedTuple):
    peak: float  # From 0 to 1, like the next.
    rms: float
    longest_silence: float  # In seconds, counting any at the start and the end.
    clipped_samples: int
    clicks: int
    seconds: float


def wave_environment(folder):
    """Gives the variables to add to the program's environment, and the file that it will then write."""
    folder = Path(folder).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    wav, configuration = folder / "recording.wav", folder / "alsoft.conf"
    configuration.write_text(CONFIGURATION.format(wav))
    return {"ALSOFT_CONF": str(configuration), "ALSOFT_DRIVERS": "wave"}, wav


def read(wav):
    """Gives the rate and each channel's samples. A program that was killed never fills in the header's sizes."""
    data = Path(wav).read_bytes()
    if data[:4] != b"RIFF" or data[8:12] != b"WAVE":
        raise ValueError(f"{wav} is not a WAV file")
    at, channels, rate, bits = 12, 0, 0, 0
    while at + 8 <= len(data):
        name, size = struct.unpack_from("<4sI", data, at)
        at += 8
        if name == b"fmt " and at + 16 <= len(data):
            channels, rate, bits = struct.unpack_from("<2xHI6xH", data, at)
        elif name == b"data" and bits == 16 and channels and rate:
            body = data[at:at + size] if size else data[at:]
            samples = array("h", body[:len(body) - len(body) % (2 * channels)])
            if sys.byteorder == "big":
                samples.byteswap()
            return rate, [samples[channel::channels] for channel in range(channels)]
        at += size + size % 2
    raise ValueError(f"{wav} holds no 16-bit sound")


def block_peaks(channels):
    return [max(max(map(abs, samples[at:at + BLOCK])) for samples in channels)
            for at in range(0, len(channels[0]), BLOCK)]


def third_difference(samples):
    for _ in range(3):
        samples = array("i", map(sub, samples[1:], samples))
    return samples


def click_blocks(channels):
    """A click is treble that stands alone. The treble of a struck note rings on, and that of a hiss is all around."""
    treble = block_peaks([third_difference(samples) for samples in channels])
    found = []
    for at, level in enumerate(treble):
        if level > SMALLEST_CLICK and not (found and found[-1] == at - 1):
            around = treble[max(0, at - 5):max(0, at - 1)] + treble[at + 2:at + 6]
            if level > CLICK_CONTRAST * max(around, default=0):
                found.append(at)
    return found


def measure(wav):
    rate, channels = read(wav)
    frames = len(channels[0])
    peaks = block_peaks(channels)
    silences = (len(list(run)) for silent, run in groupby(peak < SILENT_BELOW for peak in peaks) if silent)
    energy = sum(sum(map(mul, samples, samples)) for samples in channels)
    return Measures(
        peak=max(peaks, default=0) / FULL_SCALE,
        rms=sqrt(energy / max(1, frames * len(channels))) / FULL_SCALE,
        longest_silence=min(frames, max(silences, default=0) * BLOCK) / rate,
        clipped_samples=sum(samples.count(rail) for samples in channels for rail in (-32768, -32767, 32767)),
        clicks=len(click_blocks(channels)),
        seconds=frames / rate)
