"""The day's level: a few deals are tried on the careful bot, and the most middling is kept."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..rng import seeded
from .bots import careful, star_scores
from .heaping import capacity, dealt_level, heap_up
from .level import FruitLevel
from .pieces import FRUIT_NAMES
from .shapes import SHAPE_NAMES

if TYPE_CHECKING:
    from ..checks import Data
    from ..rng import Rng
    from ..search import Search

_COLUMNS, _ROWS = 5, 7
_OBSTACLES = ("##", "#12", "#23", "1122", "L", "L2#")
_DEALS, _RUNS, _WINS_WANTED = 5, 10, 7


def daily_level(day: int) -> Search[Data]:
    """`day` is yyyymmdd."""
    rng = seeded(day)
    shape = SHAPE_NAMES[day * 8 % len(SHAPE_NAMES)]
    fruit = min(78 + 3 * rng.below(9), capacity(shape, _COLUMNS, _ROWS))
    obstacles = rng.choice(_OBSTACLES)
    kinds = 11 if "L" in obstacles else 12
    tried: list[tuple[int, int, FruitLevel, list[int]]] = []
    while len(tried) < _DEALS:
        pile = heap_up(shape, _COLUMNS, _ROWS, fruit, obstacles, rng)
        yield
        level = _deal(day, pile, kinds, rng)
        yield
        if level is None:
            continue
        scores = yield from _winning_scores(level, rng)
        miss = len(scores) - _WINS_WANTED
        if scores:
            tried.append((abs(miss), len(tried), level, scores))
        if abs(miss) <= 1:
            break
        kinds = min(kinds + 1, len(FRUIT_NAMES)) if miss > 0 else kinds - 1
    _, _, level, scores = min(tried)
    return level.written_out(star_scores(scores))


def _deal(day: int, pile: str, kinds: int, rng: Rng) -> FruitLevel | None:
    names = list(FRUIT_NAMES)
    rng.shuffle(names)
    given: Data = {"game": FruitLevel.game, "id": f"fruit-daily-{day}", "seed": day, "pile": pile}
    given.update({"kinds": names[:kinds], "tangle": 6})
    return dealt_level(given)


def _winning_scores(level: FruitLevel, rng: Rng) -> Search[list[int]]:
    scores = []
    for _ in range(_RUNS):
        position = level.start()
        while position.status == "playing":
            position = position.play(careful(position, rng))[0]
            if position.table.fruit_left % 16 == 0:
                yield
        if position.status == "won":
            scores.append(position.score)
    return scores
