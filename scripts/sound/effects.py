"""The effects, played on the tunes' own instruments, on the notes C, D, E, G and A.

Those that come from a place in the maze are mono, for the client to pan. Each is saved at its level in the mix.

The tests hold every effect, in whichever script, to an RMS level over 0.002 and a peak under 0.98. Its first and last
8 samples must be under 0.003, except in `thruster`, which loops. A warning's first 0.1 s must be louder than any gun's.
"""

import numpy as np

import instruments as play
from score import midi
from signals import (RATE, Wave, block_powers, chance, clock, faded, filtered, gain, hertz, noise, panned, phase_of,
                     reverb)

CEILING = 0.5
Layer = tuple[float, Wave]  # When it starts, in seconds.


def run(instrument: play.Instrument, notes: str, start: float = 0, gap: float = 0, held: float = 0.1,
        force: float = 1) -> list[Layer]:
    """Notes one after another from left to right, or a chord if there is no gap."""
    names = notes.split()
    pans = np.linspace(-0.35, 0.35, len(names)) if len(names) > 1 else np.zeros(1)
    return [(start + index * gap, panned(instrument(midi(name), held) * force, pans[index]))
            for index, name in enumerate(names)]


def finish(layers: list[Layer], seconds: float, level: float, room: float = 0.3, mono: bool = False) -> Wave:
    """Mixes the layers in a room. `level` is the loudness of the loudest tenth of a second."""
    count = round(seconds * RATE)
    wave = np.zeros((2, (int(seconds) + 3) * RATE))
    for start, layer in layers:
        first = round(start * RATE)
        heard = layer[..., :count - first]
        wave[:, first:first + heard.shape[-1]] += heard
    wave = filtered(wave + room * reverb(wave.mean(axis=0), min(seconds, 2), 4000), 50, 11000)[:, :count]
    wave = faded(wave.mean(axis=0) if mono else wave, 0.002, seconds * 0.4)
    wanted = gain(level) / float(np.sqrt(block_powers(wave, 0.1).max()))
    # The encoder smears an attack backwards, and needs somewhere to put it.
    lead = [(0, 0)] * (wave.ndim - 1) + [(round(0.006 * RATE), 0)]
    return np.pad(wave * min(wanted, CEILING / float(np.abs(wave).max())), lead)


def glide(start: str, end: str, seconds: float, flutter: float = 0) -> Wave:
    time = clock(seconds)
    phase = phase_of(np.geomspace(hertz(midi(start)), hertz(midi(end)), len(time)))
    tone = np.sin(phase) + 0.3 * np.sin(2.005 * phase) + 0.12 * np.sin(3 * phase)
    wave: Wave = tone * (1 - flutter * np.sin(phase_of(np.linspace(5, 11, len(time)))) ** 2)
    return wave


def whoosh(seconds: float, centres: tuple[int, ...]) -> Wave:
    """Air that moves through the given pitches, in hertz."""
    place = clock(seconds) / seconds * (len(centres) + 1)
    bands = [noise(f"air {centre}", seconds, centre * 0.7, centre * 1.4) * np.clip(1 - abs(place - index), 0, 1)
             for index, centre in enumerate(centres, start=1)]
    wave: Wave = np.sum(bands, axis=0)
    return wave


def knock(label: str, low: float, high: float, life: float) -> Wave:
    return faded(noise(label, life * 7, low, high) * np.exp(-clock(life * 7) / life), 0.003, life)


def step(variant: int) -> Wave:
    """A soft boot on stone: the heel, then the scuff of the toe."""
    luck = chance(f"step {variant}")
    heel = knock(f"heel {variant}", 130, luck.uniform(450, 700), 0.018)
    toe = knock(f"toe {variant}", 700, luck.uniform(1800, 2800), 0.014)
    weight = faded(play.drum(45 + variant, 0)[:round(0.07 * RATE)], 0, 0.07)
    layers = [(0.0, heel), (0.0, 0.7 * weight), (luck.uniform(0.025, 0.045), 0.25 * toe)]
    return finish(layers, 0.16, -30, room=0.12, mono=True)


def spikes() -> dict[str, Wave]:
    rattle = [(index * 0.055, 0.8 ** index * play.woodblock(note, 0)) for index, note in enumerate((81, 84, 79, 86))]
    blade = play.struck(midi("A5"), 0.5, ((1, 1, 0.09), (1.51, 0.6, 0.11), (2.32, 0.45, 0.07), (3.7, 0.2, 0.04)))
    thrust = [(0.0, 0.5 * whoosh(0.08, (1200, 2400, 4000))), (0.03, 0.6 * blade), (0.03, play.drum(midi("D3"), 0))]
    return {"spikes-warning": finish(rattle, 0.45, -27, mono=True), "spikes": finish(thrust, 0.6, -18, mono=True)}


