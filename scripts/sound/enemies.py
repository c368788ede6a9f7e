"""The enemies' sounds.

A warning is loud from its first moment and ends as the blow falls, so its length follows the move's in Bestiary.hpp.
Each has a register and a gesture of its own: a crawler barks twice, a spider rattles, a turret whines upwards, and
the Beast is below them all.
"""

import instruments as play
from effects import Layer, run, whoosh
from foley import burst, clank, dying, hiss, path, patter, placed, pulsed, rubble, sweep, throat, thud, unit
from signals import Wave, faded

WARNING = -15
BLOW = -21
WAKING = -23
WOUND = -26


def crawler() -> dict[str, Wave]:
    barks = [(0.0, throat("bark 1", 0.13, (420, 560), 1100, 0.35)),
             (0.16, throat("bark 2", 0.2, (520, 820), 1300, 0.35))]
    jaws = [(0.0, 0.5 * unit(whoosh(0.07, (900, 2200)))), (0.05, burst("jaws", 1200, 4200, 0.014)),
            (0.05, 0.8 * thud(330, 170, 0.02))]
    death = [(0.0, dying(throat("squeal", 0.3, (760, 520, 190), 1000, 0.6), 0.16)),
             (0.02, 0.6 * patter("shell", 0.22, 7, 500, 1500, 0.008, 0.3)), (0.0, 0.6 * thud(200, 90, 0.03))]
    return {
        "crawler-wake": placed([(0.0, pulsed(throat("chirr", 0.3, (230, 340, 300), 800, 0.5), 26, 34))], 0.42, WAKING),
        "crawler-warning": placed(barks, 0.5, WARNING, 0.12),
        "crawler-strike": placed(jaws, 0.22, BLOW),
        "crawler-hurt": placed([(0.0, throat("yelp", 0.1, (700, 480), 1200, 0.4))], 0.18, WOUND),
        "crawler-death": placed(death, 0.45, BLOW),
    }


def spider() -> dict[str, Wave]:
    rattle = pulsed(hiss("rattle", 0.62, 2200, 4600) + 0.5 * sweep(0.62, 1900, 2500), 15, 34, 0.9)
    leap = [(0.0, unit(whoosh(0.28, (3000, 1700, 800)))), (0.0, 0.6 * dying(sweep(0.15, 240, 720), 0.06))]
    death = [(0.0, dying(pulsed(throat("shriek", 0.42, (1500, 1100, 420), 2200, 0.7), 32, 11), 0.22)),
             (0.05, 0.7 * burst("squash", 250, 900, 0.05)), (0.25, 0.3 * patter("twitch", 0.25, 4, 1500, 2600, 0.005))]
    return {
        "spider-wake": placed([(0.0, patter("legs", 0.2, 8, 1700, 3000, 0.005)),
                               (0.1, 0.35 * faded(hiss("sigh", 0.3, 2200, 4500), 0.1, 0.15))], 0.5, WAKING - 2),
        "spider-warning": placed([(0.0, rattle)], 0.72, WARNING, 0.1),
        "spider-strike": placed(leap, 0.38, BLOW),
        "spider-hurt": placed([(0.0, pulsed(throat("skreek", 0.13, (1500, 1150), 2300, 0.6), 45, 45))], 0.2, WOUND),
        "spider-death": placed(death, 0.65, BLOW),
    }


def turret() -> dict[str, Wave]:
    whine = pulsed(sweep(0.66, 587, 880, 1760, edge=0.2), 9, 24, 0.45) * path(0.66, 0.85, 0.9, 1)
    death = [(0.0, thud(240, 70, 0.05)), (0.0, 0.8 * patter("casing", 0.4, 12, 1100, 4200, 0.03, 0.15)),
             (0.04, 0.45 * dying(sweep(0.5, 1200, 110), 0.22))]
    return {
        "turret-wake": placed([(0.0, 0.5 * pulsed(sweep(0.2, 150, 260, edge=0.9), 40, 50)), (0.19, clank(74, 0.04))],
                              0.45, WAKING),
        "turret-warning": placed([(0.0, whine), (0.0, 0.4 * clank(86, 0.02))], 0.76, WARNING, 0.1),
        "turret-strike": placed([(0.0, dying(sweep(0.25, 1760, 440, 260, edge=0.6), 0.08)),
                                 (0.0, 0.4 * burst("arc", 2000, 6000, 0.025))], 0.33, BLOW),
        "turret-hurt": placed([(0.0, clank(81, 0.04))], 0.24, WOUND),
        "turret-death": placed(death, 0.75, BLOW + 1),
    }


def shards(label: str, seconds: float, count: int) -> Wave:
    return patter(label, seconds, count, 1400, 5200, 0.05, 0.15)


def roar(label: str, seconds: float, *pitches: float) -> list[Layer]:
    upper = tuple(pitch * 1.51 for pitch in pitches)
    return [(0.0, throat(label, seconds, pitches, 380, 0.9)), (0.0, 0.5 * throat(f"{label} 2", seconds, upper, 640, 1))]


