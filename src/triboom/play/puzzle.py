"""What a puzzle's rules must offer to be played, saved, shared and solved by shared code."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from . import checks
from .errors import BadDataError, IllegalMoveError

if TYPE_CHECKING:
    from typing import Any, Self

    from .checks import Data
    from .messages import Status

    Move = Any  # JSON, so that a move is played in the very form in which it is saved
    Event = tuple[Any, ...]  # a name, then its details

LEVEL_FORMAT = 1
SHARED_KEYS = ("game", "format", "id", "tip", "seed", "stars", "solution")
LONGEST_SOLUTION = 1000
LARGEST_SEED = (1 << 53) - 1  # JavaScript rounds larger numbers


class Position:
    """One moment of play. It never changes: a move gives a new one."""

    score: int
    status: Status
    most_stars = 3

    def play(self, move: Move) -> tuple[Self, list[Event]]:
        """The position after `move`, and what happened. Raises IllegalMoveError."""
        raise NotImplementedError

    def dump(self) -> Data:
        """JSON that `Level.restore` reads."""
        raise NotImplementedError


class Level:
    """A checked level. `data` is its clean JSON form, which reads back as the same level."""

    game: str
    rules_version: int  # rises whenever the same moves would give another position

    def __init__(self, given: Data, own: Data, usual_stars: list[int]) -> None:
        """Reads the shared keys of `given`. `own` holds the game's own keys, already clean."""
        checks.name(given.get("game"), "game", (self.game,))
        if "format" in given:
            checks.version(given, "format", LEVEL_FORMAT)
        self.seed = checks.whole(given.get("seed", 0), "seed", 0, LARGEST_SEED)
        self.tip = checks.string(given.get("tip", ""), "tip", 160).strip()
        self.stars = _star_scores(given.get("stars", usual_stars))
        self.solution = _solution(given.get("solution", []))
        # Only what changes play goes into the digest.
        self.digest = f"{crc32(_canonical([own, self.seed]).encode()):08x}"
        self.id = _level_id(given.get("id", "level-" + self.digest))
        self.data: Data = {
            "game": self.game,
            "format": LEVEL_FORMAT,
            "id": self.id,
            "tip": self.tip,
            "seed": self.seed,
        }
        self.data.update(own)
        self.data.update({"stars": self.stars, "solution": self.solution})

    def start(self) -> Position:
        raise NotImplementedError

    def restore(self, dump: Data) -> Position:
        """The position that `Position.dump` wrote. Raises BadDataError."""
        raise NotImplementedError

    def is_won_by(self, line: list[Move]) -> bool:
        position = self.start()
        try:
            for move in line:
                position = position.play(move)[0]
        except IllegalMoveError:
            return False
        return position.status == "won"


def _star_scores(value: object) -> list[int]:
    two, three = (checks.whole(score, "stars") for score in checks.items(value, "stars", 2, 2))
    if two > three:
        raise BadDataError("stars", "must give the two-star score, then a higher three-star score")
    return [two, three]


def _solution(value: object) -> list[Move]:
    line = checks.items(value, "solution", LONGEST_SOLUTION)
    for move in line:
        for number in move if isinstance(move, list) else [move]:
            checks.whole(number, "solution")
    return line


def _level_id(value: object) -> str:
    level_id = checks.string(value, "id", 64)
    plain = all(c < "\x80" and (c.isalpha() or c.isdigit() or c in "-_.") for c in level_id)
    if not level_id or not plain:
        raise BadDataError("id", "must be made of the letters a to z, digits, '-', '_' and '.'")
    return level_id


def _canonical(value: object) -> str:
    """Text that does not depend on the order of a table's keys."""
    if isinstance(value, dict):
        return _canonical([[key, value[key]] for key in sorted(value)])
    if isinstance(value, list):
        return "[" + ",".join([_canonical(item) for item in value]) + "]"
    return str(value)
