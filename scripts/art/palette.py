"""The one palette. Every colour in every sheet is a step of one of these ramps, which run from dark to light."""

Colour = tuple[int, int, int, int]
Ramp = list[Colour]

CLEAR: Colour = (0, 0, 0, 0)


def ramp(codes: str) -> Ramp:
    return [(int(code[0:2], 16), int(code[2:4], 16), int(code[4:6], 16), 255) for code in codes.split()]


def step(colours: Ramp, level: float) -> Colour:
    """The step nearest to a level that may lie beyond either end."""
    return colours[max(0, min(len(colours) - 1, round(level)))]


def glowing(colour: Colour) -> Colour:
    """In a theme, a pixel that is not quite opaque gives its own light."""
    return colour[0], colour[1], colour[2], 250


INK = ramp("0c0a12 14111c 1c1826 262130")
STONE = ramp("2a2630 403a44 585058 6e666a 7e7676 8c8480 9c948c b4aca0")
CLAY = ramp("2a1c20 46292a 663c32 82503c 986246 ac7654 c08c66 d4a880")
SAND = ramp("24281e 3a3e2c 54563e 6c6c50 7e7c5e 8e8a6a a09a78 b8b08c")
SLATE = ramp("201a34 322a4c 463c64 5a4e7a 6a5e8a 7a6e9a 8e82ac aaa0c4")
FROST = ramp("22385a 34567e 4a76a0 6092b8 74a6c8 88b8d4 a4cee2 d4ecf6")
BASALT = ramp("1c1418 2e2226 423236 564244 665050 765e5a 887068 a0887a")
MOSS = ramp("16281c 224022 32582a 467432 60903a 84ac48")
CRYSTAL = ramp("14405c 1c6c8c 2ca4c0 68dce4 d0fcfc")
FIRE = ramp("4a120e 84200e c8400e f47c1c ffc040 fff4b8")
GOLD = ramp("5c3410 9c6014 dc9c20 ffd040 fff4b8")
VIOLET = ramp("1c0a34 401470 7428b4 b058f0 e0a8ff fcf0ff")
MINT = ramp("06201c 0e4436 1c7c58 3cbc84 74f0b8 dcfff0")
BONE = ramp("6c6454 a89c84 d8ccb0 f8f0dc")
STEEL = ramp("343848 5c6478 929cb0 d8e0ec")
SKIN = ramp("c88860 f8c898")
CLOTH = ramp("606078 9090a4 ccccd4 ffffff")  # The game multiplies these by a seat's colour.
TORCHLIGHT = ramp("a88154 ac8666 d0a85c b07a58 d8a470")  # The game doubles these.
MOONLIGHT = ramp("465ea4 3e609c 505cac 2c4678 606cc0")
