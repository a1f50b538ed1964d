"""Proves that levels can be won."""

import time
from dataclasses import dataclass
from typing import Any, Literal

from ..play.puzzle import Level
from .kit import kit_for

USUAL_SECONDS = 10.0


@dataclass(frozen=True)
class Proof:
    """`unknown` only means that time ran out. `unwinnable` means that every line was tried."""

    verdict: Literal["winnable", "unknown", "unwinnable"]
    moves: list[Any]

    @property
    def solved(self) -> bool:
        return self.verdict == "winnable"


def solve(level: Level, seconds: float = USUAL_SECONDS) -> Proof:
    """The level's own solution if that wins, or else one searched for up to `seconds`."""
    if level.is_won_by(level.solution):
        return Proof("winnable", level.solution)
    deadline = time.monotonic() + seconds
    search = kit_for(level.game).solve(level.start())
    try:
        while time.monotonic() < deadline:
            next(search)
    except StopIteration as finished:
        finding = finished.value
        # The rules check the search: a line counts only once it has been played.
        if level.is_won_by(finding.line):
            return Proof("winnable", finding.line)
        if finding.verdict == "lost":
            return Proof("unwinnable", [])
    return Proof("unknown", [])
