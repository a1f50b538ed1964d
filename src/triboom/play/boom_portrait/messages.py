"""What Boom Portrait's page and its Python say to each other.

Every number is whole, because the two Pythons print fractions differently. Lengths, speeds and
angles are in thousandths.
"""

from typing import Literal, TypedDict

# "aim" runs from -1000 at the screen's left edge to 1000 at its right; "steer" is -1, 0 or 1.
Action = Literal["aim", "steer", "throw", "reset"]
Input = tuple[int, Action, int]  # microseconds into the frame, an action and its amount


class Cube(TypedDict):
    start: tuple[int, int]  # from the target's centre
    velocity: tuple[int, int, int]
    spin: tuple[int, int, int]
    size: int
    life: int  # ms
    colour: int


class Signal(TypedDict):
    do: Literal["threw", "reset"]


class Explode(TypedDict):
    do: Literal["explode"]
    cubes: list[Cube]
    next: tuple[int, int]  # where the stand has to be when the target returns


class Appear(TypedDict):
    do: Literal["appear"]
    place: tuple[int, int]


class Write(TypedDict):
    """`bearing` tells a screen reader where the target is from the aim."""

    do: Literal["score", "bearing"]
    text: str


class Badge(TypedDict):
    """After `ms`, unless another has replaced it, the page asks what comes next."""

    do: Literal["badge"]
    text: str
    reason: str
    ms: int | None


Cue = Signal | Explode | Appear | Write | Badge

# The aim, the thrower's x, each ball's x, y and z, cues, and whether another frame is wanted.
# A frame is asked for with [microseconds, inputs]: lists are the cheapest thing to parse.
Frame = tuple[int, int, list[tuple[int, int, int]], list[Cue], bool]

# "read" takes the bytes, which needs CORS. The others use an <img>, without a Referer or with.
Way = Literal["read", "embed", "refer"]


class Load(TypedDict):
    """With no `url`, it means what the player gave. The answer is a `Loaded`."""

    do: Literal["load"]
    url: str | None
    way: Way
    most_bytes: int
    ms: int


class Loaded(TypedDict):
    outcome: Literal["loaded", "failed", "heavy", "slow"]
    width: int
    height: int
    ms: int


class Show(TypedDict):
    """Puts this square of the picture just loaded on the target."""

    do: Literal["show"]
    left: int
    top: int
    side: int


Step = Load | Show | Cue


class Start(TypedDict):
    do: Literal["start"]
    seed: int
    pictures: list[str]  # the first that loads is shown


class ApplyUrl(TypedDict):
    """A `data:` URL can be many megabytes long, so `text` may be only its beginning."""

    do: Literal["url"]
    text: str
    whole: bool


class Plain(TypedDict):
    do: Literal["file", "badge-over"]


Request = Start | ApplyUrl | Plain
