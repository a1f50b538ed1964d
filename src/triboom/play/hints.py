"""Asks the worker for the next move of a winning line, and remembers the line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .text import puzzles as text

if TYPE_CHECKING:
    from .bridge import Task
    from .checks import Data
    from .puzzle import Level, Move, Position

_ADVICE = {"win": "", "unknown": text.NO_WIN_FOUND, "lost": text.PROVEN_LOST}


class Hints:
    def __init__(self) -> None:
        self._position: Position | None = None
        self._finding: Data = {}
        self._known: list[list[object]] = []  # the last winning line, and where it starts

    def move_in(self, position: Position) -> Move | None:
        line = self._finding["line"] if position is self._position else []
        return line[0] if line else None

    def doubt(self, position: Position) -> str:
        """What to say for as long as the hint is a move that may not win."""
        return _ADVICE[self._finding["verdict"]] if position is self._position else ""

    def ask(self, level: Level, position: Position) -> Task[str]:
        """Gives what the player should be told besides the move."""
        if position is not self._position:
            here = position.dump()
            job = {"do": "hint", "level": level.data, "position": here, "known": self._known}
            finding = yield {"do": "think", "job": job}
            if finding is None:
                return text.NO_HINT
            self._position, self._finding = position, finding
            if finding["verdict"] == "win":
                self._known = [[here, finding["line"]]]
        return self.doubt(position)
