#!/usr/bin/python3
"""Synthesises the effects and tunes in assets/ afresh. The same script and tools always give the same files."""

import argparse
import subprocess
from pathlib import Path

import numpy as np

import expedition_tunes
import haunt_tunes
import spelunk_tunes
import tunes
from effects import effects
from enemies import enemies
from fighter import fighter
from ghosts import ghosts
from items import items
from machines import machines
from ship import ship
from signals import RATE, Wave, loudness

ASSETS = Path(__file__).resolve().parents[2] / "assets"
# With the encoder's quality.
EFFECTS = {"effects": (effects, 5), "fighter": (fighter, 3), "enemies": (enemies, 3), "ship": (ship, 3),
           "machines": (machines, 3), "ghosts": (ghosts, 3), "items": (items, 3)}
TUNES = tunes.TUNES | expedition_tunes.TUNES | spelunk_tunes.TUNES | haunt_tunes.TUNES


def encode(wave: Wave, path: Path, quality: int) -> None:
    channels = np.atleast_2d(wave)
    path.parent.mkdir(parents=True, exist_ok=True)
    # Without -R, SoX numbers each stream at random.
    subprocess.run(["sox", "-R", "-t", "f64", "-r", str(RATE), "-c", str(len(channels)), "-",
                    "-C", str(quality), "--comment", "", str(path)], input=channels.T.tobytes(), check=True)


def main() -> None:
    names = [*EFFECTS, *TUNES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(names)} (default: all)")
    wanted = parser.parse_args().names or names
    if unknown := [name for name in wanted if name not in names]:
        parser.error(f"there is nothing named {unknown[0]}")

    for name in wanted:
        if name in EFFECTS:
            make, quality = EFFECTS[name]
            for effect, wave in make().items():
                encode(wave, ASSETS / "sounds" / f"{effect}.ogg", quality)
        else:
            wave = TUNES[name]().mix()
            encode(wave, ASSETS / "music" / f"{name}.ogg", 3)
            print(f"{name}: {wave.shape[1] / RATE:.1f} s, {loudness(wave):.1f} LUFS, peak {np.abs(wave).max():.2f}")


if __name__ == "__main__":
    main()
