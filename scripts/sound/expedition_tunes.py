"""The expedition's tunes. A level lasts several times as long as a race's floor, so these have more sections.

Like the others, every key holds C, D, E, G and A.
"""

import instruments as play
from score import Song


def temple() -> Song:
    """A march in G mixolydian. The horn sets out, the flute sees the view, and a quiet courtyard lies halfway."""
    song = Song(tempo=120, metre=4, room_seconds=2.2, brightness=4200, harmony=[
        "G G F C G Em F Dsus4", "G G F C Am C F G", "Em C G Dm Em C F F", "Em C G Dm Am Em F Dsus4",
        "Dm7 G/D Dm7 G/D Bb F C Dsus4", "Am F C G Am F Dsus4 D", "G G F C Am C F G", "G F/A G F/A Em F Csus2 Dsus4"])
    call = "G3:.75 G3:.25 D4:1.5 B3:.5 D4:.5 E4:.5 |"
    question = (call + "G4:3 D4 | F4:.75 E4:.25 F4 A4:1.5 G4:.5 | E4:1.5 C4:.5 G4:1.5 -:.5 |" + call +
                "G4:1.5 A4:.5 B4:2 | C5:.75 B4:.25 A4 F4 A4 | G4:1.5 A4:.5 D4:1.5 -:.5")
    answer = (call + "G4:1.5 A4:.5 B4 D5 | C5:.75 B4:.25 A4 F4:1.5 A4:.5 | G4:3 E4 | A4:.75 B4:.25 C5 E5 C5 |"
              "D5:.75 C5:.25 G4 E4 G4 | A4:1.5 C5:.5 A4 F4 | G4:3 -")
    view = "B5:2 G5:.5 A5:.5 B5 | C6:1.5 B5:.5 G5 E5 | D5:1.5 G5:.5 B5 A5:.5 G5:.5 | A5:2 F5 D5 |"
    horn = song.part(play.horn, 0, pan=-0.2)
    horn.melody(0, question, force=0.85)
    horn.melody(8, answer)
    horn.melody(24, "E4:2 G4:2 | G4:2 E4:2 | B3:2 D4:2 | F4:3 - | E4:2 A4:2 | G4:2 E4:2 | F4:2 C4:2 | D4:3 -",
                force=.55)
    horn.melody(40, "A3:.75 A3:.25 E4:2 - | -:4 | C4:.75 C4:.25 G4:2 - | -:4 | E4:.75 E4:.25 A4:2 C5 |"
                    "F4:.75 F4:.25 C5:2 A4 | D5:2 A4 G4 | F#4 A4 D4:1.5 -:.5")
    horn.melody(48, answer)
    flute = song.part(play.flute, -1, pan=0.25, room=0.6)
    flute.melody(16, view + "E5:.5 G5:.5 B5:2 D6 | E6:1.5 D6:.5 C6 G5 | A5:1.5 G5:.5 F5 A5 | C6:3 -")
    flute.melody(24, view + "E5:.5 A5:.5 C6:2 B5:.5 A5:.5 | B5:1.5 G5:.5 E5 G5 | A5 C6 A5:.5 G5:.5 F5 | G5:2 D5 -")
    flute.melody(40, "-:4 | A5:.5 G5:.5 F5:.5 A5:.5 C6:2 | -:4 | B5:.5 A5:.5 G5:.5 B5:.5 D6:2", force=0.8)
    flute.melody(48, answer, octave=1, force=0.6)
    dulcimer = song.part(play.dulcimer, -2, pan=0.3, room=0.6, width=0.3, echo=0.75)
    dulcimer.melody(32, "D5:.75 D5:.25 A5:2 F5 | G5:1.5 D5:.5 B4:2 | D5:.75 D5:.25 A5 C6 A5 | B5:4 |"
                        "D6:1.5 C6:.5 Bb5 F5 | A5:1.5 G5:.5 F5 C5 | E5 G5 C6 G5 | A5:2 D5:2")
    dulcimer.melody(56, "D5:.5 G5:.5 B5 A5:.5 G5:.5 D5 | C5:.5 F5:.5 A5:3 | D5:.5 G5:.5 B5 D6 B5 | C6:1.5 A5:.5 F5:2 |"
                        "G5:1.5 E5:.5 B4 E5 | F5:1.5 A5:.5 C5:2 | D5 G5 D5 C5 | D5:4")
    lute = song.part(play.lute, -5, pan=-0.35, room=0.35, width=0.3)
    marimba = song.part(play.marimba, -6, pan=0.1, room=0.35, width=0.6)
    drums = song.part(play.drum, -8, room=0.3, width=0.3)
    bass = song.part(play.bass, -6, room=0.1)
    for bars in (range(0, 16), range(40, 56)):
        lute.figure(bars, "C3", "0:.5 2:.25 2:.25 3:.5 2:.5 0:.5 2:.25 2:.25 4:.5 2:.5 |"
                                "0:.5 2:.25 2:.25 3:.5 2:.5 4 3")
        drums.rhythm(bars, "G2:1.5 D3:.5 G2 D3 | G2:1.5 D3:.5 G2:.5 G3:.5 D3 | G2:1.5 D3:.5 G2 D3 |"
                           "G2 D3:.5 G2:.5 G3:.25 G3:.25 D3:.5 D3:.5 D2:.5")
        bass.figure(bars, "C2", "0:1.5 0:.5 2:2 | 0:1.5 0:.5 2 0")
    marimba.figure(range(16, 32), "E3", "0:.5 2:.5 3:.5 1:.5 2:.5 3:.5 4:.5 2:.5 | 0:.5 2:.5 3:.5 4:.5 3 2")
    marimba.figure(range(56, 64), "E3", "0:1.5 2:.5 3 2 | 0:1.5 2:1.5 1", force=0.8)
    song.part(play.harp, -5, pan=-0.2, width=0.5).figure(range(32, 40), "F2", "0 2 4 5 | 0:.5 2:.5 3 4:2")
    drums.rhythm(range(16, 32), "G2:2 D3:1.5 G3:.5 | G2:1.5 G2:.5 D3:2", force=0.7)
    drums.rhythm(range(56, 64), "G2:3 D3 | G2:4 | G2:3 D3 | G2:2 D3:.5 D3:.5 D2", force=0.7)
    bass.figure(range(16, 32), "C2", "0:3 2 | 0:2 0:2")
    for bars in (range(32, 40), range(56, 64)):
        bass.figure(bars, "C2", "0:4", force=0.8)
    strings = song.part(play.strings, -9, room=0.8, width=0.9)
    strings.chords(range(8, 32), "G3", force=0.75)
    strings.chords(range(40, 56), "A3")
    shaker = song.part(play.shaker, -21, pan=0.5, room=0.3)
    for bars in (range(8, 32), range(44, 64)):
        shaker.rhythm(bars, "C4:.5 D4:.25 E4:.25 F4 G4:.5 D4:.25 E4:.25 F4")
    song.part(play.snare, -17, pan=-0.1).rhythm(range(44, 56), "- G3:.75 A3:.25 G3 A3:.5 G3:.25 A3:.25")
    gong = song.part(play.gong, -13, pan=0.3, room=0.9)
    for bar, note in ((32, "D2"), (48, "G2")):
        gong.melody(bar, f"{note}:4")
    return song


