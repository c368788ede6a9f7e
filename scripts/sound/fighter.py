"""The sounds of a player who fights: guns, wounds, the inventory and the endings. Notes keep to C, D, E, G and A."""

import instruments as play
from effects import finish, glide, run, whoosh
from foley import burst, clank, dying, hiss, patter, placed, pulsed, sweep, throat, thud, unit
from signals import Wave, faded


def guns() -> dict[str, Wave]:
    """They are heard hundreds of times a level, so they are short, round, and well below the warnings."""
    pistol = [(0.0, burst("pistol", 700, 3600, 0.016)), (0.0, 0.5 * thud(420, 130, 0.02))]
    scattergun = [(0.0, burst("scatter", 250, 3000, 0.05)), (0.0, 0.5 * thud(210, 65, 0.05)),
                  (0.3, 0.2 * burst("pump", 900, 2600, 0.012)), (0.39, 0.25 * clank(72, 0.012))]
    lance = [(0.0, dying(sweep(0.35, 2600, 660, 440, 392, edge=0.45), 0.1)), (0.0, 0.7 * thud(260, 98, 0.04)),
             (0.0, 0.35 * burst("lance", 3000, 7000, 0.06)), (0.03, 0.25 * play.glass(91, 0))]
    return {
        "pistol": placed(pistol, 0.22, -24),
        "scattergun": placed(scattergun, 0.56, -21),
        "lance": placed(lance, 0.6, -20, 0.3),
        "pellet-wall": placed([(0.0, burst("chip", 1800, 5000, 0.009)),
                               (0.0, 0.35 * dying(sweep(0.09, 2900, 2000, edge=0), 0.025))], 0.14, -32),
        "pellet-enemy": placed([(0.0, thud(300, 150, 0.014)), (0.0, burst("smack", 500, 1600, 0.012))], 0.13, -29),
        "bolt-end": placed([(0.0, burst("fizz", 1500, 4500, 0.035)), (0.0, 0.6 * dying(sweep(0.12, 700, 220), 0.04))],
                           0.25, -29),
    }


def body() -> dict[str, Wave]:
    hurt = [(0.0, thud(230, 80, 0.04)), (0.0, 0.7 * burst("blow", 400, 2400, 0.02)),
            (0.02, 0.7 * throat("oof", 0.17, (220, 150), 560, 0.25))]
    fall = ([(0.0, thud(180, 55, 0.08)), (0.0, 0.4 * faded(glide("A4", "A2", 0.7, 0.3), 0.01, 0.4))]
            + run(play.viol, "E4 C4 A3", 0.15, 0.26, 0.3, 0.4) + run(play.bell, "A2", 0.67, force=0.5))
    restart = ([(0.0, 0.2 * whoosh(0.5, (400, 900, 2200)))] + run(play.harp, "A3 E4 A4 D5 E5", 0.1, 0.07)
               + run(play.halo, "A4 E5", 0.1, held=0.3, force=0.3))
    # The upper thuds are for speakers too small for the lower.
    heartbeat = [(0.0, thud(120, 62, 0.035)), (0.0, 0.7 * thud(300, 190, 0.02)),
                 (0.19, 0.7 * thud(140, 74, 0.028)), (0.19, 0.5 * thud(340, 220, 0.016))]
    web = [(0.0, 0.6 * pulsed(hiss("silk", 0.25, 900, 2800), 60, 22)), (0.0, dying(sweep(0.3, 190, 330, 150), 0.12))]
    return {
        "hurt": placed(hurt, 0.35, -17),
        "heal": placed(run(play.vibes, "C5 E5 G5", 0, 0.08) + run(play.flute, "C6", 0.24, held=0.2, force=0.3),
                       0.9, -20, 0.4),
        "heartbeat": placed(heartbeat, 0.46, -23, 0.05),
        "fall": placed(fall, 2, -16, 0.45),
        "restart": placed(restart, 1.2, -19, 0.4),
        "web": placed(web, 0.4, -23),
    }


