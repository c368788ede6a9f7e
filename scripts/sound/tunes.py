"""The title's tune and the race's five, in sections of eight bars.

Every key holds the notes C, D, E, G and A. The effects keep to those, so they fit whichever tune is playing.

The tests hold every tune, in whichever script, to a length of 60 s or more, an RMS level of -23 to -20 dBFS, a peak
of at most 0.55 and a loop without a click. Vorbis leaves a faint tick at the loop point, which a cymbal roll hides.
"""

import instruments as play
from score import Song


def title() -> Song:
    """A fireside waltz in C major. The flute asks and answers, the horn wanders off, and they come home together."""
    song = Song(tempo=108, metre=3, room_seconds=2.4, brightness=4000, harmony=[
        "C G/B Am Em F C/E Dm7 G", "C G/B Am Em F C/G G C", "Am Em F C Dm Am Bb G", "Am Em F C Dm F Gsus4 G",
        "C G/B Am Em F C/G G C", "Fmaj7 C/E Fmaj7 Am Dm7 Em7 F Gsus4"])
    question = ("E5:1.5 D5:.5 C5 | D5:2 G4 | A4 C5 E5 | G5:2 E5 | A5:1.5 G5:.5 F5 | G5 E5 C5 | D5:1.5 E5:.5 F5 |"
                "D5:2 -")
    answer = ("E5:1.5 D5:.5 C5 | D5:1.5 E5:.5 G5 | A5 E5 A5 | B5:2 G5 | C6:1.5 A5:.5 F5 | G5:1.5 E5:.5 C5 |"
              "D5 G4 B4 | C5:2.5 -:.5")
    flute = song.part(play.flute, 0, pan=0.15)
    flute.melody(0, question, force=0.85)
    flute.melody(8, answer)
    flute.melody(24, "A4 C5 E5 | G5:1.5 A5:.5 B5 | C6 A5 F5 | G5:2 E5 | F5:1.5 G5:.5 A5 | C6:2 A5 | G5:3 | D5 G5 F5")
    flute.melody(32, answer)
    horn = song.part(play.horn, -2, pan=-0.25, room=0.6)
    horn.melody(16, "A3 C4 E4 | G4:2 E4 | F4:1.5 G4:.5 A4 | G4:3 | F4 E4 D4 | E4:1.5 C4:.5 A3 | D4 F4 Bb4 | G4:3")
    horn.melody(32, "G4:3 | G4:2 D4 | C4:2 E4 | G4:3 | A4:3 | E4:2 G4 | B3:2 D4 | E4:3", force=0.6)
    celesta = song.part(play.celesta, -4, pan=0.35, room=0.7, width=0.3)
    celesta.melody(40, "A5:1.5 G5:.5 E5 | G5:3 | A5 C6 E6 | C6:3 | F5:1.5 E5:.5 D5 | G5:2 B5 | A5 F5 C5 | D5:3")
    celesta.figure(range(16, 24), "C5", "-:3 | - 2:.5 3:.5 2", force=0.45)
    harp = song.part(play.harp, -3, pan=-0.15, width=0.45)
    harp.figure(range(0, 16), "F2", "0:.5 2:.5 3:.5 4:.5 5:.5 4:.5 | 0:.5 2:.5 3:.5 5:.5 4")
    harp.figure(range(16, 24), "F2", "0 4 5 | 0 3:.5 4:.5 5")
    harp.figure(range(24, 40), "F2", "0:.5 2:.5 4:.5 5:.5 6:.5 5:.5 | 0:.5 2:.5 3:.5 4:.5 5:.5 3:.5")
    harp.figure(range(40, 48), "F2", "0:.5 2:.5 4:2 | 0:.5 3:.5 4 5")
    strings = song.part(play.strings, -8, room=0.8, width=0.9)
    strings.chords(range(8, 24), "G3", force=0.7)
    strings.chords(range(24, 40), "A3")
    strings.chords(range(40, 48), "G3", force=0.6)
    song.part(play.bass, -7, room=0.1).figure(range(8, 40), "C2", "0:3 | 0:2 0")
    return song


