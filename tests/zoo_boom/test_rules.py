import pytest

from tests.support.levels import still_zoo, zoo
from triboom.play.errors import IllegalMoveError

ALL = ["skunk", "tiger", "chameleon"]


def after(level, *moves):
    position = level.start()
    for move in moves:
        position = position.play(move)[0]
    return position


def picture(position):
    return " ".join(str(position).split())


def cleared(level, col, row):
    """The board just after a tap, before anything falls."""
    return " ".join(level.shape.write(level.start().clear(level.shape.cell(col, row)).grid))


def test_a_group_joins_by_sides_and_not_by_corners():
    assert cleared(zoo("PPE EPE PEP"), 0, 0) == "__E E_E PEP"


@pytest.mark.parametrize(("size", "points"), [(2, 20), (3, 60), (5, 200), (16, 2400)])
def test_n_tiles_score_ten_n_times_n_less_one(size, points):
    assert after(zoo("P" * size), [0, 0]).score == points


@pytest.mark.parametrize(
    "move", [[2, 0], [0, 1], [3, 0], [-1, 0], [0], [0.0, 0], [True, 0], "relax", None, {}]
)
def test_a_single_tile_a_hole_or_nonsense_is_no_move(move):
    with pytest.raises(IllegalMoveError):
        zoo("PPE .DF").start().play(move)


def test_tiles_fall_past_a_hole_and_new_ones_come_from_the_top():
    rows = picture(after(zoo("DE .E PE PF", animals=["frog", "lion"]), [0, 3])).split()
    assert [row[0] for row in rows][1::2] == [".", "D"]
    assert {rows[0][0], rows[2][0]} <= set("FL")
    assert [row[1] for row in rows] == list("EEEF")


def test_an_empty_column_closes_to_the_left():
    assert picture(after(still_zoo("EPDF EPDD"), [1, 0])) == "EDF_ EDD_"


def test_four_tiles_leave_nothing_and_five_leave_a_skunk_at_the_centre():
    assert cleared(zoo("PPPPE"), 0, 0) == "____E"
    assert cleared(zoo("PPPPP"), 0, 0) == "__S__"
    assert cleared(zoo("PPPPP", power_ups=[]), 0, 0) == "_____"


def test_the_skunk_takes_a_cleared_cell_when_the_centre_is_not_one():
    assert cleared(zoo("PPP PEP PPP"), 0, 0) == "___ _E_ _S_"


def test_a_skunk_clears_three_by_three_costs_a_move_and_counts_for_missions():
    level = zoo("PEPE ESEP PEPE EPEP", moves=5, goals={"parrot": 10, "any": 20})
    assert cleared(level, 1, 1) == "___E ___P ___E EPEP"
    position = after(level, [1, 1])
    assert (position.goals, position.moves_left) == ([6, 12], 4)


def test_a_skunk_in_a_blast_goes_off_too():
    assert cleared(zoo("SEPEP ESEPE PESEP EPEPE PEPEP"), 0, 0) == "___EP ____E ____P E___E PEPEP"


def test_a_power_up_is_a_move_and_must_go_for_a_cleared_board():
    position = after(still_zoo("PPPPP"), [0, 0])
    assert (picture(position), position.status, position.goals) == ("S____", "playing", [1])
    assert position.play([0, 0])[0].status == "won"


def test_being_stuck_with_tiles_left_loses_and_cannot_be_relaxed():
    position = after(still_zoo("PPE", moves=1), [0, 0])
    assert (position.status, position.can_relax) == ("lost", False)


def test_a_win_on_the_last_move_is_a_win():
    assert after(zoo("PPE", moves=1, goals={"parrot": 2}), [0, 0]).status == "won"


def test_running_out_of_moves_loses_and_relaxed_lifts_the_limit_for_one_star():
    level = zoo("PPEE", moves=1, goals={"elephant": 2})
    assert after(level, [0, 0]).status == "lost"
    relaxed = after(level, [0, 0], "relax", [3, 0])
    assert (relaxed.status, relaxed.moves_left, relaxed.most_stars) == ("won", None, 1)


def test_spare_moves_score_250_each():
    position = after(zoo("PPE DFL", moves=4, goals={"parrot": 2}), [0, 0])
    assert (position.score, position.moves_left) == (20 + 3 * 250, 0)


