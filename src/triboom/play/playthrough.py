"""One attempt at a level: its moves, undo and saved form, the same for every puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import checks
from .errors import BadDataError, IllegalMoveError

if TYPE_CHECKING:
    from collections.abc import Callable

    from .checks import Data
    from .puzzle import Event, Level, Move, Position

SAVE_FORMAT = 1
UNDO_DEPTH = 500  # bounds a save's size, and the time to replay it, in a game with no move limit


class Playthrough:
    def __init__(self, level: Level, start: Position | None = None) -> None:
        """`start` is where undo stops, when that is not the level's opening."""
        self.level = level
        self.moves: list[Move] = []
        self.assisted = False
        self.from_opening = start is None
        self._positions = [level.start() if start is None else start]

    @property
    def position(self) -> Position:
        return self._positions[-1]

    @property
    def most_stars(self) -> int:
        return min(self.position.most_stars, 2 if self.assisted else 3)

    @property
    def stars(self) -> int:
        if self.position.status != "won":
            return 0
        reached = sum(1 for score in self.level.stars if self.position.score >= score)
        return min(1 + reached, self.most_stars)

    @property
    def is_untouched(self) -> bool:
        return self.from_opening and not self.moves and not self.assisted

    @property
    def can_undo(self) -> bool:
        return bool(self.moves) and self.position.status != "won"

    def play(self, move: Move) -> list[Event]:
        position, events = self.position.play(move)
        self._positions.append(position)
        self.moves.append(move)
        if len(self.moves) > UNDO_DEPTH:
            del self._positions[0], self.moves[0]
            self.from_opening = False
        return events

    def undo(self) -> None:
        if not self.can_undo:
            raise IllegalMoveError("there is no move to undo")
        self._positions.pop()
        self.moves.pop()
        self.assisted = True

    def dump(self) -> Data:
        return {
            "format": SAVE_FORMAT,
            "rules": self.level.rules_version,
            "level": self.level.data,
            "start": None if self.from_opening else self._positions[0].dump(),
            "moves": self.moves,
            "position": self.position.dump(),
            "assisted": self.assisted,
        }


def load_playthrough(save: Data, read_level: Callable[[Data], Level]) -> Playthrough:
    """Checks a save whole, by replaying it. Raises BadDataError."""
    checks.version(save, "format", SAVE_FORMAT)
    level = read_level(checks.table(save.get("level"), "level"))
    position = checks.table(save.get("position"), "position")
    if checks.version(save, "rules", level.rules_version) < level.rules_version:
        # Its moves would not replay under today's rules, but its position still stands.
        playthrough = Playthrough(level, level.restore(position))
    else:
        playthrough = _replay(level, save)
        if playthrough.position.dump() != position:
            raise BadDataError("position", "is not where the moves lead")
    playthrough.assisted = checks.flag(save.get("assisted"), "assisted")
    return playthrough


def _replay(level: Level, save: Data) -> Playthrough:
    start = save.get("start")
    playthrough = Playthrough(
        level, None if start is None else level.restore(checks.table(start, "start"))
    )
    try:
        for move in checks.items(save.get("moves"), "moves", UNDO_DEPTH):
            playthrough.play(move)
    except IllegalMoveError as error:
        raise BadDataError("moves", str(error)) from None
    return playthrough
