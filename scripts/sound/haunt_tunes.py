"""Haunt's tune. Like the others, its key holds C, D, E, G and A."""

import instruments as play
from score import Song


def manor() -> Song:
    """A shuffle on tiptoe in G dorian, whose quavers go by as fast as a player eats dots.

    The harpsichord creeps in, an organ wakes, the bassoon tries the tune for itself, a music box plays to the clock,
    and the bones dance. Nothing slides or wails, since that is how a ghost is known.
    """
    song = Song(tempo=330, metre=12, room_seconds=2.3, brightness=3800, harmony=[
        "Gm Gm C7 Gm Gm Bb A7 D7", "Gm Gm C7 Gm Bb C7 D7 Gm", "Bbmaj7 Am7 Gm7 C7 Fmaj7 Bbmaj7 Asus4 A7",
        "Dm Dm G7 Dm Dm F A7 D7", "Gm Gm/F C/E Gm/D Bbmaj7 Am7 Gm Dsus4", "Gm C7 Gm C7 Bb F A7 D7",
        "Gm Gm C7 Gm Bb C7 D7 Gm", "Bb C Dm Gm Bb C Dsus4 D7"])
    tiptoe = "D5 - C#5 D5 - G4 -:2 Bb4 A4 - G4 |"
    question = (tiptoe + "E5:2 D5 -:3 Bb4 A4 G4 D4 -:2 | E4 - G4 Bb4 - D5 C5:2 Bb4 G4 - E4 | G4:2 A4 Bb4 - G4 -:6 |"
                + tiptoe + "F5:2 D5 -:3 F5 E5 D5 Bb4 -:2 | C#5 - E5 G5 - E5 C#5:2 Bb4 A4 - G4 |"
                "F#4:2 A4 D5 -:2 D4 -:5")
    answer = (tiptoe + "G5:2 D5 -:3 Bb5 A5 G5 D5 -:2 | E5 - G5 Bb5 - A5 G5:2 E5 C5 - E5 | D5:2 C#5 D5 - Bb4 -:6 |"
              "F5 - E5 F5 - Bb4 -:2 D5 C5 - Bb4 | G5 - F#5 G5 - C5 -:2 E5 D5 - C5 |"
              "A5:2 F#5 D5 - C5 A4:2 Bb4 A4 - F#4 | G4:3 -:3 G5 -:5")
    harpsichord = song.part(play.harpsichord, -1, pan=0.2, room=0.45, width=0.3)
    harpsichord.melody(0, question, force=0.9)
    harpsichord.melody(8, answer)
    harpsichord.melody(48, answer)
    harpsichord.figure(range(16, 24), "F3", "0 1 2 3 2 1 4:2 2 3:3 | 0 2 3 4 3 2 1:2 2 0:3", force=0.4)
    harpsichord.figure(range(56, 64), "F3", "-:6 3 2 1 0:3 | -:6 1 2 3 4:3", force=0.55)
    organ = song.part(play.organ, -3, pan=-0.15, room=0.9)
    organ.melody(16, "D5:6 F5:3 A5:3 | G5:5 E5 C5:6 | Bb4:3 D5:3 F5:3 E5:2 D5 | E5:9 -:3 | A4:6 C5:3 E5:3 |"
                     "D5:5 F5 A5:6 | E5:6 D5:6 | C#5:6 A4:3 -:3")
    organ.melody(56, "F4:6 D4:3 F4:3 | G4:6 E4:6 | A4:5 G4 F4:3 A4:3 | Bb4:6 G4:3 -:3 | D5:6 Bb4:6 | C5:5 D5 E5:6 |"
                     "D5:9 A4:3 | F#4:6 -:6", force=0.75)
    bassoon = song.part(play.bassoon, -2, pan=-0.25, room=0.35)
    for bar in (3, 11, 51):
        bassoon.melody(bar, "-:6 D3 - C#3 D3 - G2", force=0.85)
    bassoon.melody(24, "A3 - G#3 A3 - D3 -:2 F3 E3 - D3 | C4:2 A3 -:3 F3 E3 D3 A2 -:2 |"
                       "B2 - D3 F3 - A3 G3:2 F3 D3 - B2 | D3:2 E3 F3 - D3 -:6 | A3 - G#3 A3 - D4 -:2 C4 A3 - F3 |"
                       "C4:2 A3 -:3 F3 G3 A3 C4 -:2 | C#4 - A3 E3 - G3 Bb3:2 A3 G3 - E3 | F#3:2 A3 D3 -:2 D3 -:5")
    bassoon.melody(52, "D3:5 - F3:5 - | E3:5 - G3:5 - | F#3:5 - D3:2 - C3:2 - | Bb2:3 -:3 G2 -:5", force=0.7)
    box = song.part(play.celesta, -4, pan=0.3, room=0.9, width=0.4, echo=3)
    box.melody(27, "-:6 A5 - G#5 A5 - D6", force=0.6)
    box.melody(32, "D6:3 C#6:2 D6 G5:6 | Bb5:3 A5:2 G5 D5:6 | E5:3 G5:3 C6:3 E6:3 | D6:9 -:3 |"
                   "F6:3 E6:2 F6 A5:6 | E6:3 C6:2 A5 G5:6 | Bb5:3 D6:3 A5:3 G5:3 | A5:9 -:3")
    bones = song.part(play.xylophone, -2, pan=-0.1, room=0.4, width=0.6)
    rattle = "G5 G5 G5 Bb5 - G5 D5 - F5 G5 -:2 |"
    bones.melody(40, rattle + "E5 G5 Bb5 D6 - C6 Bb5 - G5 E5 -:2 |" + rattle + "C6 Bb5 G5 E5 - G5 C5 -:5 |"
                 "D6 D6 D6 F6 - D6 Bb5 - C6 D6 -:2 | C6 A5 F5 A5 - C6 E6 - C6 A5 -:2 |"
                 "A5 Bb5 A5 G5 - E5 C#5 - E5 G5 - Bb5 | A5 - F#5 D5 E5 F#5 A5 - C6 D6 -:2")
    bones.melody(15, "-:7 D5 E5 G5 A5 C6", force=0.7)
    bones.melody(48, answer, octave=1, force=0.35)

    bass = song.part(play.bass, -4, room=0.1)
    creep = "0:2 -:4 2:2 -:4 | 0:2 -:4 2:2 - 1 - 2"
    walk = "0:2 - 1:2 - 2:2 - 1:2 2 | 0:2 - 2:2 - 3:2 2 1:2 -"
    pizzicato = song.part(play.lute, -9, pan=0.4, room=0.4, width=0.3)
    for bars, steps in ((range(0, 8), creep), (range(8, 24), walk), (range(24, 32), creep), (range(40, 56), walk),
                        (range(56, 64), creep)):
        bass.figure(bars, "D2", steps)
    bass.figure(range(32, 40), "D2", "0:12", force=0.8)
    for bars in (range(0, 16), range(24, 32), range(40, 56)):
        for step in (1, 2):
            pizzicato.figure(bars, "F3", f"-:3 {step} -:5 {step} -:2 | -:3 {step} -:4 {step} {step} -:2")
    song.part(play.harp, -7, pan=-0.3, room=0.7, width=0.4).figure(range(32, 40), "D3", "0:3 2:3 3:3 2:3")
    choir = song.part(play.choir, -11, room=1.1, width=0.9)
    choir.chords(range(16, 24), "G3", force=0.7)
    choir.chords(range(32, 40), "G3")
    choir.chords(range(52, 62), "G3", force=0.8)
    drum = song.part(play.drum, -11, room=0.25)
    brushes = song.part(play.shaker, -21, pan=0.5, room=0.25)
    for bars in (range(8, 32), range(40, 60)):
        drum.rhythm(bars, "G1:6 D2:6 | G1:5 G1 D2:6")
    for bars in (range(0, 32), range(40, 64)):
        brushes.rhythm(bars, "C4:3 D4:2 E4 F4:3 G4:2 D4")
    song.part(play.woodblock, -16, pan=-0.5, room=0.6).rhythm(range(30, 48), "D5:3 G4:3 D5:3 G4:3")
    toll = song.part(play.bell, -12, pan=-0.4, room=1.2)
    for bar, note in ((0, "G3"), (24, "D4"), (32, "G3"), (38, "G3"), (48, "G3")):
        toll.melody(bar, f"{note}:12")
    return song


TUNES = {"manor": manor}
