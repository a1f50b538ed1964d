"""Two players who see only what a person sees. Neither looks at the moves left."""

from functools import lru_cache

from ...play.rng import Rng
from ...play.search import finish
from ...play.zoo_boom.judge import WON, Judge, pick
from ...play.zoo_boom.level import ZooLevel
from ...play.zoo_boom.position import ZooPosition
from ...play.zoo_boom.search import solve

BOTS_VERSION = 1
_ENDGAME_TILES = 16
_ENDGAME_POSITIONS = 60


def careless(position: ZooPosition, rng: Rng) -> list[int]:
    """Taps any group or power-up."""
    return list(position.level.shape.place(rng.choice(position.taps())))


def careful(position: ZooPosition, rng: Rng) -> list[int]:
    """Looks one move ahead, and thinks through the last few tiles of a board to be cleared."""
    options = _options(position.level, position.grid, tuple(position.goals))
    return list(position.level.shape.place(pick(options, rng)))


_judge = lru_cache(maxsize=4)(Judge)


@lru_cache(maxsize=4096)  # runs of one level pass through the same boards
def _options(level: ZooLevel, grid: bytes, goals: tuple[int, ...]) -> list[tuple[int, int, bytes]]:
    """It is never given the generator's state, so it cannot know what will drop in."""
    seen = ZooPosition(level, grid, 1, list(goals), None)
    if "board" in level.goal_names and goals[-1] <= _ENDGAME_TILES:
        finding = finish(solve(seen, _ENDGAME_POSITIONS))
        if finding.verdict == "win":
            return [(WON, level.shape.cell(*finding.line[0]), grid)]
    return _judge(level).options(seen)