def crypt() -> Song:
    """A procession in A minor: a lute's tread, a heartbeat, a low reed, and far voices."""
    song = Song(tempo=84, metre=4, room_seconds=3.8, brightness=2600, harmony=[
        "Am Am/G Fmaj7 Em Dm Am/C Esus4 E", "Am Am/G Fmaj7 Em Dm Am/E E Am", "F G Em Am Dm G C E",
        "Am Em/G F C/E Dm F Esus4 Em"])
    reed = song.part(play.reed, 0, pan=0.2, room=0.55)
    reed.melody(0, "- E4 A4:1.5 B4:.5 | C5:2 B4 A4 | E5:3 C5 | B4:3 - | - D5 F5:1.5 E5:.5 | E5 C5 A4:2 |"
                   "B4:1.5 A4:.5 B4:2 | G#4:3 -", force=0.9)
    reed.melody(8, "- E4 A4:.5 B4:.5 C5 | E5:2 D5 C5 | A5:2 G5 E5 | G5:1.5 E5:.5 B4:2 | D5 F5 E5 D5 |"
                   "C5:1.5 B4:.5 A4:2 | B4:1.5 E4:.5 G#4:2 | A4:3 -")
    reed.melody(20, "F4:2 A4 D5 | B4:2 D5:2 | E5:1.5 D5:.5 C5 G4 | B4:3 -", force=0.8)
    harp = song.part(play.harp, -1, pan=0.3, room=0.7, echo=0.75)
    harp.melody(16, "A5 C6:.5 A5:.5 F5:2 | G5 B5:.5 G5:.5 D5:2 | E5:.5 G5:.5 B5 A5 G5 | A5:2 E5:2")
    harp.melody(24, "- E5 A5:1.5 B5:.5 | G5:4 | - C5 F5:1.5 A5:.5 | G5:4 | F5 E5 D5:2 | C5:2 A4:2 | B4:4 | -:4")
    lute = song.part(play.lute, -3, pan=-0.3, room=0.4, width=0.3)
    lute.figure(range(0, 16), "D3", "0:.5 2:.5 3:.5 2:.5 1:.5 2:.5 3:.5 2:.5 | 0:.5 2:.5 3:.5 2:.5 4:.5 3:.5 2")
    lute.figure(range(16, 24), "D3", "0:.5 1:.5 2:.5 3:.5 4:.5 3:.5 2:.5 1:.5")
    lute.figure(range(24, 32), "D3", "0 2:.5 3:1.5 2 | 0:1.5 2:.5 1:2")
    choir = song.part(play.choir, -6, room=1.1, width=0.9)
    choir.chords(range(8, 16), "G3", force=0.6)
    choir.chords(range(16, 24), "A3")
    choir.chords(range(24, 32), "E3", force=0.7)
    song.part(play.bass, -6, room=0.1).figure(range(32), "C2", "0:4 | 0:3 0")
    song.part(play.drum, -10, room=0.3).rhythm(range(4, 28), "A1:.5 A1:1.5 -:2 | A1:.5 A1:1.5 A1:.5 A1:1.5")
    toll = song.part(play.bell, -11, pan=-0.5, room=1.2)
    for bar, note in ((0, "A3"), (8, "A3"), (15, "A3"), (24, "A3"), (28, "D4")):
        toll.melody(bar, f"{note}:4")
    return song


