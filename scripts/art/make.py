#!/usr/bin/python3
"""Draws every picture in assets/ afresh. The same script always gives the same pixels."""

from pathlib import Path

import beast
import creatures
import fire
import garden
import gear
import haunt
import items
import objects
import racers
import relics
import sentinels
import ships
import themes


def main() -> None:
    assets = Path(__file__).resolve().parents[2] / "assets"
    pictures = {"racers": racers.sheet(), "objects": objects.sheet(), "gear": gear.sheet(), "icon": objects.icon()}
    pictures |= {"ships": ships.sheet(), "relics": relics.sheet(), "fire": fire.sheet(), "haunt": haunt.sheet()}
    pictures["items"] = items.sheet()
    enemies = creatures.sheets() | {"beast": beast.sheet()} | sentinels.sheets()
    pictures |= {f"enemies/{name}": sheet for name, sheet in enemies.items()}
    pictures |= {f"themes/{name}": themes.sheet(name) for name in themes.THEMES}
    pictures |= garden.pictures()
    for name, picture in pictures.items():
        path = assets / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        picture.save(path, optimize=True)

    # Each size is scaled here, since Pillow would blur them.
    icons = [objects.icon().resize((size, size), 0) for size in (256, 64, 48, 32, 16)]
    icons[0].save(assets.parent / "cmake/packaging/windows/mazerace.ico", sizes=[icon.size for icon in icons],
                  append_images=icons[1:])


if __name__ == "__main__":
    main()
