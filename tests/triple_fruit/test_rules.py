import pytest

from triboom.play.errors import IllegalMoveError
from triboom.play.search import finish
from triboom.play.triple_fruit.rotating import rotation

from .piles import SEVEN_KINDS, after, plate


def free(position):
    return sorted(position.table.free)


def test_a_fruit_is_free_once_nothing_overlaps_it():
    pile = "OOOP P.P."
    assert free(after(pile)) == [4, 5]
    assert free(after(pile, 4)) == [0, 1, 5]


def test_a_fruit_lands_beside_its_kind_and_three_vanish():
    assert plate(after(SEVEN_KINDS, 0, 1, 2, 7)) == "OOPB"
    position = after(SEVEN_KINDS, 0, 1, 2, 7, 14)
    assert (plate(position), position.score) == ("PB", 100)


def test_a_triple_within_three_taps_of_the_last_scores_more():
    assert after(SEVEN_KINDS, 0, 7, 14, 1, 8, 15).score == 100 + 150
    assert after(SEVEN_KINDS, 0, 7, 14, 2, 1, 8, 15).score == 100 + 100
    in_turn = [column + 7 * row for column in range(7) for row in range(3)]
    assert after(SEVEN_KINDS, *in_turn).score == 100 + 150 + 200 + 250 + 3 * 300


def test_a_seventh_piece_loses_unless_it_completes_a_triple():
    six = (0, 7, 1, 2, 3, 4)
    assert after(SEVEN_KINDS, *six, 5).status == "lost"
    assert after(SEVEN_KINDS, *six, 14).status == "playing"


def test_rocks_and_boots_left_over_do_not_prevent_a_win():
    assert after("OOO#L3", 0, 1, 2).status == "won"


def test_a_cracked_rock_counts_triples():
    pile = "OOOPPPKKK .......2."
    assert after(pile, 0, 1, 2).table.cracks == [(9, 1)]
    assert free(after("OOOPPPKKK .......1.", 0, 1, 2)) == [3, 4, 5, 6, 7, 8]


def test_the_triple_that_uncovers_a_rock_does_not_count():
    assert after("OOPPPKKK ......1. ......O.", 0, 1, 9).table.cracks == [(8, 1)]


def test_with_no_fruit_free_rocks_crumble_from_the_top_until_one_is():
    position = after("O.OO.PP.P ..3..3.3.", 0)
    assert (free(position), position.table.cracks) == ([5], [(6, 3), (7, 3)])


def test_boots_never_match_and_roll_throws_one_away():
    assert plate(after("LLLOOO", 0, 1, 2)) == "LLL"
    position = after("LLLOOO", 0, 1, ["roll", 0])
    assert (plate(position), free(position)) == ("L", [2, 3, 4, 5])


def test_roll_rescues_a_full_plate():
    position = after(SEVEN_KINDS, *range(7), ["roll", 3])
    assert (position.status, plate(position), position.rolls) == ("playing", "OPBRCS", 1)
    assert 3 in free(position)


def test_a_rolled_fruit_covers_nothing():
    pile = "OOOP P.P."
    assert free(after(pile, 4, ["roll", 4])) == [0, 1, 4, 5]
    assert after(pile, 4, ["roll", 4], 0, 4, 5, 3, 1, 2).status == "won"


def test_rotate_finds_nothing_for_six_different_fruit():
    assert finish(rotation(after(SEVEN_KINDS, *range(6)))) is None


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([0], "not free"),
        ([4], "not free"),
        ([5, 5], "not in the pile"),
        ([-1], "not in the pile"),
        ([True], "a move is"),
        ([["roll"]], "a move is"),
        ([["roll", 5]], "Roll needs"),
        ([5, ["roll", 5], 5, ["roll", 5]], "Roll needs"),
        ([["rotate", "OOOOOO", [5, 6, 0, 1, 2, 3]]], "the very fruit"),
        ([["rotate", "OOOPPP", [0, 1, 2, 3, 5, 6]]], "line that wins"),
        ([["rotate", "OOOPPP", [5, 6, 0, 1, 2, 3]]] * 2, "Rotate needs"),
        ([5, 6, 0, 1, 2, 3, 4], "already won"),
    ],
)
def test_illegal_moves_name_their_cause(moves, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        after("OOOP# P.P..", *moves, rolls=1, rotates=1)
