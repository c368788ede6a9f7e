"""Spelunk's tunes. Like the others, every key holds C, D, E, G and A."""

import chip
import instruments as play
from score import Song


def pyramid() -> Song:
    """D minor, leaning on the hijaz scale of its dominant. A sequencer is the engine, and a goblet drum the pace.

    The dulcimer has the tune, the flute soars over it in the major, and halfway the drums stop for eight bars' glide.
    """
    song = Song(tempo=126, metre=4, room_seconds=2.6, brightness=4600, harmony=[
        "Dm Dm Bb C Dm Dm Gm A", "Dm Dm Bb C Gm Bb A Dm", "Bbmaj7 C F Dm Gm7 C Fmaj7 Asus4",
        "Bbmaj7 C F Dm Gm7 Bb Asus4 A", "Dm7 Dm7 Bbmaj7 Bbmaj7 Gm7 Gm7 Asus4 Asus4", "A Bb/A A Gm Dm/F Gm Bb A",
        "Dm Dm Bb C Gm Bb A Dm", "Bb C Dm Am Bb Gm Asus4 A"])
    takeoff = "D5:.75 A4:.75 D5:.5 E5:.5 F5:.5 E5:.25 F5:.25 E5:.25 D5:.25 |"
    question = (takeoff + "A5:2.5 G5:.5 F5:.5 E5:.5 | F5:.75 D5:.75 Bb4:.5 D5 F5 |"
                "E5:.5 F5:.25 E5:.25 D5:.5 C5:.5 G4:2 |" + takeoff + "A5:1.5 Bb5:.5 A5 F5 |"
                "G5:.75 D5:.75 Bb4:.5 D5:.5 E5:.5 F5:.5 G5:.5 | E5:.75 D5:.25 C#5:.5 Bb4:.5 A4:2")
    answer = (takeoff + "A5:1.5 C6:.5 D6:2 | D6:.75 Bb5:.75 F5:.5 Bb5 A5 | G5:.5 A5:.25 G5:.25 F5:.5 E5:.5 G5:2 |"
              "Bb5:.75 G5:.75 D5:.5 G5 A5:.5 Bb5:.5 | F5:.75 D5:.75 Bb4:.5 D5 F5 |"
              "E5:.5 F5:.25 E5:.25 D5:.5 C#5:.5 Bb4:.5 C#5:.5 E5 | D5:3 -")
    dulcimer = song.part(play.dulcimer, 0, pan=0.2, room=0.5, width=0.3, echo=0.75)
    dulcimer.melody(0, question, force=0.9)
    dulcimer.melody(8, answer)
    dulcimer.melody(48, answer)
    dulcimer.melody(44, "-:2 D5:.25 E5:.25 F5:.25 G5:.25 A5 | -:2 G5:.25 A5:.25 Bb5:.25 A5:.25 G5 | -:4 |"
                        "-:2 A4:.25 Bb4:.25 C#5:.25 D5:.25 E5:.25 F5:.25 E5:.25 C#5:.25", force=0.7)
    soar = "F5:1.5 A5:1.5 D6 | C6:3 G5 | A5:1.5 C6:1.5 A5:.5 G5:.5 | F5:2 D5:1.5 -:.5 |"
    flute = song.part(play.flute, -1, pan=-0.2, room=0.7)
    flute.melody(16, soar + "D5:1.5 F5:1.5 Bb5 | G5:2 E5 G5 | A5:1.5 G5:.5 F5 C5 | E5:3 -")
    flute.melody(24, soar + "G5:1.5 Bb5:1.5 D6 | F6:2 D6 Bb5 | A5:1.5 D6:1.5 E6 | C#6:3 -")
    flute.melody(56, "D5:3 F5 | E5:2 G5:2 | A5:3 F5 | E5:3 - | F5:1.5 G5:.5 F5 D5 | Bb4:2 D5:2 | E5:4 | C#5:2 -:2",
                 force=0.7)
    song.part(play.glass, -4, pan=0.3, room=1, width=0.6, echo=1.5).melody(
        32, "A5:1.5 D6:1.5 E6 | C6:4 | F5:1.5 A5:1.5 D6 | A5:4 | G5:1.5 Bb5:1.5 D6 | F6:2 D6:2 | E6:4 | -:2 D6 A5")
    reed = song.part(play.reed, -1, pan=-0.25, room=0.6)
    reed.melody(40, "A4:1.5 Bb4:.25 A4:.25 C#5 E5 | D5:.5 F5 E5:.25 D5:.25 Bb4:2 | C#5:.5 D5:.5 E5 C#5:.5 Bb4:.5 A4 |"
                    "G4:.5 A4:.5 Bb4:2 - | A4:.5 D5:.5 F5:2 - | G4:.5 Bb4:.5 D5:2 - |"
                    "F5:.75 E5:.25 D5:.5 F5:.5 D5:.5 Bb4:.5 D5 | C#5:.5 Bb4:.5 A4:2 -")
    viol = song.part(play.viol, -5, pan=-0.1, room=0.6)
    viol.melody(24, "D4:4 | E4:2 G4:2 | F4:2 C4:2 | A3:2 D4:2 | Bb3:2 D4:2 | F4:4 | E4:4 | A3:3 -", force=0.8)
    viol.melody(48, answer, octave=-1)

    engine = song.part(chip.throb, -6, room=0.25, width=0.7, echo=0.75)
    cruise = "0:.5 2:.25 3:.25 0:.25 2:.25 3:.5 0:.5 2:.25 3:.25 4:.25 3:.25 2:.5"
    climb = "0:.25 2:.25 3:.25 4:.25 5:.5 3:.5 0:.25 2:.25 3:.25 4:.25 5:.25 4:.25 3:.5"
    engine.figure(range(0, 16), "A2", cruise, force=0.85)
    engine.figure(range(16, 32), "A2", f"{climb} | {cruise}")
    engine.figure(range(32, 40), "A2", "0:.75 2:.75 4:.5 3:.75 2:.75 5:.5", force=0.7)
    engine.figure(range(48, 64), "A2", f"{cruise} | {climb}", force=0.9)
    song.part(play.lute, -5, pan=0.35, room=0.35).figure(
        range(40, 48), "G2", "0:.5 3:.25 3:.25 2:.5 3:.5 0:.5 3:.25 3:.25 4:.5 3:.5")
    bass = song.part(play.bass, -5, room=0.1)
    drums = song.part(play.drum, -8, room=0.25, width=0.3)
    for bars in (range(0, 32), range(40, 64)):
        bass.figure(bars, "A1", "0:.75 0:.75 0:.5 0 2:.5 0:.5 | 0:.75 0:.75 0:.5 0:.5 3:.5 2")
    bass.figure(range(32, 40), "A1", "0:4", force=0.8)
    maqsum = "D2:.5 A3 A3:.5 D2 A3:.5 D4:.25 D4:.25"
    for bars in (range(4, 32), range(40, 60)):
        drums.rhythm(bars, f"{maqsum} | D2:.5 A3:.5 D4:.25 D4:.25 A3:.5 D2 A3 | {maqsum} |"
                           "D2:.5 D2:.5 D4:.25 D4:.25 A3:.5 D2:.5 A3:.25 D4:.25 A3:.25 D4:.25 A2:.5")
    for bars in (range(0, 4), range(60, 64)):
        drums.rhythm(bars, "D2:1.5 A3:.5 D2 A3", force=0.75)
    shaker = song.part(play.shaker, -20, pan=0.5, room=0.25)
    for bars in (range(0, 32), range(38, 64)):
        shaker.rhythm(bars, "C4:.5 D4:.25 E4:.25 F4:.5 G4:.25 D4:.25 E4:.5 F4:.25 C4:.25 G4:.5 D4:.5")
    strings = song.part(play.strings, -10, room=0.8, width=0.9)
    strings.chords(range(8, 32), "A3", force=0.8)
    strings.chords(range(48, 64), "A3")
    song.part(play.halo, -8, room=1.1, width=1).chords(range(32, 44), "A3")
    gong = song.part(play.gong, -14, pan=-0.35, room=0.9)
    for bar, note in ((16, "Bb1"), (32, "D2"), (40, "A2"), (48, "D2")):
        gong.melody(bar, f"{note}:4")
    return song


