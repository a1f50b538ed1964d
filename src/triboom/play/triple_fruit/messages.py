"""Triple Fruit's view and cues.

Lengths are in hundredths of a footprint: every piece is a disc of diameter 100. x runs right, y
runs up, and layers come toward the player from 0. A piece keeps its id in the pile, on the plate
and after Roll. Tilt is the scene's to choose; take it from the id, so that a redraw keeps it.

Taps are played while fruit still flies. A cue starts from a piece's present pose and replaces
whatever motion that piece had, unless it says otherwise. A piece that has left the view stays on
screen until its `merge`, `crack` or `toss`.
"""

from typing import Literal, TypedDict

# id, kind, x, y, layer. A kind is a fruit's name, "rock", "cracked" or "boot".
Piece = tuple[int, str, int, int, int]


class Board(TypedDict):
    bounds: tuple[int, int, int, int]  # left, bottom, right, top: fixed for a level, Rolls included
    layers: int  # fixed for a level
    pieces: list[Piece]  # the pile, in order of id, as are `covered` and `buried`
    free: list[int]  # fruit and boots that a press takes
    covered: list[int]  # every piece, rocks too, that another overlaps: these are shaded
    loads: list[int]  # for each of `covered`, how many overlap it
    buried: list[int]  # those of `covered` that others all but hide
    cracks: list[tuple[int, int]]  # each uncovered cracked rock, and the triples that it has left
    plate: list[tuple[int, str]]  # id and kind, left to right
    rotates: int
    rolls: int
    can_rotate: bool  # either button may still be pressed: it then says why not
    can_roll: bool
    prompt: str  # not empty while Roll waits for a press on a piece of the plate


class Fly(TypedDict):
    """The piece squashes and stretches for `squash_ms`, then flies to its slot for `ms`."""

    at: int
    do: Literal["fly"]
    id: int
    slot: int
    squash_ms: int
    ms: int


class Arrange(TypedDict):
    """Each of `ids` slides to the slot of its index. One in flight only changes its target.

    Ignore this cue if one with a higher `turn` has been played: a later tap has overtaken it.
    """

    at: int
    do: Literal["arrange"]
    ids: list[int]
    turn: int
    ms: int


class Merge(TypedDict):
    """The three, all landed by now, hop up to meet over `slot` and after `ms` vanish in a burst.

    No later cue names them. `streak` is 0, or 1 to 4 for triples in quick succession.
    """

    at: int
    do: Literal["merge"]
    ids: list[int]
    slot: int
    points: int
    streak: int
    ms: int


class Refuse(TypedDict):
    """A press that takes nothing: a rock shudders, a fruit wobbles, and what holds it flashes."""

    at: int
    do: Literal["shudder", "wobble"]
    id: int
    holders: list[int]


class Crack(TypedDict):
    """A cracked rock's count falls to `left`. At 0 it crumbles away."""

    at: int
    do: Literal["crack"]
    id: int
    left: int


class Roll(TypedDict):
    """The fruit rolls from the plate to its new place in the pile."""

    at: int
    do: Literal["roll"]
    piece: Piece
    ms: int


class Toss(TypedDict):
    """A boot is thrown from the plate, off the screen."""

    at: int
    do: Literal["toss"]
    id: int
    ms: int


class Spin(TypedDict):
    """Rotate. An id keeps its place and gets a new kind, so each move is an id and a source.

    All at once, each id takes on the kind and the present pose of its source, then whirls home.
    """

    at: int
    do: Literal["spin"]
    moves: list[tuple[int, int]]
    ms: int


FruitCue = Fly | Arrange | Merge | Refuse | Crack | Roll | Toss | Spin