def geode() -> Song:
    """B phrygian in seven quavers, always one short of rest: a dulcimer's glitter, with glass and a reed over it."""
    song = Song(tempo=252, metre=7, room_seconds=3.6, brightness=6000, harmony=[
        "Bm Bm Cmaj7 Cmaj7 Bm Bm Am C", "Bm Bm Cmaj7 Cmaj7 Em Am C Bm", "Em Em C D Em G Am Bsus4",
        "Em Em C D Am Am/C Bsus4 B", "Cmaj7 Cmaj7 Bm7 Bm7 Am7 Am7 Cmaj7 Bsus4", "Am Bm C D Em D/F# G Am",
        "Bm Bm Cmaj7 Cmaj7 Em Am C Bm", "G D/F# Em Bm C G/B Am Bsus4", "Bm C/B Bm C/B Em Am Cmaj7 Cmaj7"])
    opening = "B4:2 F#5:2 D5:3 | F#5:2 G5:2 F#5:3 | E5:4 G5:2 B5 | G5:7 |"
    answer = ("B4:2 F#5:2 B5:3 | D6:2 C6:2 B5:3 | C6:4 G5:2 E5 | B5:7 | G5:2 B5:2 E6:3 | C6:2 B5:2 A5:3 |"
              "G5:2 E5:2 C5:3 | B4:7")
    glass = song.part(play.glass, 0, pan=0.2, room=0.65, width=0.3)
    glass.melody(0, opening + "B4:2 F#5:2 D5:3 | F#5:2 A5:2 F#5:3 | E5:2 C5:2 A4:3 | C5:7", force=0.9)
    glass.melody(8, answer)
    glass.melody(48, answer)
    glass.melody(64, "F#5:7 | G5:4 E5:3 | F#5:4 D5:3 | C5:7 | B4:2 E5:2 G5:3 | A5:4 E5:3 | G5:4 E5:3 | C5:7", force=0.8)
    wary = "E4:2 G4:2 B4:3 | A4 B4 A4 G4 E4:3 | G4:2 C5:2 E5:3 | D5:4 A4:2 - |"
    reed = song.part(play.reed, -1, pan=-0.25, room=0.6)
    reed.melody(16, wary + "B4:2 E5:2 G5:3 | F#5 G5 F#5 E5 D5:3 | E5:2 C5:2 A4:3 | B4:6 -")
    reed.melody(24, wary + "C5:2 E5:2 A5:3 | G5 A5 G5 E5 C5:3 | E5:4 F#5:3 | D#5:6 -")
    reed.melody(56, "D5:4 B4:2 D5 | F#5:4 D5:3 | G5:2 F#5:2 E5:3 | D5:4 B4:2 - | E5:4 G5:2 E5 | D5:4 B4:3 |"
                    "C5:2 B4:2 A4:3 | F#4:6 -")
    viol = song.part(play.viol, -3, pan=-0.15, room=0.6)
    viol.melody(40, "A3:4 C4:3 | B3:4 D4:3 | C4:2 E4:2 G4:3 | F#4:4 D4:3 | E4:2 G4:2 B4:3 | A4:4 F#4:3 |"
                    "G4:2 B4:2 D5:3 | C5:6 -")
    viol.melody(48, "D4:7 | F#4:7 | E4:7 | G4:4 E4:3 | B3:7 | C4:4 E4:3 | E4:7 | D4:6 -", force=0.6)
    celesta = song.part(play.celesta, -4, pan=0.35, room=0.9, width=0.6, echo=3)
    celesta.melody(32, "E6:2 B5:2 G5:3 | -:4 B5 C6 E6 | F#6:2 D6:2 A5:3 | -:7 | E6:2 C6:2 G5:3 | -:4 A5 C6 E6 |"
                       "G6:2 E6:2 B5:3 | F#6:7")
    for bars in (range(24, 32), range(56, 64)):
        celesta.figure(bars, "E5", "-:7 | -:4 4:.5 3:.5 2:.5 1:.5 0", force=0.45)
    dulcimer = song.part(play.dulcimer, -5, room=0.5, width=0.8)
    for bars in (range(0, 16), range(40, 56)):
        dulcimer.figure(bars, "G3", "0 2 3 2 4 3 2 | 0 2 3 2 5 4 3")
    dulcimer.figure(range(64, 72), "G3", "0:2 3:2 4 3 2 | 0:2 2:2 3:3", force=0.8)
    kalimba = song.part(play.kalimba, -5, pan=0.1, width=0.8, echo=3)
    for bars in (range(16, 32), range(56, 64)):
        kalimba.figure(bars, "E3", "0 3 2 4 3 5 4 | 0 3 2 4 5:2 3")
    kalimba.figure(range(32, 40), "E3", "0:4 2:3 | 3:7", force=0.7)
    cello = song.part(play.cello, -8, pan=-0.3, room=0.3)
    drums = song.part(play.drum, -11, room=0.4, width=0.3)
    bass = song.part(play.bass, -6, room=0.1)
    for bars in (range(8, 32), range(40, 64)):
        cello.figure(bars, "G2", "0 0 2 0 0 2 3 | 0 0 2 0 3 2 0")
        drums.rhythm(bars, "B1:4 E2:3 | B1:2 B2:2 E2:2 B2")
        bass.figure(bars, "B1", "0:4 0:3")
    for bars in (range(0, 8), range(32, 40), range(64, 72)):
        bass.figure(bars, "B1", "0:7")
    halo = song.part(play.halo, -10, room=1.1, width=1)
    halo.chords(range(24, 56), "B3")
    halo.chords(range(64, 72), "G3", force=0.7)
    song.part(play.woodblock, -21, pan=0.5, room=0.7).rhythm(range(32), "B5:2 B5:2 E6:3 | B5:2 B5:2 E6:2 F#6")
    song.part(play.shaker, -22, pan=-0.5).rhythm(range(40, 72), "C4 D4 E4 F4 G4 D4 E4")
    return song