def inventory() -> dict[str, Wave]:
    weapon = ([(0.0, clank(69, 0.025)), (0.09, clank(76, 0.03))] + run(play.horn, "G3 D4", 0.16, held=0.08, force=0.35)
              + run(play.horn, "C4 G4 C5", 0.3, held=0.35, force=0.3))
    ammo = ([(0.0, 0.6 * patter("crush", 0.1, 5, 2500, 5000, 0.02)), (0.13, patter("rounds", 0.2, 4, 800, 1100, 0.012)),
             (0.36, clank(72, 0.025))])
    upgrade = ([(0.0, clank(81, 0.06)), (0.16, clank(86, 0.08))]
               + run(play.celesta, "G5 A5 D6 G6", 0.3, 0.06, force=0.6))
    return {
        # The client transposes it along the scale, so it holds nothing but G.
        "crystal": placed(run(play.glass, "G5 G6", 0, 0.05) + run(play.dulcimer, "G6", 0.1, force=0.2), 0.8, -19, 0.4),
        "heart": placed(run(play.marimba, "E4 A4", 0, 0.11) + run(play.kalimba, "E5", 0.11, force=0.5), 0.55, -20),
        "weapon": placed(weapon, 1.1, -17, 0.35),
        "ammo": placed(ammo, 0.58, -22),
        "upgrade": placed(upgrade, 1.1, -18, 0.35),
        "switch": placed([(0.0, 0.6 * burst("holster", 600, 2200, 0.015)), (0.06, clank(79, 0.014))], 0.2, -26),
        "drop": placed([(0.0, 0.3 * unit(whoosh(0.08, (1500, 700)))), (0.07, thud(220, 120, 0.02)),
                        (0.18, 0.4 * thud(260, 150, 0.014))], 0.34, -25),
        "no-room": placed(run(play.woodblock, "D4 C4", 0, 0.11) + run(play.lute, "D3 C3", 0, 0.11), 0.42, -23, 0.1),
    }


def bank() -> Wave:
    """The lid, the crystals pouring in, and the chord of the race's finish."""
    layers = [(0.0, 0.5 * pulsed(throat("hinge", 0.22, (150, 260), 900, 0.2), 35, 55)), (0.2, thud(190, 100, 0.03)),
              (0.25, 0.6 * patter("pour", 0.7, 22, 1800, 4600, 0.035, 0.4))]
    layers += run(play.dulcimer, "C5 D5 E5 G5 A5 C6", 0.3, 0.07, force=0.35)
    return finish(layers + run(play.horn, "C4 E4 G4 C5", 0.75, held=0.7, force=0.25), 2.3, -14, 0.4)


def ending_banked() -> Wave:
    """Riches: the call of the temple's tune, rising to a major chord in a shower of glass."""
    layers = run(play.horn, "G3", held=0.26) + run(play.horn, "G3", 0.33, held=0.08)
    for start, held, chord in ((0.44, 0.55, "G3 D4"), (1.1, 0.17, "C4 E4"), (1.32, 0.17, "D4 G4"),
                               (1.54, 0.38, "D4 A4"), (1.98, 1.4, "C3 G3 E4 G4 C5 E5")):
        layers += run(play.horn, chord, start, held=held, force=0.6)
    layers += run(play.drum, "G2", 0.44, force=2) + run(play.snare, "G3 A3 G3 A3", 1.54, 0.11, force=0.7)
    layers += run(play.drum, "C2", 1.98, force=3) + run(play.glass, "C6 E6 G6 A6 C7 G6 E6 C7", 1.98, 0.11, force=0.4)
    return finish(layers, 4.5, -14, 0.45)


def ending_spent() -> Wave:
    """Empty pockets and a story: war drums, and a lone horn that ends on a bare fifth."""
    layers = run(play.drum, "A1 A1 E2", 0, 0.2, force=2) + run(play.gong, "A2", 0.6, force=0.5)
    for start, held, note in ((0.6, 0.42, "A3"), (1.05, 0.42, "E4"), (1.5, 0.14, "G4"), (1.66, 0.14, "E4"),
                              (1.82, 0.26, "D4"), (2.12, 1.3, "A4")):
        layers += run(play.horn, note, start, held=held)
    layers += run(play.viol, "A2 E3 A3 E4", 2.12, held=1.3, force=0.4) + run(play.drum, "A1", 2.12, force=3)
    return finish(layers + run(play.lute, "A3 E4 A4 E5", 2.12, 0.05, 0.8, 0.6), 4.5, -14, 0.45)


def fighter() -> dict[str, Wave]:
    jingles = {"bank": bank(), "ending-banked": ending_banked(), "ending-spent": ending_spent()}
    return guns() | body() | inventory() | jingles