def ruin() -> Song:
    """A lilting jig in D dorian, counted in quavers: flute, marimba and hand drums, with a clearing in the middle."""
    song = Song(tempo=252, metre=6, room_seconds=1.9, brightness=4200, harmony=[
        "Dm Dm G G F C Dm Am", "Dm Dm G G F C Am Dm", "F C G Dm F C G G", "F C G Am F G Asus4 Am",
        "Dm7 G/D Dm7 G/D Fmaj7 Em7 Fmaj7 Am", "Dm Dm G G F C Am Dm", "C G Dm Dm C G Am Asus4"])
    opening = "D5:2 E5 F5:2 A5 | A5:3 F5 E5 D5 | B4:2 D5 G5:2 A5 | B5:3 G5:2 - |"
    flute = song.part(play.flute, 0, pan=0.2, room=0.45)
    flute.melody(0, opening + "A5:2 G5 F5:2 A5 | G5:2 E5 C5:2 E5 | F5 E5 D5 A4:2 D5 | E5:5 -", force=0.9)
    flute.melody(8, "D5:2 E5 F5 G5 A5 | D6:3 A5:2 F5 | G5:2 A5 B5 A5 G5 | D5:5 - | F5 G5 A5 C6:2 A5 |"
                    "G5:2 E5 G5 E5 C5 | E5:2 A4 C5:2 E5 | D5:5 -")
    flute.melody(24, "C6:3 A5:3 | G5:2 E5 G5:3 | B5:3 G5 A5 B5 | A5:5 - | A5:2 C6 A5:2 F5 | G5:2 B5 G5:2 D5 | E5:6 |"
                     "C5:2 B4 A4:2 -")
    flute.melody(40, opening + "C6:2 A5 F5 G5 A5 | G5:2 E5 C5 D5 E5 | A5:2 E5 C5:2 E5 | D5:5 -")
    lute = song.part(play.lute, -1, pan=-0.25, room=0.45)
    lute.melody(16, "C5:2 A4 F4 A4 C5 | E5:2 C5 G4:3 | B4:2 G4 D4 G4 B4 | A4:6 | C5:2 A4 F4 A4 C5 | E5:2 G5 E5:2 C5 |"
                    "D5:2 B4 G4 A4 B4 | D5:6")
    lute.melody(48, "E5:3 C5:3 | D5:2 B4 G4:3 | A4:2 F4 D4 E4 F4 | A4:6 | G4:2 C5 E5:3 | D5:3 B4:3 | C5:2 B4 A4:3 |"
                    "E4:6")
    song.part(play.kalimba, -3, pan=0.35, room=0.7, echo=2).melody(
        32, "A5:3 F5:3 | B5:6 | C6:3 A5 G5 F5 | G5:6 | A5:3 E5:3 | G5:3 D5:3 | E5:2 F5 A5:3 | E5:6")
    marimba = song.part(play.marimba, -4, pan=-0.1, room=0.35, width=0.6)
    for bars in (range(0, 16), range(24, 32), range(40, 48)):
        marimba.figure(bars, "F3", "0 2 3 1 2 3 | 0:2 2 3 2 1")
    for bars in (range(16, 24), range(32, 40), range(48, 56)):
        marimba.figure(bars, "C3", "0:2 2 3:2 2 | 0:3 2:2 1", force=0.8)
    song.part(play.strings, -10, room=0.8, width=0.9).chords(range(24, 48), "A3")
    bass = song.part(play.bass, -6, room=0.1)
    drums = song.part(play.drum, -10, pan=0.1, room=0.25, width=0.3)
    shaker = song.part(play.shaker, -21, pan=-0.5, room=0.3)
    bass.figure(range(32, 40), "C2", "0:6")
    for bars in (range(0, 32), range(40, 56)):
        bass.figure(bars, "C2", "0:3 2:3 | 0:5 0")
        drums.rhythm(bars, "D2:2 A3 D3:2 A3 | D2:3 D3:2 - | D2:2 A3 D3:2 A3 | D2:2 D3 A3 A3 D3")
    for bars in (range(8, 32), range(40, 52)):
        shaker.rhythm(bars, "C4:2 D4 E4 F4 G4")
    return song


def crystal() -> Song:
    """Weightless, in F lydian: glass over a kalimba that counts three, three, two, with echoes and dripping water."""
    song = Song(tempo=105, metre=4, room_seconds=4.2, brightness=5200, harmony=[
        "F G/F F G/F Am7 Em7 Fmaj7 G", "F G/F F G/F Am7 Em7 Dm7 C", "Dm7 Am Em7 Am Dm7 C/E Fmaj7 Gsus4",
        "F G Am C/E F G Em7 Gsus2"])
    glass = song.part(play.glass, 0, pan=0.15, room=0.65, width=0.3)
    glass.melody(0, "C5:1.5 F5:1.5 A5 | B5:3 G5 | A5:1.5 G5:1.5 C5 | D5:4 | E5:1.5 A5:1.5 C6 | B5:2 G5 E5 |"
                    "A5:3 E5 | D5:4")
    glass.melody(8, "C5:1.5 F5:1.5 A5 | B5:1.5 D6:1.5 B5 | C6:1.5 A5:1.5 F5 | G5:4 | E6:1.5 C6:1.5 A5 |"
                    "B5:1.5 G5:1.5 D5 | F5:1.5 A5:1.5 D5 | E5:4")
    glass.melody(24, "A5:1.5 C6:1.5 A5 | B5:1.5 D6:1.5 G5 | E6:3 C6 | G5:4 | A5:1.5 F5:1.5 C5 | D5:1.5 G5:1.5 B5 |"
                     "G5:2 E5:2 | D5:4")
    flute = song.part(play.flute, -2, pan=-0.25, room=0.8)
    flute.melody(16, "A4:2 C5 D5 | E5:3.5 -:.5 | D5:1.5 B4:1.5 G4 | A4:3 - | F5:2 E5 D5 | E5:1.5 G5:1.5 C5 |"
                     "A4:2 C5 E5 | D5:3 -")
    flute.melody(24, "C5:4 | D5:2 B4:2 | C5:3 E5 | C5:3 -", force=0.55)
    kalimba = song.part(play.kalimba, -3, room=0.5, width=0.8, echo=0.75)
    for bars in (range(0, 16), range(24, 32)):
        kalimba.figure(bars, "E3", "0:.5 2:.5 4:.5 1:.5 3:.5 4:.5 2:.5 3:.5 | 0:.5 2:.5 3:.5 1:.5 2:.5 4:.5 3")
    kalimba.figure(range(16, 24), "C3", "0:1.5 2:1.5 4 | 0:1.5 4:1.5 3", force=0.9)
    halo = song.part(play.halo, -8, room=1, width=1)
    halo.chords(range(0, 16), "A3", force=0.7)
    halo.chords(range(16, 32), "G3")
    bass = song.part(play.bass, -6, room=0.1)
    bass.figure(range(0, 8), "C2", "0:4")
    bass.figure(range(8, 32), "C2", "0:1.5 0:2.5 | 0:3 0")
    song.part(play.drip, -16, room=1.2, width=1.6, echo=1.5).rhythm(
        range(32), "-:2.5 A6:1.5 | -:4 | - D6:3 | -:3.5 G6:.5 | -:4 | -:1.5 E6:.5 C6:2 | -:4")
    song.part(play.shaker, -23, pan=0.5).rhythm(range(8, 30), "-:.5 C4 D4 E4 F4:.5")
    return song


