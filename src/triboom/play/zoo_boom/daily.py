"""The daily puzzle. Its move limit comes from wins that were just played, so it is winnable."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import BadDataError
from ..rng import seeded
from .drafts import BOARD_THEMES, THEMES, completed, draft
from .judge import Judge, pick
from .level import ZooLevel
from .outlines import OUTLINES
from .pieces import POWER_UP_NAMES

if TYPE_CHECKING:
    from ..checks import Data
    from ..puzzle import Move
    from ..rng import Rng
    from ..search import Search
    from .drafts import Win

_LENGTH = 16
_FEWEST_MOVES, _MOST_MOVES = 9, 26
_WINS = 7
_THEMED_DRAFTS = 3
_PLAIN_THEME = "any animal"  # seldom fails, which keeps the wait short


def daily_level(day: int) -> Search[Data]:
    """The level for a day, written as the number yyyymmdd."""
    rng, drafts = seeded(day), 0
    themes = THEMES + BOARD_THEMES[:1]
    theme, outline = themes[day % len(themes)], OUTLINES[day % len(OUTLINES)]
    while True:
        drafts += 1
        if drafts > _THEMED_DRAFTS:
            theme = _PLAIN_THEME
        data = draft(rng, theme, outline, POWER_UP_NAMES, _LENGTH)
        wins = yield from _wins(data, rng)
        if wins:
            data["id"] = f"zoo-daily-{day}"
            lengths = sorted([len(line) for _, line in wins])
            return completed(data, lengths[-3] + 1 if data["refill"] else None, wins)


def _wins(data: Data, rng: Rng) -> Search[list[Win]]:
    """A few careful wins, or none if the draft proves too easy or too hard."""
    try:
        level = ZooLevel(data)
    except BadDataError:
        return []
    judge, losses = Judge(level), 0
    wins: list[Win] = []
    while len(wins) < _WINS:
        position = level.start()
        line: list[Move] = []
        while position.status == "playing" and len(line) < _MOST_MOVES:
            line.append(list(level.shape.place(pick(judge.options(position), rng))))
            position = position.play(line[-1])[0]
            yield
        if position.status == "won":
            wins.append((position.score, line))
        else:
            losses += 1
        if losses > len(wins) or len(line) < _FEWEST_MOVES:
            return []
    return wins
