"""The generator, and the campaign that it helped to make."""

from itertools import pairwise

import pytest

from triboom.play.playthrough import Playthrough
from triboom.play.zoo_boom.pieces import LOOKS
from triboom.workshop.curve import CAMPAIGN_LENGTH, target_win_rate
from triboom.workshop.files import CAMPAIGNS, level_files, load_level
from triboom.workshop.runs import grade
from triboom.workshop.zoo_boom import KIT
from triboom.workshop.zoo_boom.generator import TAUGHT_AT
from triboom.workshop.zoo_boom.tuning import tuned

LEVELS = [load_level(path) for path in level_files([CAMPAIGNS / "zoo-boom"])]


def pieces_of(level):
    looks = [LOOKS[level.start().grid[cell]] for cell in level.shape.cells]
    return {look.partition("-")[0] for look in looks} | set(level.power_ups)


@pytest.mark.parametrize("number", [96, 148])
def test_the_generator_remakes_a_campaign_level_that_grades_as_intended(number):
    shipped, made = LEVELS[number - 1], KIT.generate(0, number)
    assert made.data | {"id": shipped.id} == shipped.data
    graded = grade(made)
    assert graded.careful == pytest.approx(target_win_rate(number), abs=0.05)
    assert graded.careless <= graded.careful / 2


def test_an_early_level_from_another_seed_is_winnable_with_no_later_piece():
    level = KIT.generate(5, 4)
    assert level.digest not in [shipped.digest for shipped in LEVELS]
    assert level.is_won_by(level.solution)
    assert not pieces_of(level) & set(TAUGHT_AT)


@pytest.mark.parametrize("count", [4, 2000], ids=["too easy", "too hard"])
def test_a_draft_that_no_move_limit_suits_is_turned_down(count):
    draft = {"game": "zoo-boom", "board": "???????\n" * 8, "goals": {"any": count}}
    assert tuned(draft, 50) is None


def test_every_solution_earns_three_stars():
    for level in LEVELS:
        playthrough = Playthrough(level)
        for move in level.solution:
            playthrough.play(move)
        assert playthrough.stars == 3, level.id


def test_the_campaign_is_whole_and_varied():
    assert [level.id for level in LEVELS] == [f"zoo-{n + 1:03}" for n in range(CAMPAIGN_LENGTH)]
    assert len({level.start().grid for level in LEVELS}) == CAMPAIGN_LENGTH
    assert len({tuple(level.outline) for level in LEVELS}) >= 20
    assert 17 <= sum("board" in level.goal_names for level in LEVELS) <= 21
    assert {level.shape.cols for level in LEVELS} == {7, 8}
    for level, following in pairwise(LEVELS):
        assert level.outline != following.outline, level.id
        assert level.goal_names != following.goal_names, level.id


@pytest.mark.parametrize("piece", ["tiger", "chameleon", "crate", "cage", "coconut"])
def test_each_piece_first_appears_in_the_level_that_teaches_it(piece):
    first = next(level for level in LEVELS if piece in pieces_of(level))
    assert first is LEVELS[TAUGHT_AT[piece] - 1]
    assert piece in first.tip