def ice() -> Song:
    """E minor with five beats to the bar, so that it always slips a little: celesta, vibes, thin strings and wind."""
    song = Song(tempo=126, metre=5, room_seconds=3.3, brightness=6000, harmony=[
        "Em Cmaj7 G D Am7 Em/G Cmaj7 Bm", "Em Cmaj7 G D Am7 C Bm7 Em", "C D Bm7 Em Am7 D G Bsus4",
        "Em Em/D Cmaj7 G/B Am7 Cmaj7 Dsus2 Bm7"])
    celesta = song.part(play.celesta, 0, pan=0.2, room=0.65, width=0.3, echo=1.5)
    celesta.melody(0, "B5:2 G5 E5:2 | G5:2 A5 B5:2 | D6:3 B5 G5 | A5:5 | C6:2 B5 A5:2 | B5:2 G5 E5:2 |"
                      "E5 G5 B5 G5:2 | F#5:5")
    celesta.melody(8, "B5 E6 B5 G5 E5 | G5:2 A5 B5 C6 | D6:2 G6 D6 B5 | A5:3 F#5:2 | E5 A5 C6 E6:2 | E6 D6 C6 G5:2 |"
                      "B5:2 A5 F#5:2 | E5:5")
    celesta.melody(24, "-:3 B5 G5 | E5:5 | -:3 G5 B5 | D6:5 | -:3 C6 A5 | G5:3 B5:2 | A5:3 E5:2 | F#5:5", force=0.8)
    flute = song.part(play.flute, -1, pan=-0.2, room=0.8)
    flute.melody(16, "E5:3 G5:2 | F#5:3 A5:2 | B5:3 F#5 D5 | E5:4 - | A5:2 G5 E5:2 | F#5:2 E5 D5 A5 | G5:3 D5:2 |"
                     "F#5:4 -")
    vibes = song.part(play.vibes, -4, pan=-0.15, width=0.7)
    vibes.figure(range(0, 16), "C3", "0 2 4 3 2 | 0 2 4:1.5 2:.5 4")
    vibes.figure(range(24, 32), "C3", "0 2 4:3 | 0:2 2 4:2")
    song.part(play.harp, -4, width=0.8).figure(
        range(16, 24), "G2", "0:.5 2:.5 3:.5 4:.5 5:.5 6:.5 5:.5 4:.5 3:.5 2:.5")
    strings = song.part(play.strings, -11, room=1.1, width=1)
    strings.chords(range(8, 16), "D4", force=0.7)
    strings.chords(range(16, 28), "B3")
    song.part(play.bass, -7, room=0.1).figure(range(32), "B1", "0:3 0:2 | 0:5")
    song.part(play.shaker, -22, pan=0.5, room=0.6).rhythm(range(4, 24), "- C4 D4:.5 E4:.5 - F4")
    song.part(play.wind, -19, room=0.8, width=1.2).rhythm(range(32), "E5:5 | B5:5 | -:5 | -:5 | G5:5 | -:5 | -:5")
    return song


