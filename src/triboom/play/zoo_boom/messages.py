"""Zoo Boom's view and cues. Places are columns and rows, with row 0 on top."""

from typing import Literal, TypedDict

# id, look, column, row. A look is a kind, then any detail: "frog", "cage-duck", "crate-2".
Tile = tuple[int, str, int, int]


class Goal(TypedDict):
    name: str
    label: str
    left: int


class Board(TypedDict):
    outline: list[str]  # "." is a hole
    tiles: list[Tile]
    badges: list[tuple[str, list[int]]]  # a power-up, and the tiles of a group that would earn it
    goals: list[Goal]
    exits: list[tuple[int, int]]  # the cells that coconuts must reach
    moves_left: int | None
    few_moves: bool


class Nudge(TypedDict):
    """`squeeze` answers a press that plays, `wobble` one that does not, or a hit."""

    at: int
    do: Literal["squeeze", "wobble"]
    ids: list[int]


class Burst(TypedDict):
    """Each tile is an id, and any mission whose counter it flies to, for `ms`."""

    at: int
    do: Literal["burst"]
    tiles: list[tuple[int, int | None]]
    ms: int


class Place(TypedDict):
    """The tile pops up, or takes on a new look."""

    at: int
    do: Literal["place"]
    tile: Tile


class Move(TypedDict):
    """Each move is an id, a column, a row and a duration."""

    at: int
    do: Literal["fall", "glide"]
    moves: list[tuple[int, int, int, int]]


class Drop(TypedDict):
    """Each drop is a new tile, the row that it starts from, and a duration."""

    at: int
    do: Literal["drop"]
    drops: list[tuple[Tile, int, int]]


class Blast(TypedDict):
    at: int
    do: Literal["blast"]
    name: str
    col: int
    row: int


class Points(TypedDict):
    at: int
    do: Literal["points"]
    points: int
    col: int
    row: int


class Count(TypedDict):
    """A mission's counter changes."""

    at: int
    do: Literal["count"]
    goal: int
    left: int


class MovesLeft(TypedDict):
    """`few` asks for a warning."""

    at: int
    do: Literal["moves"]
    left: int | None
    few: bool


ZooCue = Nudge | Burst | Place | Move | Drop | Blast | Points | Count | MovesLeft
