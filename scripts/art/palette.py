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
BASALT = ramp("241c20 382e32 504446 685a5a 7a6c68 8a7a74 9c8c82 b4a494")
BRICK = ramp("1e1218 381a1e 562624 70322a 884232 9e563c b4704c c89064")
LICHEN = ramp("141c20 222e32 324246 44585a 566c6c 6a807c 82968e a0b0a4")
LAGOON = ramp("0c1428 12223e 183454 1e486a 265e80 327896 4896ac 70bcc8")
GLACIER = ramp("101c44 182c68 22428c 2c58ac 3870c4 4c8cd8 70b0e8 a8d8f8")
CINDER = ramp("180a0e 2c1014 46161a 601c1c 7a261e 943422 b04a28 c86834")
DUNE = ramp("3c2a20 5c442c 7e6240 9c7e52 b09262 c0a472 d0b684 e4d0a0")
OCHRE = ramp("281814 46281c 684024 8a582c a87034 c08a44 d4a65c e8c680")
AGATE = ramp("122036 1c3450 284c6c 346284 3e7294 4a82a2 5e98b4 88bcd0")
QUARTZ = ramp("240c28 42163e 662258 8c3070 b44488 d864a0 f094bc fcd0e0")
ABYSS = ramp("0e1018 1a1e2a 282e3c 363e4e 424a5a 4c5666 5a6674 74828c")
FOSSIL = ramp("0a0c10 181c1e 2c322e 464c42 626654 7e8068 9c9c80 bcba9c")
REDSTONE = ramp("2c1a18 4a2c24 643e2e 7a4e38 885a40 946648 a47652 c09468")
LIMESTONE = ramp("3c3028 62503e 8a7458 ac9470 c8b088 e0cca0 f4e8c4")
LAPIS = ramp("0e1440 182468 203894 2c54bc 4c80e0")
BRONZE = ramp("2c180c 583014 8c5420 c08034 e8b058 fce4a0")
VERDIGRIS = ramp("0a2428 104044 18645c 249078 48c09c a8f0d0")
JADE = ramp("10481c 1c8030 38c048 90f078")
DAYLIGHT = ramp("58a8f0 88ccf8 c0e8fc fff8dc ffffff")
BLOOD = ramp("380a1c 68122a a01c30 d83838 f87058 ffb890")
BILE = ramp("1c3410 38601c 68a020 a8e038 e8ff90")
MOSS = ramp("16281c 224022 32582a 467432 60903a 84ac48")
CRYSTAL = ramp("14405c 1c6c8c 2ca4c0 68dce4 d0fcfc")
FIRE = ramp("4a120e 84200e c8400e f47c1c ffc040 fff4b8")
GOLD = ramp("5c3410 9c6014 dc9c20 ffd040 fff4b8")
VIOLET = ramp("1c0a34 401470 7428b4 b058f0 e0a8ff fcf0ff")
MINT = ramp("06201c 0e4436 1c7c58 3cbc84 74f0b8 dcfff0")
BONE = ramp("6c6454 a89c84 d8ccb0 f8f0dc")
STEEL = ramp("343848 5c6478 929cb0 d8e0ec")
SKIN = ramp("c88860 f8c898")
WALNUT = ramp("1c1218 32201e 482e28 5c3c30 6c4838 7c5640 946a4c b08860")
DAMASK = ramp("0c2024 143c3c 1e5850 34806c")
EMBER_GHOST = ramp("400c1c 781424 b82028 f03c34 ff8058 ffe8b0")
ROSE = ramp("481040 902c70 cc509c fc84c4 ffb8e0 fff4fa")
SPECTRE = ramp("0c2438 164864 2490b0 48d4e8 98f4f8 f0ffff")
PUMPKIN = ramp("4c1c0c 8c3c10 cc6414 fc9424 ffc850 fff8b8")
FRIGHT = ramp("181450 2c2888 4444c0 6870ec a0b0ff e8f0ff")
CLOTH = ramp("606078 9090a4 ccccd4 ffffff")  # The game multiplies these by a seat's colour.
# The tops of walls: a joint, three shades of stone, and the rim.
CRYPT_TOP = ramp("222032 38364c 44425a 525068 9490a8")
RUIN_TOP = ramp("12261c 204028 2a5030 386636 6c9850")
CRYSTAL_TOP = ramp("1a1234 2e2058 3a2a6c 4a3884 8c74d0")
ICE_TOP = ramp("182648 263c68 30497a 3e5c8e 98b8dc")
EMBER_TOP = ramp("1a141c 302830 3c323a 4c3e44 a06c58")
TEMPLE_TOP = ramp("1c1c14 343420 424028 545032 b09c60")
GEODE_TOP = ramp("200e26 38183e 48204c 62305e d078b0")
DEEP_TOP = ramp("06080c 141a20 1a2428 243232 5c7c68")
PYRAMID_TOP = ramp("0c1038 162468 1c3080 26409c f0c050")
MANOR_TOP = ramp("140e20 281c3a 322446 403056 9878a8")
TORCHLIGHT = ramp("a8865a a88a68 c4a068 b06c44 b88858 807058 b89074 c0b098 646c74 b4a890")  # The game doubles them.
MOONLIGHT = ramp("40589c 385a94 4a56a4 243c6c 48549c 30487c 405898 487098 4c5498 5868c0")
