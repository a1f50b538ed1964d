"""A calypso in F major, in three parts of eight bars.

The marimba plays the tune (A), plays it again in thirds under the flute's answers (A), and then
accompanies the flute's own song (B).
"""

from builder.audio.instruments import flute, marimba, upright_bass
from builder.audio.notation import accompany, from_bar, melody
from builder.audio.percussion import conga, kick, shaker, wood_block
from builder.audio.sequencer import Part, Score

CHORDS_A = "F  | Bb | C  | F  | F  | Bb | F C | F  |"
CHORDS_B = "Bb | C  | Am | Dm | Gm | Am | Bb  | C7 |"

TUNE = """
    C5! .   A4  C5  .   F5  .   A5! | .   G5  F5  .   D5! .   .   .   |
    C5! .   G4  C5  .   E5  .   G5! | .   G5  A5  .   F5! .   .   .   |
    C5! .   A4  C5  .   F5  .   A5! | .   Bb5 A5  G5  F5! .   D5  .   |
    C5  F5  .   A5! G5  .   E5  .   | F5! .   C5  F5! .   .   .   .   |
"""
SECOND_VOICE = """
    A4  .   F4  A4  .   C5  .   F5  | .   D5  D5  .   Bb4 .   .   .   |
    G4  .   E4  G4  .   C5  .   E5  | .   E5  F5  .   C5  .   .   .   |
    A4  .   F4  A4  .   C5  .   F5  | .   D5  F5  D5  D5  .   Bb4 .   |
    A4  C5  .   F5  E5  .   C5  .   | A4  .   A4  C5  .   .   .   .   |
"""
FLUTE_ANSWERS = """
    .                               | .   .   .   .   .   F5  G5  Bb5 |
    G5  -   -   -   .   .   .   .   | .   .   .   .   .   A5  C6  D6  |
    C6  -   -   -   -   -   .   .   | .                               |
    .                               | .   .   .   .   .   F5  A5  C6  |
"""
FLUTE_SONG = """
    D6! -   -   Bb5 -   -   F5  -   | G5  -   -   E5  -   -   G5  A5  |
    C6! -   -   A5  -   -   E5  -   | F5  -   -   D5  -   -   .   .   |
    Bb5 -   -   A5  G5  -   D5  -   | A5  -   -   G5  E5  -   C5  -   |
    D5  -   F5  -   Bb5 -   -   A5  | G5! -   -   -   -   .   .   .   |
"""
MARIMBA_RIPPLE = """
    Bb4 D5? F5? Bb4 D5? F5? D5  .   | G4  C5? E5? G4  C5? E5? C5  .   |
    A4  C5? E5? A4  C5? E5? C5  .   | A4  D5? F5? A4  .   A5  F5  D5  |
    G4  Bb4? D5? G4 Bb4? D5? Bb4 .  | A4  C5? E5? A4  C5? E5? A4  .   |
    F4  Bb4? D5? F4 Bb4? D5? F5 .   | E5  .   C5  .   Bb4! A4 G4! Bb4 |
"""

CONGA_GROOVE = "A3? . A3? . D4 . . A3? . . A3? . F4! . D4 . |"
CONGA_FILL = "A3? . A3? . D4 . . . F4! F4 . F4 D4! . A3! . |"
CONGAS = CONGA_GROOVE * 7 + CONGA_FILL
CLAVE = "C6! . . C6 . . C6 . | . . F5 . F5! . . . |"
SHAKER_LAZY = "x? x x? x! x? x x? x! |"
SHAKER_BUSY = "x . x! x? x . x! x? x . x! x? x x? x! x? |"

SCORE = Score(
    bpm=108,
    chart=CHORDS_A * 2 + CHORDS_B,
    parts=[
        Part(marimba, melody(TUNE * 2), level=0, pan=-0.1),
        Part(marimba, from_bar(9, melody(SECOND_VOICE)), level=-7, pan=0.3),
        Part(marimba, from_bar(17, melody(MARIMBA_RIPPLE)), level=-6, pan=-0.3),
        Part(flute, from_bar(9, melody(FLUTE_ANSWERS + FLUTE_SONG)), level=0, pan=0.15, room=0.35),
        Part(
            marimba,
            accompany(CHORDS_A * 2, ". *? * . . *? * .")
            + from_bar(17, accompany(CHORDS_B, "* . . *? . . *? .")),
            level=-7,
            pan=0.25,
        ),
        Part(
            upright_bass,
            accompany(CHORDS_A * 2 + CHORDS_B, "1! - . 3 - . 5 - | 1! - . 5 - . 1 3?"),
            level=-4,
            room=0.05,
        ),
        Part(conga, melody(CONGAS * 3), level=-10, pan=-0.35, room=0.2),
        Part(kick, melody("C2! C2 |" * 24), level=-13, room=0),
        Part(wood_block, from_bar(9, melody(CLAVE * 8)), level=-17, pan=0.45),
        Part(shaker, melody(SHAKER_LAZY * 8 + SHAKER_BUSY * 8 + SHAKER_LAZY * 8), level=-18),
    ],
)
