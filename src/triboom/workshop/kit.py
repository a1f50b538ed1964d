"""What a puzzle gives the workshop. Each has a package here whose `KIT` is one of these."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from ..play.puzzle import Level
from ..play.rng import Rng
from ..play.search import Finding
from .curve import CAMPAIGN_LENGTH
from .games import LEVEL_TYPES

# Picks a move from what a player could see of the position.
Bot = Callable[[Any, Rng], Any]


@dataclass(frozen=True)
class Kit:
    careless: Bot
    careful: Bot
    bots_version: int  # rises when a bot plays differently, so that kept grades are dropped
    # Searches from a position, ever wider, until it has a win or proves that there is none.
    solve: Callable[[Any], Generator[None, None, Finding]]
    # From a seed and a campaign position, a proven level about as hard as belongs there.
    generate: Callable[[int, int], Level]


def kit_for(game: str) -> Kit:
    kit: Kit = import_module(f"{__package__}.{game.replace('-', '_')}").KIT
    return kit


def generate(game: str, seed: int, difficulty: int = 30) -> Level:
    """A proven level, about as hard as the campaign's level number `difficulty`."""
    if game not in LEVEL_TYPES:
        raise ValueError(f"game must be one of {', '.join(LEVEL_TYPES)}")
    if difficulty < 1:
        raise ValueError("difficulty must be at least 1")
    laps = max(0, difficulty - CAMPAIGN_LENGTH + 19) // 20
    # Past the campaign's end, its last twenty places come round again with other seeds.
    return kit_for(game).generate(seed + 7919 * laps, difficulty - 20 * laps)