def beast_warnings() -> dict[str, Wave]:
    """One for each way to dodge: step aside from the hooves, back away from the groan, slip between the chimes."""
    hooves = [(start, layer) for index, start in enumerate((0, 0.27, 0.48, 0.64))
              for layer in (0.8 * thud(170, 80, 0.03), throat(f"snort {index}", 0.14, (130, 100), 560, 1))]
    groan = [(0.0, throat("heave", 0.8, (75, 110, 230), 470, 0.45)), (0.0, 0.4 * sweep(0.78, 147, 220, 440))]
    chimes = run(play.celesta, "A4 E5 A5 C6 E6 A6 C7", 0, 0.09) + [(0.0, 0.9 * sweep(0.68, 110, 110, edge=0.8))]
    breath = [(0.0, pulsed(throat("inhale", 0.55, (95, 150), 700, 1), 11, 17, 0.7))]
    return {
        "beast-charge-warning": placed(hooves, 0.95, WARNING),
        "beast-slam-warning": placed(groan, 0.92, WARNING),
        "beast-volley-warning": placed(chimes, 0.85, WARNING),
        "beast-warning": placed(breath, 0.65, WARNING),
    }


def beast_blows() -> dict[str, Wave]:
    gallop = [(index * 0.11, 0.8 * thud(150, 65, 0.03)) for index in range(5)]
    fan = [(index * 0.03, dying(sweep(0.2, 1500 - 130 * index, 330, edge=0.5), 0.07)) for index in range(5)]
    ring = [(0.0, thud(220, 80, 0.06)), (0.0, 0.7 * dying(pulsed(sweep(0.6, 1320, 440, 330, edge=0.5), 30, 12), 0.25))]
    slam = [(0.0, 0.7 * thud(150, 50, 0.13)), (0.0, burst("slam", 200, 1800, 0.08)), (0.04, 0.6 * rubble("slam", 0.7)),
            (0.08, 0.2 * shards("slam", 0.5, 8))]
    howl = [(0.0, throat("howl", 0.7, (160, 330, 294, 220), 620, 0.25)),
            (0.3, 0.5 * patter("brood", 0.55, 18, 900, 2400, 0.006))]
    return {
        "beast-charge": placed(gallop + [(0.0, 0.6 * throat("rush", 0.55, (150, 120, 90), 430, 1))], 0.75, -18),
        "beast-slam": placed(slam, 0.95, -16, 0.35),
        "beast-volley": placed(fan + [(0.0, thud(200, 90, 0.04))], 0.5, -19),
        "beast-ring": placed(ring + [(0.02, 0.4 * shards("ring", 0.35, 16))], 0.75, -18, 0.3),
        "beast-summon": placed(howl, 1.1, -19, 0.4),
        "beast-roar": placed(roar("roar", 1.0, 80, 125, 115, 100, 62), 1.3, -15, 0.4),
    }


def beast() -> dict[str, Wave]:
    death = roar("last", 1.5, 135, 150, 100, 70, 42)
    death += [(0.9, 0.7 * shards("last", 1.1, 26)), (1.1, thud(130, 48, 0.14))]
    woke = [(0.0, 0.8 * unit(play.gong(33, 0))), (0.0, 0.7 * rubble("stir", 2.4)),
            (0.5, 0.6 * throat("far", 1.5, (55, 92, 84, 50), 300, 0.9))] + run(play.horn, "A2 E3", 0.1, 0, 1.3, 0.25)
    fell = ([(0.0, thud(120, 46, 0.16)), (0.0, 0.5 * rubble("collapse", 1.6))]
            + run(play.glass, "A6 G6 E6 D6 C6 A5 G5", 0.25, 0.08, force=0.25)
            + run(play.horn, "C3 G3 E4 G4", 0.9, held=1.1, force=0.2))
    return beast_warnings() | beast_blows() | {
        "beast-wake": placed([(0.0, pulsed(throat("growl", 0.7, (62, 84, 70), 330, 0.9), 17, 22, 0.5))], 0.9, -20, 0.3),
        "beast-hurt": placed([(0.0, throat("grunt", 0.14, (140, 95), 450, 0.8)), (0.0, 0.5 * clank(93, 0.03))],
                             0.24, WOUND),
        "beast-death": placed(death, 2.5, -16, 0.4),
        "guardian-woke": placed(woke, 3, -16, 0.7),
        "guardian-fell": placed(fell, 3, -16, 0.6),
    }


def unseen() -> dict[str, Wave]:
    """Duller and further back in the room than anything that is in sight."""
    skitters = {name: placed([(0.0, patter(name, seconds, count, 750, 1900, 0.006, 0.6))], seconds + 0.25, -26, 0.5)
                for name, seconds, count in (("skitter-1", 0.26, 8), ("skitter-2", 0.38, 10), ("skitter-3", 0.2, 5))}
    rumble = [(0.0, faded(rubble("rumble", 1.7), 0.4, 0)),
              (0.15, 0.5 * faded(throat("snore", 1.4, (48, 60, 44), 210, 0.7), 0.4, 0))]
    return skitters | {"rumble": placed(rumble, 2, -23, 0.5)}


def enemies() -> dict[str, Wave]:
    return crawler() | spider() | turret() | beast() | unseen()
