from itertools import pairwise

import pytest

from tests.support.pythons import on_cpython, on_micropython, run_task
from triboom.play.search import finish
from triboom.play.zoo_boom.daily import daily_level
from triboom.play.zoo_boom.level import ZooLevel

FORTNIGHT = range(20280216, 20280230)


@pytest.fixture(scope="module")
def levels():
    return [ZooLevel(finish(daily_level(day))) for day in FORTNIGHT]


def test_every_day_is_won_by_its_own_solution(levels):
    for level in levels:
        assert level.is_won_by(level.solution)
        assert 0 < level.stars[0] < level.stars[1]


def test_each_day_differs_from_the_last(levels):
    assert len({level.id for level in levels}) == len(levels)
    for today, tomorrow in pairwise(levels):
        assert today.outline != tomorrow.outline
    assert len({tuple(level.goal_names) for level in levels}) >= 10


def test_both_pythons_make_the_same_puzzle_and_give_the_same_hint():
    here = on_cpython("zoo-boom", "jobs")
    with on_micropython("zoo-boom", "jobs") as there:
        for day in FORTNIGHT[:4]:
            data = run_task(there, {"do": "daily", "day": day})
            assert data == run_task(here, {"do": "daily", "day": day})
            opening = ZooLevel(data).start().dump()
            unsolved = data | {"solution": []}
            job = {"do": "hint", "level": unsolved, "position": opening, "known": []}
            assert run_task(there, job) == run_task(here, job)