def sentinel() -> Song:
    """E minor on a console's five voices: a gallop in the bass, a lead that is answered, and a break to reload."""
    song = Song(tempo=164, metre=4, room_seconds=1.1, brightness=4500, harmony=[
        "Em Em C D Em Em C B", "Em Em C D Am C B Em", "Am Am Em Em C D G B", "Am Am Em Em C Am Bsus4 B",
        "Em F/E Em F/E C D Bsus4 B", "C D Bm Em Am D G B", "Em Em C D Am C B Em", "C C D D Am C Bsus4 B"])
    alarm = "E5:.5 -:.25 E5:.25 B4:.5 E5:.5 G5:.75 F#5:.75 E5:.5 |"
    question = (alarm + "B5:1.5 A5:.25 G5:.25 A5:.5 G5:.5 F#5:.5 D5:.5 | E5:.75 G5:.75 C6:.5 B5 G5 |"
                "A5:.75 F#5:.75 D5:.5 F#5:1.5 -:.5 |" + alarm + "B5:1.5 D6:.5 B5:.5 A5:.5 G5:.5 A5:.5 |"
                "G5:.75 E5:.75 C5:.5 E5:.5 G5:.5 A5:.5 G5:.5 | F#5:1.5 D#5:.5 B4:1.5 -:.5")
    answer = (alarm + "B5:1.5 D6:.5 E6:2 | E6:.75 C6:.75 G5:.5 C6 B5 | A5:.75 F#5:.75 A5:.5 D6:1.5 -:.5 |"
              "C6:.75 A5:.75 E5:.5 A5:.5 B5:.5 C6 | G5:.75 E5:.75 G5:.5 C6:.5 B5:.5 A5:.5 G5:.5 |"
              "F#5:.5 G5:.5 A5:.5 F#5:.5 D#5 F#5 | E5:3 -")
    lead = song.part(chip.lead, 0, pan=-0.15, room=0.25, echo=0.75)
    lead.melody(0, question, force=0.9)
    lead.melody(8, answer)
    lead.melody(40, "G5:1.5 E5:.5 G5 C6 | A5:1.5 F#5:.5 A5 D6 | D6:1.5 B5:.5 F#5 A5 | G5:1.5 F#5:.5 E5:1.5 -:.5 |"
                    "E5:.5 A5:.5 C6 B5:.5 A5:.5 E5 | F#5:.5 A5:.5 D6 C6:.5 B5:.5 A5 | B5:1.5 G5:.5 D6:2 | D#6:2 B5 -")
    lead.melody(48, answer)
    dodge = "A4:1.5 C5:1.5 E5 | D5:.5 E5:.5 D5:.5 C5:.5 A4:2 | G4:1.5 B4:1.5 E5 | D5:.5 B4:.5 G4:.5 A4:.5 B4:1.5 -:.5 |"
    square = song.part(chip.square, -1, pan=0.2, room=0.3)
    square.melody(16, dodge + "C5:1.5 E5:1.5 G5 | F#5:1.5 D5:1.5 A4 | B4:.5 D5:.5 G5 D5:.5 B4:.5 D5 | D#5:3 -")
    square.melody(24, dodge + "E5:1.5 G5:1.5 C6 | A5:1.5 E5:1.5 C5 | E5:2 F#5:2 | D#5:2 F#5 -")
    square.melody(48, answer, octave=-1, force=0.55)
    square.melody(56, "E4:.75 G4:.75 C5:2.5 | -:4 | F#4:.75 A4:.75 D5:2.5 | -:4 | A4:.75 C5:.75 E5:2.5 |"
                      "C5:.75 E5:.75 G5:2.5 | F#5:4 | D#5:2 B4 -", force=0.85)
    ripple = "0:.25 1:.25 2:.25 3:.25 4:.25 3:.25 2:.25 1:.25"
    blips = song.part(chip.blip, -8, room=0.3, width=0.9)
    for bars in (range(8, 32), range(40, 64)):
        blips.figure(bars, "A3", f"{ripple} {ripple}", force=0.8)
    blips.figure(range(0, 8), "A3", "-:.5 2:.5 -:.5 3:.5 -:.5 2:.25 2:.25 -:.5 3:.5")
    song.part(chip.blip, -3, pan=0.25, room=0.5, width=0.5, echo=0.75).figure(
        range(32, 40), "E4", "0:.75 2:.75 3:.5 4:.75 3:.75 2:.5 | 5:.75 3:.75 2:.5 1:.5 2:.25 1:.25 0")
    bass = song.part(chip.triangle, -3, room=0.03)
    kick = song.part(chip.kick, -8, room=0.05)
    crack = song.part(chip.crack, -10, pan=-0.1, room=0.3)
    gallop = "0:.5 0:.25 0:.25 3:.5 0:.25 0:.25"
    for bars in (range(0, 32), range(40, 64)):
        bass.figure(bars, "A1", f"{gallop} {gallop} | {gallop} 0:.5 3:.5 2:.5 1:.5")
        kick.rhythm(bars, "A1:1.5 A1:.5 A1:2 | A1:1.5 A1 A1:1.5")
        crack.rhythm(bars, "- A3:2 G3 | - A3:2 G3:.75 A3:.25 | - A3:2 G3 | - A3:1.5 D4:.5 A3:.25 A3:.25 E3:.25 E3:.25")
    bass.figure(range(32, 40), "A1", "0:1.5 0:1.5 0")
    kick.rhythm(range(32, 40), "A1:3 A1")
    crack.melody(39, "G3:.5 G3:.5 A3:.5 A3:.5 B3:.25 B3:.25 C4:.25 C4:.25 D4:.25 D4:.25 E4:.25 E4:.25")
    song.part(chip.tick, -20, pan=0.4, room=0.15).rhythm(range(64), "C4:.5 D4:.5 E4:.5 F4:.25 G4:.25 " * 2)
    strings = song.part(play.strings, -12, room=0.7, width=0.9)
    strings.chords(range(24, 56), "G3")
    return song


TUNES = {tune.__name__: tune for tune in (pyramid, sentinel)}
