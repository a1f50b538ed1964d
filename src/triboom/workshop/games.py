"""The puzzles that have levels."""

from collections.abc import Callable
from typing import Any

from ..play import checks
from ..play.puzzle import Level
from ..play.triple_fruit.level import FruitLevel
from ..play.zoo_boom.level import ZooLevel

LEVEL_TYPES: dict[str, Callable[[dict[str, Any]], Level]] = {
    ZooLevel.game: ZooLevel,
    FruitLevel.game: FruitLevel,
}


def read_level(data: dict[str, Any]) -> Level:
    return LEVEL_TYPES[checks.name(data.get("game"), "game", list(LEVEL_TYPES))](data)
