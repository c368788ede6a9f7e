"""recording.py: each measure passes a clean signal, and finds the fault put into another."""

import math
import random
import struct
import tempfile
import unittest
import wave
from pathlib import Path

from recording import measure, wave_environment

RATE = 44100


def tone(seconds=1, level=0.5):
    return [level * math.sin(2 * math.pi * 220 * at / RATE) for at in range(round(seconds * RATE))]


class RecordingTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="mazerace sound ")
        self.addCleanup(folder.cleanup)
        self.variables, self.wav = wave_environment(folder.name)

    def measured(self, left, right=None):
        samples = [round(max(-1, min(1, sample)) * 32767) for pair in zip(left, right or left) for sample in pair]
        with wave.open(str(self.wav), "wb") as file:
            file.setparams((2, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"{len(samples)}h", *samples))
        return measure(self.wav)

    def test_the_configuration_names_the_recording(self):
        self.assertIn(f"file = {self.wav}\n", Path(self.variables["ALSOFT_CONF"]).read_text())

    def test_a_clean_tone(self):
        found = self.measured(tone())
        self.assertAlmostEqual(found.peak, 0.5, 3)
        self.assertAlmostEqual(found.rms, 0.5 / math.sqrt(2), 3)
        self.assertEqual(found[2:], (0, 0, 0, 1))

    def test_silence_is_that_of_both_channels(self):
        gapped = tone(0.25) + [0] * (RATE // 2) + tone(0.25)
        self.assertAlmostEqual(self.measured(gapped).longest_silence, 0.5, 2)
        self.assertEqual(self.measured(gapped, tone()).longest_silence, 0)

    def test_clipping(self):
        self.assertGreater(self.measured(tone(), tone(level=1.1)).clipped_samples, 1000)

    def test_each_click_counts_once(self):
        broken = tone()
        broken[6401] += 0.02  # Across two blocks.
        del broken[20000:20020]
        self.assertEqual(self.measured(tone(), broken).clicks, 2)

    def test_a_struck_noise_is_no_click(self):
        luck = random.Random(1)
        strike = [luck.uniform(-0.3, 0.3) * math.exp(-at / 500) for at in range(5000)]
        self.assertEqual(self.measured([0] * 1000 + strike).clicks, 0)

    def test_an_unfinished_header_and_half_a_sample(self):
        whole = self.measured(tone(0.1))
        data = self.wav.read_bytes()
        for size in (b"\xff" * 4, bytes(4)):
            self.wav.write_bytes(data[:4] + size + data[8:40] + size + data[44:] + b"\x01")
            self.assertEqual(measure(self.wav), whole)

    def test_nothing_recorded(self):
        self.assertEqual(self.measured([]), (0, 0, 0, 0, 0, 0))
        self.wav.write_bytes(b"")
        self.assertRaisesRegex(ValueError, "not a WAV file", measure, self.wav)