def deep() -> Song:
    """A slow sarabande in E phrygian: a viol's lament over a falling bass, far voices, and something's footfall."""
    song = Song(tempo=72, metre=3, room_seconds=4.8, brightness=2600, harmony=[
        "Em Em F Em Am G F Em", "Em Em F Dm Am/C Dm F Em", "Am Em/G F Em Dm Am/C Bb Esus4",
        "Em F/E Em F/E Dm Dm F Esus4", "Am G F C/E Dm F Esus4 E", "Em Em F Dm Am/C Dm F Em"])
    answer = ("E3 B3:1.5 C4:.5 | B3 E4:2 | F4 A4:1.5 G4:.5 | F4:2 D4 | E4 A4:1.5 E4:.5 | F4 D4:1.5 A3:.5 | C4 A3 F3 |"
              "E3:2.5 -:.5")
    viol = song.part(play.viol, 0, pan=-0.2, room=0.55)
    viol.melody(0, "E3 B3:1.5 C4:.5 | B3:2 G3 | A3 C4:1.5 A3:.5 | B3:2 - | C4 E4:1.5 C4:.5 | D4 B3:1.5 G3:.5 |"
                   "A3:1.5 G3:.5 F3 | E3:2 -", force=0.9)
    viol.melody(8, answer)
    viol.melody(32, "A3 C4:2 | B3 D4:2 | C4 F4:2 | E4:3 | F4 D4:2 | C4 A3:2 | B3:3 | G#3:2 -", force=0.7)
    viol.melody(40, answer, force=0.75)
    reed = song.part(play.reed, -2, pan=0.25, room=0.75)
    reed.melody(16, "E5 C5:1.5 A4:.5 | B4:2 G4 | A4 C5:1.5 F5:.5 | E5:2 - | F5 D5:1.5 A4:.5 | C5:1.5 B4:.5 A4 |"
                    "Bb4 D5 F4 | E4:2 -")
    reed.melody(40, "-:3 | - G4 B4 | C5:3 | A4:2 - | - C5 E5 | D5:2 F5 | A4:2 C5 | B4:2 -", force=0.65)
    song.part(play.horn, -1, pan=0.15, room=0.8).melody(
        32, "E4 A4:1.5 C5:.5 | D5:2 B4 | C5 A4:1.5 F4:.5 | G4:2 - | A4 D5:1.5 E5:.5 | F5 C5 A4 | A4:2 B4 | E4:2 -")
    song.part(play.vibes, -4, pan=0.3, room=1, width=0.5, echo=0.75).melody(
        24, "E5 B5:1.5 C6:.5 | A5:3 | - G5:1.5 E5:.5 | F5:3 | D5 A5:1.5 Bb5:.5 | A5:2 F5 | C5 A4 F4 | B4:3")
    harp = song.part(play.harp, -6, pan=0.2, room=0.6, width=0.5)
    harp.figure(range(8, 16), "E2", "0 2 4 | 0 3:1.5 2:.5")
    harp.figure(range(16, 24), "E2", "0:.5 2:.5 3:.5 4:.5 5 | 0:.5 2:.5 4 3")
    harp.figure(range(32, 48), "E2", "0:.5 2:.5 3:.5 4:.5 5:.5 3:.5 | 0:.5 2:.5 4:.5 3:.5 2")
    choir = song.part(play.choir, -6, room=1.2, width=0.9)
    choir.chords(range(0, 16), "E3", force=0.55)
    choir.chords(range(16, 24), "G3", force=0.8)
    choir.chords(range(32, 48), "A3")
    song.part(play.halo, -10, room=1.2, width=1).chords(range(24, 32), "B3")
    song.part(play.organ, -12, room=0.5).figure(range(16, 40), "D2", "0:3")
    song.part(play.bass, -8, room=0.1).figure(range(48), "C2", "0:3 | 0 0:2")
    drums = song.part(play.drum, -11, room=0.7)
    drums.rhythm(range(4, 24), "A1 A1:2 | -:3")
    drums.rhythm(range(32, 46), "A1 A1:1.5 E2:.5 | A1 A1:2")
    gong = song.part(play.gong, -12, pan=-0.4, room=1.2)
    for bar, note in ((0, "E2"), (16, "A2"), (24, "E2"), (32, "A2"), (40, "E2")):
        gong.melody(bar, f"{note}:3")
    song.part(play.drip, -19, room=1.4, width=1.6, echo=1.5).rhythm(
        range(48), "-:3 | -:1.5 E6:1.5 | -:3 | -:3 | -:2.5 B5:.5 | -:3 | -:.5 A6:2.5")
    song.part(play.wind, -20, room=0.8, width=1.2).rhythm(range(48), "-:3 | E4:3 | B4:3 | -:3 | -:3")
    return song


