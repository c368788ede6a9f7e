"""Records a program's sound, and measures it. SFML 2 writes to OpenAL's `wave` driver, and SFML 3 to ALSA's `file`.

    variables, wav = wave_environment(folder)
    subprocess.run(command, env=os.environ | variables)
    assert measure(wav).clipped_samples == 0
"""

import shlex
import struct
import sys
import time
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
RATE = 44100

# The limiter would hide clipping, and the dither silence.
OPENAL_CONFIGURATION = """[general]
drivers = wave
channels = stereo
sample-type = int16
frequency = {rate}
hrtf = false
output-limiter = false
dither = false

[wave]
file = {wav}
"""

# ALSA's null device takes sound as fast as it comes, so the recording goes through a pipe that keeps time.
ALSA_CONFIGURATION = """pcm.default {{
    type plug
    hint.description Recording
    slave {{
        format S16_LE
        channels 2
        rate {rate}
        pcm {{ type file; format wav; file "|{command}"; slave.pcm.type null }}
    }}
}}
"""


class Measures(NamedTuple):
    peak: float  # From 0 to 1, like the next.
    rms: float
    longest_silence: float  # In seconds, counting any at the start and the end.
    clipped_samples: int
    clicks: int
    seconds: float


def wave_environment(folder):
    """Gives the variables to add to the program's environment, and the file that it will then write.

    ALSA takes a space in the folder's path for the end of it.
    """
    folder = Path(folder).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    wav, openal, alsa = folder / "recording.wav", folder / "alsoft.conf", folder / "alsa.conf"
    openal.write_text(OPENAL_CONFIGURATION.format(rate=RATE, wav=wav))
    alsa.write_text(ALSA_CONFIGURATION.format(rate=RATE, command=shlex.join([sys.executable, __file__, str(wav)])))
    return {"ALSOFT_CONF": str(openal), "ALSOFT_DRIVERS": "wave", "ALSA_CONFIG_PATH": str(alsa),
            "PULSE_SERVER": "unix:/dev/null"}, wav


def copy_in_real_time(source, wav):
    with open(wav, "wb", buffering=0) as file:
        start = time.monotonic()
        while data := source.read1(4096):
            file.write(data)
            time.sleep(max(0, start + file.tell() / (4 * RATE) - time.monotonic()))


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


if __name__ == "__main__":
    copy_in_real_time(sys.stdin.buffer, sys.argv[1])
