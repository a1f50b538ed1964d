"""Draws a level from a theme. A draft has no move limit, stars or solution until it is played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..text.zoo_tips import TIPS
from .level import ZooLevel
from .pieces import ANIMAL_NAMES, ANIMALS
from .position import SPARE_MOVE_POINTS

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..checks import Data
    from ..puzzle import Move
    from ..rng import Rng

    Win = tuple[int, list[Move]]  # a score without the spare moves' points, and its line

# A theme lists missions, then extras: a painted "pattern", a "gift" of power-ups, or a "fence" of
# crates that is only in the way. Each differs from the next two in what it leads with.
THEMES = (
    "animal animal pattern",
    "crate",
    "coconut animal",
    "any gift",
    "cage",
    "animal fence",
    "coconut",
    "crate animal",
    "any animal pattern",
    "cage crate",
    "animal animal animal",
    "coconut fence gift",
    "crate any",
    "cage animal pattern",
    "animal gift",
    "coconut cage",
    "any fence",
    "crate pattern gift",
    "cage animal animal",
)
BOARD_THEMES = ("board", "board pattern", "board gift")

# These take a cell's distance from the middle column, its row, and the last row.
_LAYOUTS: tuple[Callable[[int, int, int], bool], ...] = (
    lambda out, row, last: row == last // 2 + 1,  # a shelf
    lambda out, row, last: row in (2, last - 2),  # two shelves
    lambda out, row, last: out == 2 and 1 < row < last,  # pillars
    lambda out, row, last: out == 0 and 1 < row < last,  # a spine
    lambda out, row, last: out < 2 and abs(2 * row - last) < 4,  # a block
    lambda out, row, last: out + abs(2 * row - last) // 2 == 2,  # a diamond
    lambda out, row, last: row + out in (last - 2, last - 1),  # a valley
    lambda out, row, last: row - out == 3,  # a roof
    lambda out, row, last: out == abs(2 * row - last) // 2,  # a saltire
    lambda out, row, last: (out + row) % 2 == 0 and 3 < row < last,  # a chessboard
    lambda out, row, last: out % 2 == 0 and row % 3 == 1,  # dots
    lambda out, row, last: row >= last - 1 and out < 3,  # a floor
)
_PATTERNS: tuple[Callable[[int, int, int], int], ...] = (
    lambda out, row, last: (row + out) // 2,  # chevrons
    lambda out, row, last: (row - out + 4) // 2,
    lambda out, row, last: (out + abs(2 * row - last) // 2) // 2,  # diamonds
    lambda out, row, last: row // 2 + 2 * ((out + 1) // 2),  # bricks
    lambda out, row, last: out + 2 * (row // 3),  # reeds
    lambda out, row, last: row + 2 * (out // 2),  # a weave
)
_GIFTS = {"skunk": "S", "tiger": "V", "chameleon": "M"}


class _Canvas:
    def __init__(self, outline: list[str]) -> None:
        self.rows = [list(row) for row in outline]
        self.last = len(outline) - 1

    def free(self) -> list[tuple[int, int, int]]:
        """The column, the distance from the middle column and the row of each undrawn cell."""
        return [
            (col, abs(2 * col + 1 - len(letters)) // 2, row)
            for row, letters in enumerate(self.rows)
            for col, letter in enumerate(letters)
            if letter == "?"
        ]

    def lay(self, rng: Rng, letters: str) -> int:
        """Draws obstacles, with `letters` running from the middle outward. Gives how many."""
        layout, count = rng.choice(_LAYOUTS), 0
        for col, out, row in self.free():
            if layout(out, row, self.last):
                self.rows[row][col] = letters[out * len(letters) // 4]
                count += 1
        return count

    def hang(self, rng: Rng) -> int:
        """Puts coconuts near the top of the inner columns. Gives how many."""
        outs, depth, hung = rng.choice(((0,), (1,), (2,), (0, 2), (0, 1))), rng.below(3), []
        for col, out, row in self.free():
            if out in outs and depth <= row < self.last - 3 and col not in hung:
                self.rows[row][col] = "C"
                hung.append(col)
        return len(hung)

    def give(self, rng: Rng, letter: str) -> None:
        place = 1 + rng.below(2), rng.choice((2, 3, self.last - 2))
        for col, out, row in self.free():
            if (out, row) == place:
                self.rows[row][col] = letter

    def paint(self, rng: Rng, animals: list[str]) -> None:
        """One stripe in each round of colours is left to chance, so the pattern gives out."""
        pattern = rng.choice(_PATTERNS)
        letters = [chr(ANIMALS[ANIMAL_NAMES.index(name)]) for name in animals] + ["?"]
        rng.shuffle(letters)
        for col, out, row in self.free():
            self.rows[row][col] = letters[pattern(out, row, self.last) % len(letters)]


def draft(rng: Rng, theme: str, outline: list[str], power_ups: Sequence[str], length: int) -> Data:
    """A level meant to take about `length` moves, or no goals if the theme misses the outline."""
    parts = theme.split()
    animals = list(ANIMAL_NAMES)
    rng.shuffle(animals)
    if "board" in parts:
        outline = ["?" * (7 + rng.below(2))] * (8 + rng.below(2))
        animals, power_ups = animals[: 3 + rng.below(3)], power_ups[: rng.below(4)]
    elif rng.below(2):
        animals.pop()
    canvas = _Canvas(outline)
    goals = _counted_goals(parts, animals, length)
    if "coconut" in parts:
        goals["coconut"] = canvas.hang(rng)
    if "crate" in parts:
        goals["crate"] = canvas.lay(rng, rng.choice(("1", "2", "21", "321", "32", "3")))
    if "cage" in parts:
        goals["cage"] = canvas.lay(rng, "#")
    if "fence" in parts:
        canvas.lay(rng, rng.choice(("1", "2", "12")))
    if "gift" in parts:
        canvas.give(rng, _GIFTS[rng.choice(power_ups or ["skunk"])])
    if "pattern" in parts:
        canvas.paint(rng, animals)
    return {
        "game": ZooLevel.game,
        "tip": rng.choice(TIPS[parts[0]]),
        "seed": rng.below(1_000_000),
        "refill": "board" not in parts,
        "power_ups": list(power_ups),
        "animals": animals,
        "board": "\n".join(["".join(row) for row in canvas.rows]),
        "goals": goals if all(goals.values()) else {},
    }


def _counted_goals(parts: list[str], animals: list[str], length: int) -> Data:
    tiles = length * (9 if len(animals) == 4 else 6)  # what careful play clears in so many moves
    goals: Data = {"board": True} if "board" in parts else {}
    if "any" in parts:
        goals["any"] = tiles // 10 * 10
    wanted = parts.count("animal")
    for name in animals[:wanted]:
        goals[name] = tiles // len(animals) * (12 - wanted) // 50 * 5
    return goals


def completed(data: Data, moves: int | None, wins: list[Win]) -> Data:
    """The draft with this move limit, and with stars and a solution from the `wins` within it."""
    scored = []
    for score, line in wins:
        spare = 0 if moves is None else moves - len(line)
        if spare >= 0:
            scored.append((score + SPARE_MOVE_POINTS * spare, line))
    scored.sort()
    three = scored[len(scored) * 2 // 3][0]
    two = min(scored[len(scored) // 4][0], three * 3 // 4)
    whole = dict(data)
    whole.update(moves=moves, stars=[two // 50 * 50, three // 50 * 50], solution=scored[-1][1])
    return whole
