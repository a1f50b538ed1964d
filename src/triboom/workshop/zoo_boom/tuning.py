"""Gives a draft its move limit, stars and solution from the bots' runs, or turns it down.

The bots never look at the moves left, so one set of long runs shows the win rate at every limit.
"""

from typing import Any

from ...play.zoo_boom.drafts import completed
from ...play.zoo_boom.level import ZooLevel
from ...play.zoo_boom.position import SPARE_MOVE_POINTS
from ..curve import target_win_rate
from ..runs import USUAL_RUNS, run_bot
from .bots import careful, careless

FEWEST_MOVES, MOST_MOVES = 12, 30
SKILL_MATTERS_AFTER = 20
# After so many runs the win rate must be so near its target: most drafts fail early and cheaply.
_STAGES = ((8, 0.3), (24, 0.16), (70, 0.1), (USUAL_RUNS, 0.05))


def tuned(draft: dict[str, Any], number: int) -> ZooLevel | None:
    """The draft made as hard as level `number` should be. One without refill gets no limit."""
    limits: list[int | None] = [None]
    if draft.get("refill", True):
        limits = list(range(MOST_MOVES, 0, -1))  # of two that do as well, the kinder comes first
    trial, target = ZooLevel(draft | {"moves": limits[0]}), target_win_rate(number)
    wins: list[tuple[int, list[Any]]] = []
    played = 0
    for runs, tolerance in _STAGES:
        wins += careful_wins(trial, range(played, runs))
        played = runs
        rates = {
            limit: sum(limit is None or len(line) <= limit for _, line in wins) / runs
            for limit in limits
        }
        moves = min(limits, key=lambda limit: abs(rates[limit] - target))
        if abs(rates[moves] - target) > tolerance or (moves is not None and moves < FEWEST_MOVES):
            return None
    level = ZooLevel(completed(draft, moves, wins))
    if number > SKILL_MATTERS_AFTER:
        lucky = sum(run_bot(level, careless, run).won for run in range(USUAL_RUNS))
        if lucky / USUAL_RUNS > rates[moves] / 2:
            return None
    return level


def careful_wins(level: ZooLevel, runs: range) -> list[tuple[int, list[Any]]]:
    """The score, without the spare moves' points, and the line of each run that wins."""
    wins = []
    for index in runs:
        run = run_bot(level, careful, index)
        if run.won:
            spare = 0 if level.moves is None else level.moves - len(run.line)
            wins.append((run.score - SPARE_MOVE_POINTS * spare, run.line))
    return wins
