"""The joinery of the haunted house: a herringbone floor, and papered walls above a panelled wainscot."""

from palette import DAMASK, GOLD, WALNUT, Colour, step
from pixels import Noise, Relief

FIBRES = Noise("fibres", 1)


def herringbone(x: int, y: int) -> tuple[int, ...]:
    """Planks of 16 pixels by 4. The last number is 1 for one that runs down."""
    column, row = x // 4, y // 4
    along = (column - row) % 8
    return ((column - along) % 64, row, 0) if along < 4 else (column, (row + along) % 64, 1)


def boards(x: int, y: int, plank: Relief, lush: float) -> Colour:
    """The joints are faint, since a busy floor would hide the dots."""
    upright = herringbone(x, y)[2]
    fibre = FIBRES(x, y // 4) if upright else FIBRES(x // 4, y)
    level = 4.5 - 0.7 * upright + 0.55 * plank.tone + 0.8 * (fibre - 0.5) - 2 * max(0.0, lush - 0.55)
    return step(WALNUT, 2.4 if plank.joint else level)


def panelling(x: int, y: int, _stone: Relief, _lush: float) -> Colour:
    if y < 5:
        lozenge = abs(x % 8 - 4) + abs(y - 2)
        return GOLD[1] if lozenge == 0 else DAMASK[3 if lozenge == 1 else 1 if x % 8 == 0 or y == 0 else 2]
    if y == 5:
        return WALNUT[6]
    return WALNUT[3 if x % 8 in (0, 7) or y > 7 else y - 5]
