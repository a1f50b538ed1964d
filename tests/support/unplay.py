"""Builds clear-the-board levels backward, so that they are winnable without any search."""

from triboom.play.puzzle import Level
from triboom.play.rng import Rng, seeded
from triboom.play.zoo_boom.level import ZooLevel
from triboom.play.zoo_boom.pieces import ANIMALS

Columns = list[list[str]]  # each from the bottom up
_TRIES = 400


def winnable_board(seed: int, cols: int, rows: int) -> Level:
    """A full board of five animals with no power-ups. Its solution takes out what was put in."""
    rng = seeded(seed)
    while (built := _fill(rng, cols, rows)) is None:
        pass
    columns, line = built
    board = ["".join(column[height] for column in columns) for height in reversed(range(rows))]
    return ZooLevel(
        {
            "game": ZooLevel.game,
            "refill": False,
            "power_ups": [],
            "board": "\n".join(board),
            "goals": {"board": True},
            "solution": line[::-1],
        }
    )


def _fill(rng: Rng, cols: int, rows: int) -> tuple[Columns, list[list[int]]] | None:
    """Pushes small groups in among the tiles until the board is full, or nothing more fits."""
    columns: Columns = [[] for _ in range(cols)]
    line = []
    for _ in range(_TRIES):
        size, col = rng.choice((2, 2, 3)), rng.below(cols)
        height = rng.below(len(columns[col]) + 1)
        across, down = rng.choice(((1, 0), (0, 1)))
        places = [(col + across * step, height + down * step) for step in range(size)]
        grown = _with_group(columns, places, chr(rng.choice(ANIMALS)), rows)
        if grown is not None:
            columns = grown
            line.append([col, rows - 1 - height])
            if all(len(column) == rows for column in columns):
                return columns, line
    return None


def _with_group(
    columns: Columns, places: list[tuple[int, int]], animal: str, rows: int
) -> Columns | None:
    """None if it would float, overflow, stand right of an empty column or touch its own kind."""
    grown = [list(column) for column in columns]
    for col, height in places:
        if col >= len(grown) or not height <= len(grown[col]) < rows or not all(grown[:col]):
            return None
        grown[col].insert(height, animal)
    for col, height in places:
        for c, h in ((col - 1, height), (col + 1, height), (col, height - 1), (col, height + 1)):
            on_board = 0 <= c < len(grown) and 0 <= h < len(grown[c])
            if on_board and (c, h) not in places and grown[c][h] == animal:
                return None
    return grown
