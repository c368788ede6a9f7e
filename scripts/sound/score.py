"""A small notation, and the desk at which a tune is mixed.

Melody:   `E5:1.5 D5:.5 - | C5:3` is notes with their beats (1 unless given), `-` for a rest, and `|` between bars.
Harmony:  `C G/B Am7` is one chord a bar.
Figure:   a bar of melody whose notes are numbers: 0 is the chord's bass, and 1, 2, 3... climb the chord from there.
"""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from instruments import Instrument
from signals import (RATE, Wave, add_wrapped, chance, clock, echoes, faded, filtered, gain, limited, loudness, noise,
                     panned, reverb)

LOUDNESS = -19
CEILING = 0.5  # The client allows for tunes that peak at 0.55, and encoding adds a little.
UPBEAT_SECONDS = 0.08  # The file starts just before the first beat, so that the seam does not cut an attack.

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
             "sus2": (0, 2, 7), "sus4": (0, 5, 7)}


def pitch_class(name: str) -> int:
    return LETTERS[name[0]] + name.count("#") - name.count("b")


def midi(name: str) -> int:
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def chord_notes(symbol: str, lowest: int) -> list[int]:
    """The bass, at `lowest` or above, and then three octaves of the chord."""
    match = re.fullmatch(r"([A-G][#b]?)([^/]*)(?:/(.+))?", symbol)
    if not match:
        raise ValueError(f"{symbol} is not a chord")
    classes = {(pitch_class(match[1]) + step) % 12 for step in QUALITIES[match[2]]}
    bottom = lowest + (pitch_class(match[3] or match[1]) - lowest) % 12
    return [bottom] + [note for note in range(bottom + 1, bottom + 37) if note % 12 in classes]


@dataclass
class Note:
    beat: float
    beats: float
    pitch: int
    force: float


@dataclass
class Part:
    """One player. Its level is in decibels from the others', measured while it plays. Bars count from 0."""

    song: "Song"
    instrument: Instrument
    level: float
    pan: float
    room: float
    width: float
    echo: float
    notes: list[Note] = field(default_factory=list)

    def read(self, bar: int, text: str) -> Iterator[tuple[float, float, str]]:
        beat = 0.0
        for word in text.split():
            name, _, length = word.partition(":")
            beats = float(length or 1)
            if name != "-":
                yield bar * self.song.metre + beat, beats, name
            beat += beats
        if abs(beat - self.song.metre) > 1e-6:
            raise ValueError(f"the bar '{text}' has {beat} beats, not {self.song.metre}")

    def melody(self, first: int, text: str, octave: int = 0, force: float = 1) -> None:
        for bar, words in enumerate(text.split("|"), start=first):
            for beat, beats, name in self.read(bar, words):
                self.notes.append(Note(beat, beats, midi(name) + 12 * octave, force))

    def rhythm(self, bars: range, text: str, force: float = 1) -> None:
        """Repeats a melody's bars in turn."""
        for bar, words in zip(bars, itertools.cycle(text.split("|"))):
            self.melody(bar, words, force=force)

    def figure(self, bars: range, lowest: str, text: str, force: float = 1) -> None:
        for bar, words in zip(bars, itertools.cycle(text.split("|"))):
            chord = chord_notes(self.song.chords[bar], midi(lowest))
            for beat, beats, step in self.read(bar, words):
                self.notes.append(Note(beat, beats, chord[int(step)], force))

    def chords(self, bars: range, lowest: str, force: float = 1) -> None:
        """Keeps every chord within the same octave, so that the voices move by small steps."""
        for bar in bars:
            chord = {midi(lowest) + (note - midi(lowest)) % 12 for note in chord_notes(self.song.chords[bar], 0)}
            for pitch in sorted(chord):
                if pitch + 1 not in chord:  # A held semitone is sour, so a major seventh gives way to its root.
                    self.notes.append(Note(bar * self.song.metre, self.song.metre, pitch, force))

    def perform(self, label: str) -> Wave:
        """Plays a little unevenly, leans on the first beat, and swells towards the middle of each eight bars."""
        song = self.song
        luck = chance(label)
        middle = float(np.mean([note.pitch for note in self.notes]))
        track = np.zeros((2, song.samples))
        waves: dict[tuple[int, float], Wave] = {}
        for note in self.notes:
            key = (note.pitch, note.beats)
            if key not in waves:
                pan = float(np.clip(self.pan + self.width * (note.pitch - middle) / 12, -0.8, 0.8))
                waves[key] = panned(self.instrument(note.pitch, note.beats * song.beat), pan)
            stress = 1 if note.beat % song.metre == 0 else 0.88 if note.beat % 1 == 0 else 0.76
            swell = 0.85 + 0.15 * np.sin(np.pi * (note.beat / song.metre % 8) / 8)
            force = note.force * stress * swell * luck.uniform(0.88, 1.08)
            add_wrapped(track, waves[key] * force, UPBEAT_SECONDS + note.beat * song.beat + luck.uniform(0, 0.009))
        if self.echo:
            track = echoes(track, self.echo * song.beat, 0.36)
        return track * gain(self.level - loudness(track))


class Song:
    def __init__(self, tempo: int, metre: int, harmony: list[str], room_seconds: float, brightness: float) -> None:
        self.beat = 60 / tempo
        self.metre = metre
        self.chords = " ".join(harmony).split()
        self.samples = round(len(self.chords) * metre * self.beat * RATE)
        self.room_seconds = room_seconds
        self.brightness = brightness
        self.parts: list[Part] = []

    def part(self, instrument: Instrument, level: float, pan: float = 0, room: float = 0.5, width: float = 0,
             echo: float = 0) -> Part:
        """`width` spreads its notes from low on the left to high on the right. `echo` is a delay in beats."""
        self.parts.append(Part(self, instrument, level, pan, room, width, echo))
        return self.parts[-1]

    def cymbal(self) -> Wave:
        """A soft roll into every sixteenth bar.

        Vorbis errs differently at a file's two ends, which leaves a faint tick at the loop point if the music has
        little treble there. The roll into the first bar covers it.
        """
        rise, seconds = 1.2, 2.6
        time = clock(seconds) - rise
        shape = 0.004 * np.exp(np.minimum(time / 0.4, -time / 0.35))
        track = np.zeros((2, self.samples))
        for bar in range(0, len(self.chords) - 8, 16):
            roll = np.array([noise(f"cymbal {bar} {side}", seconds, 2500, 9000) for side in range(2)])
            add_wrapped(track, faded(roll * shape, 0.4, 0.4), UPBEAT_SECONDS + bar * self.metre * self.beat - rise)
        return track

    def mix(self) -> Wave:
        dry = np.zeros((2, self.samples))
        send = np.zeros(self.samples)
        for index, part in enumerate(self.parts):
            track = part.perform(f"part {index}")
            dry += track
            send += track.sum(axis=0) * part.room * 0.7
        wave = filtered(dry + reverb(send, self.room_seconds, self.brightness), 38, 12000)
        return limited(wave * gain(LOUDNESS - loudness(wave)) + self.cymbal(), CEILING)
