from itertools import pairwise

import pytest

from tests.support.pythons import on_cpython, on_micropython, run_task
from triboom.play.search import finish
from triboom.play.triple_fruit.bots import careful, careless, star_scores
from triboom.play.triple_fruit.daily import daily_level
from triboom.play.triple_fruit.level import FruitLevel
from triboom.play.triple_fruit.pieces import FRUIT
from triboom.play.triple_fruit.view import Viewer
from triboom.workshop.curve import target_win_rate
from triboom.workshop.runs import USUAL_RUNS, grade, run_bot
from triboom.workshop.triple_fruit import KIT
from triboom.workshop.triple_fruit.stars import eased

from .piles import campaign


def kinds_in(level):
    return set(level.start().table.kinds)


def test_every_level_is_won_by_its_line_of_taps():
    assert [level.id for level in campaign()] == [f"fruit-{n:03}" for n in range(1, 151)]
    for level in campaign():
        assert level.start().table.wins_by(level.solution), level.id
        assert 0 < len(level.tip) <= 70


def test_pieces_are_introduced_in_order():
    def first(letters):
        return next(n for n, level in enumerate(campaign(), 1) if kinds_in(level) & set(letters))

    assert (first(b"#"), first(b"123"), first(b"L"), first(FRUIT[4:])) == (3, 5, 11, 4)
    arrivals = [first([kind]) for kind in FRUIT]
    assert arrivals == sorted(arrivals)


def test_fruit_is_50_pixels_wide_on_a_phone():
    for level in campaign():
        left, bottom, right, top = Viewer(level).board(level.start(), "")["bounds"]
        assert min(370 / (right - left), 470 / (top - bottom)) >= 0.5, level.id


def test_random_tapping_usually_loses_from_level_five():
    def at_random(position, rng):
        return rng.choice(position.table.free)

    for level in campaign()[4:12]:
        assert sum(run_bot(level, at_random, run).won for run in range(50)) < 15


def winning_scores(level, bot):
    runs = [run_bot(level, bot, run) for run in range(USUAL_RUNS)]
    return [run.score for run in runs if run.won]


@pytest.mark.parametrize("number", [1, 2, 9, 30, 31])
def test_star_scores_follow_from_the_careful_bots_runs(number):
    level = campaign()[number - 1]
    measured = star_scores(winning_scores(level, careful))
    assert level.stars == eased(measured, level.start().table.fruit_left // 3, number)
    assert (level.stars == measured) == (number > 30)


def test_most_careless_wins_earn_two_stars_on_the_first_levels():
    for level in campaign()[:6]:
        scores = winning_scores(level, careless)
        assert sum(score >= level.stars[0] for score in scores) > 0.6 * len(scores), level.id


def test_the_generator_made_the_campaign_and_follows_the_curve():
    level = KIT.generate(0, 45)
    assert level.digest == campaign()[44].digest
    measured = grade(level)
    assert measured.careful == pytest.approx(target_win_rate(45), abs=0.08)
    assert measured.careless <= measured.careful / 2


def test_daily_levels_are_winnable_and_differ_from_day_to_day():
    levels = [FruitLevel(finish(daily_level(day))) for day in range(20280226, 20280230)]
    assert all(level.is_won_by(level.solution) for level in levels)
    assert all(one.heap.sites != other.heap.sites for one, other in pairwise(levels))


def test_the_worker_answers_alike_on_both_pythons():
    level = FruitLevel(campaign()[99].data | {"solution": []})
    jobs = [{"do": "daily", "day": day} for day in (20270101, 20301231)]
    jobs.append({"do": "hint", "level": level.data, "position": level.start().dump(), "known": []})
    with on_micropython("triple-fruit", "jobs") as worker:
        for job in jobs:
            assert run_task(worker, job) == run_task(on_cpython("triple-fruit", "jobs"), job)
