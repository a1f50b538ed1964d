import pytest

from builder.audio.notation import accompany, from_bar, melody


def timing(notes):
    return [(note.beat, note.beats, note.pitch) for note in notes]


def test_steps_share_their_bar_and_holds_cross_bar_lines():
    notes = melody("C4 . Bb4+F#5 - | - . . A4 . . . . |")
    assert timing(notes) == [(0, 1, 60), (2, 2.5, 70), (2, 2.5, 78), (5.5, 0.5, 69)]


def test_accents_are_stronger_and_ghost_notes_weaker():
    accent, plain, ghost = melody("x! x x?")
    assert accent.force > plain.force > ghost.force


def test_an_accompaniment_follows_a_chord_change_inside_a_bar():
    notes = from_bar(2, accompany("Am C", "1 . * 5"))
    assert timing(notes) == [(4, 1, 45), (6, 1, 60), (6, 1, 64), (6, 1, 67), (7, 1, 43)]


def test_mistakes_are_named():
    with pytest.raises(ValueError, match="'H4' is not a note"):
        melody("C4 H4")
    with pytest.raises(ValueError, match="'Csus' is not a chord"):
        accompany("Csus", "*")
