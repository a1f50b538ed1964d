"""Lets bots play a level many times. Runs vary the bot's choices, never the level's seed."""

from dataclasses import dataclass
from statistics import median

from ..play.puzzle import LONGEST_SOLUTION, Level
from ..play.rng import seeded
from .kit import Bot, kit_for

USUAL_RUNS = 200


@dataclass(frozen=True)
class Run:
    won: bool
    score: int
    line: list[object]


@dataclass(frozen=True)
class Grade:
    """Win rates are from 0 to 1. The rest describes the careful bot's wins, or is 0 without any."""

    runs: int
    careful: float
    careless: float
    median_moves: int
    median_score: int


def run_bot(level: Level, bot: Bot, run: int) -> Run:
    rng, position = seeded(run), level.start()
    line: list[object] = []
    while position.status == "playing" and len(line) < LONGEST_SOLUTION:
        line.append(bot(position, rng))
        position = position.play(line[-1])[0]
    return Run(position.status == "won", position.score, line)


def grade(level: Level, runs: int = USUAL_RUNS) -> Grade:
    """How the careful and the careless bot do on a level. The same every time."""
    if runs < 1:
        raise ValueError("runs must be at least 1")
    kit = kit_for(level.game)
    wins = [run for index in range(runs) if (run := run_bot(level, kit.careful, index)).won]
    return Grade(
        runs=runs,
        careful=len(wins) / runs,
        careless=sum(run_bot(level, kit.careless, index).won for index in range(runs)) / runs,
        median_moves=int(median([len(run.line) for run in wins] or [0])),
        median_score=int(median([run.score for run in wins] or [0])),
    )
