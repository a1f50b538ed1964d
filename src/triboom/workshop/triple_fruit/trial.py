"""Tries a deal on the bots, giving up as soon as it is clearly too easy or too hard."""

from dataclasses import dataclass
from math import sqrt

from ...play.triple_fruit.bots import careful, careless, star_scores
from ...play.triple_fruit.level import FruitLevel
from ..runs import USUAL_RUNS, run_bot

_CHECKPOINTS = (6, 12, 20, 32, 50, 80, 120, 160)
_CARELESS_RUNS = 40


@dataclass(frozen=True)
class Trial:
    miss: float  # the careful bot's win rate less the target
    level: FruitLevel | None  # with its stars, if it is close enough


def try_out(level: FruitLevel, target: float, tolerance: float) -> Trial:
    """Uses the runs that grading uses, so a level that passes will be graded the same."""
    scores = []
    for runs in range(1, USUAL_RUNS + 1):
        run = run_bot(level, careful, runs - 1)
        if run.won:
            scores.append(run.score)
        miss = len(scores) / runs - target
        doubt = 1.2 * sqrt(target * (1 - target) * (1 / runs - 1 / USUAL_RUNS))
        if runs in _CHECKPOINTS and abs(miss) > tolerance + doubt:
            return Trial(miss, None)
    if abs(miss) > tolerance:
        return Trial(miss, None)
    return Trial(miss, FruitLevel(level.written_out(star_scores(scores))))


def rewards_care(level: FruitLevel, target: float) -> bool:
    """Whether the careless bot is well short of half the careful one's wins."""
    wins = sum(run_bot(level, careless, run).won for run in range(_CARELESS_RUNS))
    return wins <= _CARELESS_RUNS * target / 4
