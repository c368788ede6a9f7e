#!/usr/bin/python3
"""Draws every picture in assets/ afresh. The same script always gives the same pixels."""

from pathlib import Path

import beast
import creatures
import garden
import gear
import objects
import racers
import themes


def main() -> None:
    assets = Path(__file__).resolve().parents[2] / "assets"
    pictures = {"racers": racers.sheet(), "objects": objects.sheet(), "gear": gear.sheet(), "icon": objects.icon()}
    pictures |= {f"enemies/{name}": sheet for name, sheet in (creatures.sheets() | {"beast": beast.sheet()}).items()}
    pictures |= {f"themes/{name}": themes.sheet(name) for name in themes.THEMES}
    pictures |= garden.pictures()
    for name, picture in pictures.items():
        path = assets / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        picture.save(path, optimize=True)


if __name__ == "__main__":
    main()
