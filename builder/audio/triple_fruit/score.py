"""A lightly swung two-step in G major, in three parts of eight bars.

Pizzicato strings play the tune (A), the marimba takes it over while they answer (A), and the
synth sings the bridge (B).
"""

from builder.audio.instruments import bell, marimba, pizzicato, soft_synth, upright_bass
from builder.audio.notation import accompany, from_bar, melody
from builder.audio.percussion import kick, shaker, snap
from builder.audio.sequencer import Part, Score

CHORDS_A = "G | Em | Am | D  | G  | E7 | Am D | G  |"
CHORDS_B = "C | Cm | G  | E7 | A7 | A7 | Am7  | D7 |"
CHART = CHORDS_A * 2 + CHORDS_B

TUNE = """
    B4  D5  G5! .   G5  .   F#5? G5 | B5! .   G5  .   E5  .   .   .   |
    A4  C5  E5! .   E5  .   D5? E5  | A5! .   F#5 .   D5  .   .   .   |
    B4  D5  G5! .   G5  .   F#5? G5 | B5! .   G#5 .   E5  .   D5  .   |
    C5  E5  A5! G5  F#5 .   A5  .   | G5! .   D5  .   G4! .   .   .   |
"""
STRING_ANSWERS = """
    G4  .   B4  .   D5  .   B4  .   | G4  .   B4  .   .   E5  D5  B4  |
    C5  .   A4  .   C5  .   A4  .   | F#4 .   A4  .   .   D5  C5  A4  |
    G4  .   B4  .   D5  .   B4  .   | G#4 .   B4  .   G#4 .   B4  .   |
    A4  .   C5  .   D5  .   F#5 .   | B4  .   .   .   .   B4  C5  D5  |
"""
BRIDGE = """
    E5! -   -   G5  -   -   E5  G5  | Eb5! -  -   G5  -   -   .   .   |
    D5! -   -   G5  -   -   A5  B5  | G#5! -  -   E5  -   -   .   .   |
    C#5 -   E5  -   A5! -   G5  E5  | G5! -   -   E5  -   -   .   .   |
    C5  -   E5  -   G5! -   E5  C5  | D5! -   -   -   -   .   .   .   |
"""
MARIMBA_ANSWERS = """
    .                               | .   .   .   .   .   C6  G5  Eb5 |
    .                               | .   .   .   .   .   B5  G#5 E5  |
    .                               | .   .   .   .   .   C#6 A5  G5  |
    .                               | .   .   A5  F#5 D5  .   C5  A4  |
"""
TWINKLES = ". | . . . B6? | . | . . . A6? | . | . | . | . . . . . D6? G6 . |"

SCORE = Score(
    bpm=120,
    swing=0.6,
    chart=CHART,
    parts=[
        Part(pizzicato, melody(TUNE), level=-1, pan=-0.1, room=0.35),
        Part(marimba, from_bar(9, melody(TUNE + MARIMBA_ANSWERS)), level=-0.5, pan=0.15),
        Part(pizzicato, from_bar(9, melody(STRING_ANSWERS)), level=-6, pan=-0.35, room=0.35),
        Part(soft_synth, from_bar(17, melody(BRIDGE)), level=0, room=0.3),
        Part(bell, melody(TWINKLES), level=-10, pan=0.4, room=0.4),
        Part(marimba, accompany(CHORDS_A, ". . * . . . * *?"), level=-7, pan=0.3),
        Part(soft_synth, from_bar(9, accompany(CHORDS_A, ". . * . . . * .")), level=-9, pan=0.3),
        Part(pizzicato, from_bar(17, accompany(CHORDS_B, ". . * *? . . * .")), level=-7, pan=-0.3),
        Part(
            upright_bass,
            accompany(CHART, "1! - . . 5 - . . | 1! - . . 5 . 3 ."),
            level=-4,
            room=0.05,
        ),
        Part(kick, melody("D2! D2 |" * 24), level=-13, room=0),
        Part(snap, melody((". x . x! |" * 7 + ". . x . . x? x! x |") * 3), level=-17, pan=-0.2),
        Part(shaker, melody("x . x! x? x . x! x? |" * 24), level=-19, pan=0.2),
    ],
)
