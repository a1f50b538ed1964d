"""The searches that every puzzle's worker runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .errors import IllegalMoveError

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .checks import Data
    from .puzzle import Level, Move, Position
    from .search import Finding, Search


def shared_job(
    job: Data,
    read_level: Callable[[Data], Level],
    hint: Callable[[Any], Search[Finding]],
    daily_level: Callable[[int], Search[Data]],
) -> Search[object]:
    if job["do"] == "daily":
        return (yield from daily_level(job["day"]))
    level = read_level(job["level"])
    position = level.restore(job["position"])
    # A player who is still on a known winning line stays on it, which needs no search.
    known = [(level.restore(start), line) for start, line in job["known"]]
    for start, line in known + [(level.start(), level.solution)]:
        rest = yield from _rest_of_line(start, line, position)
        if rest:
            return {"verdict": "win", "line": rest}
    finding = yield from hint(position)
    return {"verdict": finding.verdict, "line": finding.line}


def _rest_of_line(start: Position, line: list[Move], wanted: Position) -> Search[list[Move]]:
    """What is left of `line` once it reaches `wanted`, if it does so and goes on to win."""
    position, target, rest = start, wanted.dump(), None
    for index, move in enumerate(line):
        if rest is None and position.score > wanted.score:
            break
        if rest is None and position.score == wanted.score and position.dump() == target:
            rest = line[index:]
        try:
            position = position.play(move)[0]
        except IllegalMoveError:  # a designer's or a link's line is not yet proven
            return []
        yield
    return rest if rest and position.status == "won" else []
