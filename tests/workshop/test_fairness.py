"""The campaigns against their recorded grades. docs/levels.md says how to renew those."""

from itertools import pairwise
from pathlib import Path
from statistics import fmean

import pytest

from tests.support.levels import PUZZLES, campaign
from triboom.workshop.grades import grade_key, kept_grades
from triboom.workshop.runs import USUAL_RUNS, grade

RECORDED = kept_grades(Path(__file__).parent.parent / "fixtures/grades.jsonl")
pytestmark = pytest.mark.parametrize("game", PUZZLES)


def grades_of(game):
    """A KeyError here means that a level, the rules or a bot changed since it was graded."""
    return [RECORDED[grade_key(level, USUAL_RUNS)] for level in campaign(game)]


def test_the_record_is_what_the_bots_do_today(game):
    for index in (6, 57, 133):
        assert grade(campaign(game)[index]) == grades_of(game)[index]


def test_the_careful_bot_starts_easy_and_falls_in_waves_to_about_half(game):
    rates = [one.careful for one in grades_of(game)]
    assert min(rates[:10]) >= 0.9
    assert min(rates) >= 0.25
    assert 0.4 <= min(rates[-10:]) <= max(rates[-10:]) <= 0.62
    thirds = [fmean(rates[first : first + 50]) for first in (0, 50, 100)]
    assert thirds == sorted(thirds, reverse=True)
    breathers = sum(after - before > 0.08 for before, after in pairwise(rates))
    assert breathers >= 15


def test_after_level_20_the_careless_bot_wins_at_most_half_as_often(game):
    assert all(one.careless <= one.careful / 2 for one in grades_of(game)[20:])