def test_a_board_with_no_move_is_shuffled_and_keeps_its_animals():
    position = zoo("PEP EPE").start()
    assert position.taps()
    assert sorted(picture(position).replace(" ", "")) == sorted("PPPEEE")


def test_a_board_that_no_shuffle_can_help_is_recoloured():
    assert zoo("PEDFL").start().taps()


def test_animals_that_crates_keep_apart_get_a_skunk():
    assert "S" in picture(zoo("P3E3D").start())


def test_seven_leave_a_tiger_beside_the_skunk_that_pounces_across_the_shorter_side():
    assert cleared(zoo("PPPPPPP", power_ups=ALL), 0, 0) == "__VS___"
    assert cleared(zoo("P P P P P P P", power_ups=ALL), 0, 0) == "_ _ _ S H _ _"


def test_nine_leave_a_chameleon_in_place_of_the_tiger():
    assert cleared(zoo("EEEEEEEEE", power_ups=ALL), 0, 0) == "___6S____"
    assert cleared(zoo("EEEEEEEEE", power_ups=["skunk", "tiger"]), 0, 0) == "___VS____"


@pytest.mark.parametrize(
    ("middle", "left"),
    [
        ("PEHEP", "PEPEP EPEPE _____ EPEPE PEPEP"),
        ("PEVEP", "PE_EP EP_PE PE_EP EP_PE PE_EP"),
        ("PEHHP", "PE_EP EP_PE _____ EP_PE PE_EP"),
        ("PEHSP", "P___P _____ _____ _____ P___P"),
        ("PVHSP", "PE_EP EP___ _____ EP___ PE_EP"),  # the tiger joins, the skunk is caught
        ("PEMMP", "_____ _____ _____ _____ _____"),
    ],
)
def test_tigers_and_their_combinations(middle, left):
    assert cleared(zoo(f"PEPEP EPEPE {middle} EPEPE PEPEP"), 2, 2) == left


def chameleon_of_parrots(rows):
    level = zoo(rows)
    dump = level.start().dump()
    return level, level.restore(dump | {"board": rows.replace("M", "5").split()})


@pytest.mark.parametrize(
    ("rows", "left"),
    [
        ("MEDEDE EDEDEP DEDEDE", "_EDEDE EDEDE_ DEDEDE"),
        ("MSDEDE EDEDEP DEDEDE", "__DE__ EDED__ DEDE__"),
        ("MHDEDE EDEDEP DEDEDE", "__DEDE ______ DEDEDE"),
    ],
)
def test_a_chameleon_clears_its_animal_or_turns_it_into_its_partner(rows, left):
    level, position = chameleon_of_parrots(rows)
    assert " ".join(level.shape.write(position.clear(level.shape.cell(0, 0)).grid)) == left


def test_a_crate_takes_one_hit_a_move_and_tiles_fall_past_it():
    level = zoo("DEL 2PL PPL", goals={"crate": 1})
    assert cleared(level, 1, 1) == "DEL 1_L __L"
    position = after(level, [1, 1])
    assert (picture(position)[4], picture(position)[8], position.goals) == ("1", "D", [1])
    assert after(zoo("1PP", goals={"crate": 1}), [1, 0]).status == "won"


def test_a_blast_scores_thirty_for_each_animal_crate_and_cage_that_it_hits():
    assert after(zoo("1S2 PEP EPE", goals={"crate": 2}), [1, 0]).score == 5 * 30


def test_a_caged_animal_neither_matches_nor_falls_until_it_is_freed():
    level = zoo("#E DE PP", goals={"cage": 1, "any": 99})
    cage = picture(level.start())[0]
    assert cage.islower()
    assert picture(after(level, [0, 2]))[0] == cage
    assert cleared(level, 1, 0) == f"{cage.upper()}_ D_ PP"
    assert after(level, [1, 0]).goals == [0, 97]


def test_a_coconut_survives_a_blast_and_is_collected_in_its_columns_lowest_cell():
    level = zoo("CE SD .F", goals={"coconut": 1})
    assert cleared(level, 0, 1) == "C_ __ ._"
    assert after(level, [0, 1]).status == "won"
