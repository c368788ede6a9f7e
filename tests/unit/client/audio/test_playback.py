"""What PlaybackTest.cpp plays reaches the speakers in the same way with each version of SFML."""

import os
import subprocess
import tempfile
import unittest
from itertools import groupby
from statistics import median

from recording import FULL_SCALE, measure, read, wave_environment

TONE_PEAK = FULL_SCALE / 4
WAVE_SAMPLES = 200


def tones(wav):
    """Each stretch of sound, as the peaks on the left and right of each of its waves."""
    _, channels = read(wav)
    peaks = ([max(map(abs, samples[at:at + WAVE_SAMPLES])) / TONE_PEAK for samples in channels]
             for at in range(0, len(channels[0]), WAVE_SAMPLES))
    return [list(run) for heard, run in groupby(peaks, lambda pair: max(pair) > 0.01) if heard]


class PlaybackTest(unittest.TestCase):
    def test_pans_gains_and_loops(self):
        with tempfile.TemporaryDirectory(prefix="mazerace-") as folder:
            variables, wav = wave_environment(folder)
            subprocess.run([os.environ["MAZERACE_AUDIO_TESTS"], "[playback]"], env=os.environ | variables, check=True)
            found, clicks = tones(wav), measure(wav).clicks
        self.assertEqual(len(found), 4)  # A gap where a tone loops would make two of it.
        for tone, wanted in zip(found, [(0.93, 0.24), (0.6, 0.6), (0.24, 0.93), (1, 1)]):
            for side, level in zip(zip(*tone), wanted):
                self.assertAlmostEqual(median(side), level, delta=0.05)
        self.assertEqual(clicks, 0)
