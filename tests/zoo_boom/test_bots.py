import pytest

from tests.support.levels import campaign
from triboom.play.rng import seeded
from triboom.play.zoo_boom.level import ZooLevel
from triboom.workshop.runs import grade, run_bot
from triboom.workshop.zoo_boom import KIT

BOTS = pytest.mark.parametrize("bot", [KIT.careful, KIT.careless], ids=["careful", "careless"])


@BOTS
def test_a_bot_knows_neither_the_refill_nor_the_moves_left(bot):
    level = campaign("zoo-boom")[29]
    position = level.start()
    for turn, move in enumerate(level.solution):
        twin = ZooLevel(level.data).restore(position.dump() | {"rng": 99, "moves_left": 500})
        assert bot(twin, seeded(turn)) == bot(position, seeded(turn))
        position = position.play(move)[0]


@BOTS
def test_runs_differ_from_each_other_and_each_repeats(bot):
    level = campaign("zoo-boom")[39]
    runs = [run_bot(level, bot, run) for run in range(10)]
    assert len({str(run.line) for run in runs}) >= 8
    assert run_bot(campaign("zoo-boom")[39], bot, 3) == runs[3]


def test_the_careful_bot_never_overlooks_a_winning_tap():
    level = ZooLevel(
        {"game": "zoo-boom", "moves": 1, "board": "EEEEE\nDDFPP", "goals": {"parrot": 2}}
    )
    graded = grade(level, 50)
    assert graded.careful == 1
    assert 0 < graded.careless < 0.6


def test_the_careful_bot_thinks_through_the_end_of_a_board():
    level = ZooLevel(
        {"game": "zoo-boom", "refill": False, "board": "PPEDDEEFFEP", "goals": {"board": True}}
    )
    graded = grade(level, 50)
    assert graded.careful == 1
    assert graded.careless < 0.5