def beast() -> Song:
    """A phrygian at a run: a riff in the cellos, horns against an organ, and eight bars at half speed to breathe."""
    song = Song(tempo=150, metre=4, room_seconds=1.8, brightness=3600, harmony=[
        "Am Am Bb Am Am Am Gm Bb", "Am Am Bb Am Dm C Bb Am", "Dm Dm Bb C Dm F Gm A", "Dm Dm Bb C Gm Bb Asus4 A",
        "F C/E Dm Am Bb F Gm Asus4", "Am Bb C Dm Am Bb Gm Bb", "Am Am Bb Am Dm C Bb Am", "Am Bb/A Am Bb/A Dm C Gm Bb"])
    threat = "A3:1.5 E4:1.5 A4 | G4:.5 A4:.5 E4:.5 C4:.5 E4:2 | F4:1.5 Bb4:1.5 F4 | E4:3 - |"
    answer = ("A3:1.5 E4:1.5 A4 | G4:.5 A4:.5 C5:.5 A4:.5 E5:2 | D5:1.5 Bb4:1.5 F4 | A4:3 - | D5:1.5 F5:1.5 D5 |"
              "E5:1.5 C5:1.5 G4 | Bb4:.5 C5:.5 D5 F4 Bb4 | A4:3 -")
    horn = song.part(play.horn, 0, pan=-0.2, room=0.45)
    horn.melody(0, threat + "A3:1.5 E4:1.5 A4 | C5:.5 Bb4:.5 A4:.5 G4:.5 A4:2 | Bb4:1.5 G4:1.5 D4 | F4:2 Bb3 -")
    horn.melody(8, answer)
    horn.melody(24, "D4:3 F4 | A4:4 | Bb4:2 F4:2 | G4:3 - | G4:2 Bb4:2 | D5:2 F4:2 | E4:4 | C#4:2 E4 -", force=0.7)
    horn.melody(40, "A3:1.5 E4:1.5 - | Bb3:1.5 F4:1.5 - | C4:1.5 G4:1.5 - | D4:1.5 A4:1.5 - | E4:1.5 A4:1.5 C5 |"
                    "F4:1.5 Bb4:1.5 D5 | G4:.5 Bb4:.5 D5 G4:.5 Bb4:.5 D5 | F5:2 D5 Bb4")
    horn.melody(48, answer)
    chase = ("D5:.5 E5:.5 F5 A5:.5 F5:.5 D5 | E5:.5 F5:.5 E5:.5 D5:.5 A4:2 | Bb4:.5 C5:.5 D5 F5:.5 D5:.5 Bb4 |"
             "C5:.5 D5:.5 E5 G5:1.5 -:.5 |")
    organ = song.part(play.organ, -1, pan=0.25, room=0.55)
    organ.melody(16, chase + "A5:1.5 F5:1.5 D5 | C5:.5 F5:.5 A5 G5:.5 F5:.5 C5 | D5:1.5 G5:1.5 Bb5 | A5:2 E5 -")
    organ.melody(24, chase + "Bb5:1.5 G5:1.5 D5 | F5:.5 G5:.5 F5:.5 D5:.5 Bb4 D5 | E5:1.5 D5:1.5 E5 | A5:3 -")
    organ.melody(48, answer, force=0.5)
    song.part(play.viol, -1, pan=0.15, room=0.7).melody(
        32, "A4:3 C5 | G4:3 E4 | F4:2 A4 D5 | C5:2 A4:1.5 -:.5 | D5:3 F5 | C5:2 A4:2 | Bb4:2 G4 D5 | E5:3.5 -:.5")
    dulcimer = song.part(play.dulcimer, -3, pan=0.35, width=0.5, echo=0.75)
    dulcimer.melody(56, "A5:.5 E5:.5 C5:.5 A5:.5 E5:.5 C5:.5 E5 | Bb5:.5 F5:.5 D5:.5 Bb5:.5 F5:2 |"
                        "C6:.5 A5:.5 E5:.5 C6:.5 A5:.5 E5:.5 A5 | D6:.5 Bb5:.5 F5:.5 D5:.5 F5:2 | A5:1.5 F5:1.5 D5 |"
                        "G5:1.5 E5:1.5 C5 | Bb4:.5 D5:.5 G5 Bb4:.5 D5:.5 G5 | F5 D5 Bb4:2")
    for bars in (range(8, 16), range(40, 48)):
        dulcimer.figure(bars, "A4", "3:.5 2:.5 0:.5 3:.5 2:.5 0:.5 1:.5 2:.5", force=0.4)
    cello = song.part(play.cello, -3, pan=0.05, room=0.25, width=0.4)
    drums = song.part(play.drum, -5, room=0.3, width=0.3)
    snare = song.part(play.snare, -11, pan=-0.1, room=0.4)
    bass = song.part(play.bass, -6, room=0.1)
    for bars in (range(0, 32), range(40, 64)):
        cello.figure(bars, "G2", "0:.5 0:.25 0:.25 0:.5 3:.5 0:.25 0:.25 0:.5 2:.5 0:.5 |"
                                 "0:.5 0:.25 0:.25 0:.5 3:.5 2:.5 1:.5 2:.5 0:.5")
        drums.rhythm(bars, "A1:1.5 A1:1.5 E2:.5 A1:.5 | A1:1.5 A1 A1:.5 A2:.5 E2:.5 | A1:1.5 A1:1.5 E2:.5 A1:.5 |"
                           "A1 E2:.5 A1:.5 D3:.25 D3:.25 A2:.25 A2:.25 E2:.5 E2:.5")
        bass.figure(bars, "A1", "0:1.5 0:1.5 0 | 0:1.5 0:1.5 2")
    for bars in (range(4, 32), range(40, 56)):
        snare.rhythm(bars, "- A3:2 G3 | - A3:2 G3:.75 A3:.25 | - A3:2 G3 | - A3:1.5 G3:.5 A3:.5 G3:.25 A3:.25")
    cello.figure(range(32, 40), "G2", "0 2 3 2", force=0.8)
    drums.rhythm(range(32, 40), "A1:3.5 A1:.5 | A1:2 E2:2")
    snare.rhythm(range(32, 39), "-:2 G3:2", force=0.8)
    snare.melody(39, "G3:.5 A3:.5 G3:.5 A3:.5 G3:.25 A3:.25 G3:.25 A3:.25 G3:.25 A3:.25 G3:.25 A3:.25")
    bass.figure(range(32, 40), "A1", "0:4")
    choir = song.part(play.choir, -8, room=0.9, width=0.9)
    choir.chords(range(24, 56), "A3")
    shaker = song.part(play.shaker, -19, pan=0.5, room=0.2)
    for bars in (range(16, 32), range(48, 64)):
        shaker.rhythm(bars, "C4:.5 D4:.5 E4:.5 F4:.5 G4:.5 D4:.5 E4:.5 F4:.5")
    gong = song.part(play.gong, -11, pan=-0.35, room=0.7)
    for bar, note in ((0, "A2"), (16, "D2"), (32, "F2"), (48, "A2")):
        gong.melody(bar, f"{note}:4")
    return song


TUNES = {tune.__name__: tune for tune in (temple, geode, deep, beast)}