def ember() -> Song:
    """The last descent, in D minor: drums and driving cellos under a horn call, with one breath before it returns."""
    song = Song(tempo=126, metre=4, room_seconds=2.3, brightness=3200, harmony=[
        "Dm Dm Bb C Dm Dm Gm Am", "Dm Dm Bb C F Gm Asus4 Dm", "Bb F C Dm Bb F Gm A", "Dm Am/C Bb Am Gm Dm/F Bb Asus4",
        "Dm F C Gm Bb C Asus4 Am"])
    horn = song.part(play.horn, 0, pan=-0.15, room=0.55)
    horn.melody(0, "D4:1.5 A4:2.5 | G4:.5 F4:.5 E4 F4 D4 | F4:1.5 Bb4:1.5 A4 | G4:3 - | D4:1.5 A4:1.5 C5 |"
                   "D5:2 A4 F4 | G4:1.5 Bb4:1.5 G4 | E4:3 -", force=0.9)
    horn.melody(8, "D4:1.5 A4:2.5 | G4:.5 F4:.5 G4 A4 D5 | D5:1.5 C5:.5 Bb4 F4 | G4:2 C5:1.5 -:.5 | C5:1.5 A4:1.5 F4 |"
                   "G4:1.5 Bb4:1.5 D5 | A4:2 E4:2 | D4:3 -")
    horn.melody(32, "A4:1.5 D5:2.5 | C5:.5 Bb4:.5 A4 C5 F5 | E5:1.5 C5:1.5 G4 | Bb4:3 - | F4:1.5 Bb4:1.5 D5 |"
                    "E5:1.5 C5:1.5 G4 | A4:4 | E4:2 -:2")
    reed = song.part(play.reed, -1, pan=0.25)
    reed.melody(16, "D5 F5:.5 D5:.5 Bb4 D5 | C5:1.5 A4:.5 C5:2 | E5 G5:.5 E5:.5 C5 E5 | F5:1.5 E5:.5 D5:1.5 -:.5 |"
                    "D5 F5 Bb5:2 | A5:1.5 G5:.5 F5 C5 | D5:1.5 G5:1.5 D5 | E5:2 C#5 -")
    lute = song.part(play.lute, -3, pan=0.35, room=0.6, width=0.3, echo=0.75)
    lute.melody(24, "D5:1.5 A5:2.5 | G5:.5 F5:.5 E5 C5:2 | D5:1.5 F5:2.5 | E5:4 | Bb4:1.5 D5:1.5 G5 | F5 E5 D5:2 |"
                    "D5:1.5 F5:1.5 D5 | E5:4", force=1.3)
    lute.figure(range(8, 16), "A3", "-:.5 2:.5 3:.5 -:.5 2:.5 3:.5 4:.5 3:.5", force=0.5)
    lute.figure(range(32, 40), "A3", "3:.5 2:.5 1:.5 3:.5 2:.5 1:.5 4:.5 2:.5", force=0.5)
    cello = song.part(play.cello, -4, pan=0.1, room=0.3, width=0.4)
    drums = song.part(play.drum, -6, room=0.35, width=0.3)
    for bars in (range(0, 24), range(32, 40)):
        cello.figure(bars, "G2", "0:.5 0:.5 2:.5 0:.5 0:.5 3:.5 2:.5 0:.5 | 0:.5 0:.5 2:.5 0:.5 0:.5 2:.5 1:.5 2:.5")
        drums.rhythm(bars, "D2:1.5 D2:1.5 A2 | D2:1.5 D2:.5 A2 D3:.5 A2:.5 | D2:1.5 D2:1.5 A2 |"
                           "D2 A2:.5 D2:.5 D3:.5 D3:.25 D3:.25 A2:.5 A2:.5")
    drums.rhythm(range(24, 31), "D2:4 | -:3 A2", force=0.7)
    drums.melody(31, "D2 D2 A2:.5 A2:.5 D3:.5 D3:.5", force=0.8)
    song.part(play.choir, -7, room=1, width=0.9).chords(range(16, 40), "A3")
    song.part(play.bass, -6, room=0.1).figure(range(40), "A1", "0:1.5 0:2.5")
    song.part(play.shaker, -20, pan=-0.5, room=0.3).rhythm(range(8, 24), "-:.5 C4 D4 E4:.5 F4:.5 G4:.5")
    return song


TUNES = {tune.__name__: tune for tune in (title, crypt, ruin, crystal, ice, ember)}