def fanfare() -> Wave:
    layers = run(play.horn, "G3 C4 E4", 0, 0.14, 0.1)
    for start, held, chord in ((0.42, 0.5, "C4 E4 G4"), (0.98, 0.2, "C4 E4 A4"), (1.26, 0.2, "D4 G4"),
                               (1.54, 0.45, "G3 D4 A4 D5"), (2.1, 1.5, "C3 G3 E4 G4 C5")):
        layers += run(play.horn, chord, start, held=held, force=0.6)
    layers += run(play.drum, "C2", 0.42, force=2) + run(play.drum, "G2 G2 G2 G2", 1.54, 0.14, force=1.3)
    layers += run(play.drum, "C2", 2.1, force=3) + run(play.celesta, "C5 E5 G5 C6 E6 G6 C7", 2.1, 0.07, force=0.6)
    return finish(layers, 5, -14, room=0.45)


def race() -> dict[str, Wave]:
    swell = np.linspace(0.2, 1, round(0.7 * RATE))
    charge = [(0.0, faded(glide("G3", "G5", 0.7, 0.5) * swell, 0.06, 0.1)), (0.0, 0.2 * whoosh(0.7, (500, 1000, 2000)))]
    stone = faded(noise("door", 0.7, 70, 260), 0.1, 0.5)
    return {
        # The client transposes it along the scale, so it holds nothing but G.
        "coin": finish(run(play.kalimba, "G5") + run(play.celesta, "G6", 0.055, force=0.55), 0.8, -17),
        "quota": finish(run(play.harp, "C4 G4 C5 E5 G5", 0.08, 0.06) + run(play.glass, "C6 E6 G6", 0.38, 0.03, force=.5)
                        + run(play.halo, "C4 G4", held=0.6, force=0.25) + [(0.05, 0.16 * stone)], 2.2, -14, 0.45),
        "charge": finish(charge, 0.8, -21),
        "teleport": finish([(0.0, 0.45 * whoosh(0.6, (2800, 1400, 600, 1200))),
                            (0.0, 0.5 * faded(glide("G5", "C4", 0.3), 0.02, 0.2))]
                           + run(play.glass, "D5 A5 E6 A6", 0.3, 0.05, force=0.4), 1.7, -16, 0.55),
        "stun": finish(run(play.drum, "A2", force=2.2) + [(0.0, 0.5 * faded(glide("A4", "A3", 0.4, 0.6), 0.01, 0.3))]
                       + run(play.celesta, "E6 C6 D6 A5 C6", 0.2, 0.13, force=0.2), 1.3, -15),
        "countdown": finish(run(play.marimba, "G4") + run(play.woodblock, "G5", force=0.3), 0.6, -18),
        "go": finish(run(play.marimba, "C5 G5 C6") + run(play.horn, "C4 G4 C5", held=0.3, force=0.4)
                     + run(play.drum, "C2", force=1.5), 1.3, -14),
        "hurry": finish(run(play.woodblock, "A5") + run(play.drum, "A2 A2", 0, 0.17, force=0.6), 0.55, -20, 0.2),
        "finish": finish(run(play.harp, "C4 E4 G4 C5 E5 G5", 0, 0.05) + run(play.celesta, "A5 G5 C6", 0.3, 0.13)
                         + run(play.horn, "C4 E4 G4 C5", 0.56, held=0.7, force=0.25), 2.5, -13, 0.45),
        "time-up": finish(run(play.bell, "A3") + run(play.reed, "E4 C4 A3", 0, 0.24, 0.26, 0.45)
                          + run(play.drum, "A1", force=1.3), 2.6, -15, 0.45),
        "lights": finish(run(play.strings, "C3 G3 D4 E4 A4", held=1.1, force=0.5)
                         + run(play.harp, "C4 D4 E4 G4 A4 C5 D5 E5 G5 A5 C6", 0.25, 0.055, force=0.8)
                         + [(0.0, 0.12 * whoosh(1.4, (400, 900, 2000, 4000)))], 3, -18, 0.6),
        "podium": fanfare(),
        "rival-finish": finish(run(play.horn, "G3 D4", 0, 0.17, 0.22) + run(play.glass, "D5", 0.17, force=0.6),
                               1.6, -20, 0.7),
        "rival-quota": finish(run(play.glass, "E5 A5", 0, 0.11), 1.2, -27, 0.8),
        "rival-teleport": finish([(0.0, 0.5 * whoosh(0.45, (1600, 800, 500)))] + run(play.glass, "D5", 0.2, force=0.5),
                                 1.1, -29, 0.8),
    }


def menus() -> dict[str, Wave]:
    return {
        "menu-move": finish(run(play.marimba, "E5") + run(play.woodblock, "E5", force=0.5), 0.16, -27, 0.1),
        "menu-accept": finish(run(play.kalimba, "G4 C5 G5", 0, 0.05), 0.6, -21),
        "menu-back": finish(run(play.marimba, "D5 G4", 0, 0.07), 0.45, -23),
        "menu-error": finish(run(play.lute, "D3 E3") + run(play.lute, "C3 D3", 0.13) + run(play.drum, "A2", force=0.3),
                             0.55, -21, 0.15),
        "menu-chat": finish(run(play.drip, "A5 D6", 0, 0.08), 0.45, -24),
        "menu-joined": finish(run(play.harp, "E4 G4 A4 D5", 0, 0.08), 1.1, -22),
    }


def effects() -> dict[str, Wave]:
    return race() | spikes() | menus() | {f"step-{variant}": step(variant) for variant in range(1, 5)}
