"""Every message that the puzzles and the page share. The TypeScript types are made from these.

Only type checkers and the build import this module. Times are whole milliseconds.
"""

from typing import Any, Literal, TypedDict

Status = Literal["playing", "won", "lost"]


class Campaign(TypedDict):
    """For each level in order, its id and the file that holds it."""

    ids: list[str]
    files: list[str]


class Summary(TypedDict):
    level: int
    stars: int


# Requests: what the player did.


class Start(TypedDict):
    do: Literal["start"]
    campaign: Campaign
    query: dict[str, str]
    unanswered: str | None


class Press(TypedDict):
    do: Literal["press"]
    piece: int


class Point(TypedDict):
    """The keyboard's cursor moved to a piece."""

    do: Literal["point"]
    piece: int


class Button(TypedDict):
    do: Literal["button"]
    name: str


class Answer(TypedDict):
    """The outcome of the step that was sent with this ticket."""

    do: Literal["answer"]
    ticket: int
    value: Any


Request = Start | Press | Point | Button


# Cues: timed effects on the way to the resting view. Each game adds its own.


class SoundCue(TypedDict):
    at: int
    do: Literal["sound"]
    name: str
    semitones: int


class VibrateCue(TypedDict):
    at: int
    do: Literal["vibrate"]
    ms: int


class ScoreCue(TypedDict):
    at: int
    do: Literal["score"]
    score: int


class CelebrateCue(TypedDict):
    at: int
    do: Literal["celebrate"]


SharedCue = SoundCue | VibrateCue | ScoreCue | CelebrateCue


class Choice(TypedDict):
    """A dialog's button. The first is the main one."""

    name: str
    label: str


class Dialog(TypedDict):
    title: str
    text: str
    choices: list[Choice]


class View(TypedDict):
    """All that the player sees once the cues have played."""

    title: str
    level: int | None
    chapter: int
    status: Status
    score: int
    score_label: str
    stars: int
    star_scores: list[int]
    most_stars: int
    tip: str
    can_undo: bool
    urge_undo: bool
    hint: int | None
    dialog: Dialog | None
    board: Any


# Steps: what Python asks of the page. bridge.py lists those that are answered.


class Show(TypedDict):
    """`open` and `cut` drop every cue still waiting; `follow` plays on after them."""

    do: Literal["show"]
    how: Literal["open", "cut", "follow"]
    view: View
    cues: list[Any]
    busy_ms: int
    spoken: str


class Speak(TypedDict):
    """Words for a screen reader."""

    do: Literal["speak"]
    text: str


class Notify(TypedDict):
    """A passing message. Advice gives way to the next one, even if empty, and to a dialog."""

    do: Literal["notify", "advise"]
    text: str


class Read(TypedDict):
    """Answered with the stored text, or null."""

    do: Literal["read"]
    key: str


class Write(TypedDict):
    """Stores texts by key after the next frame, or at once if the page is going away.

    Null removes a key. Answered with whether all was stored or, if a key of `over` does not hold
    the text given there, with null and nothing written.
    """

    do: Literal["write"]
    texts: dict[str, str | None]
    over: dict[str, str | None]


class Fetch(TypedDict):
    """Answered with the level, or null if it cannot be had."""

    do: Literal["fetch"]
    file: str
    id: str


class Address(TypedDict):
    """Sets the page's query, so that a reload opens the same level. All is saved by now."""

    do: Literal["address"]
    query: str


class Think(TypedDict):
    """Answered with the worker's result, or null if the worker failed."""

    do: Literal["think"]
    job: dict[str, Any]


class Today(TypedDict):
    """Answered with the player's date, as the number yyyymmdd."""

    do: Literal["today"]


class Chapter(TypedDict):
    title: str
    levels: list[tuple[int, int, bool]]  # number, stars, and whether it is unlocked


class LevelMap(TypedDict):
    do: Literal["map"]
    chapters: list[Chapter]
    current: int
    stars: str
    daily_stars: int


class Share(TypedDict):
    """`link` is relative to the page."""

    do: Literal["share"]
    link: str
    text: str


class Download(TypedDict):
    do: Literal["download"]
    name: str
    text: str


class Upload(TypedDict):
    """Answered with the chosen file's text, false if it is over `largest` bytes, or null."""

    do: Literal["upload"]
    largest: int


Output = Show | Speak | Notify | LevelMap | Share | Download | Address
Step = Output | Read | Write | Fetch | Think | Today | Upload


class Reply(TypedDict):
    """A task's next steps. With a ticket, the last awaits an answer; without, the task is over."""

    steps: list[Any]
    ticket: int | None
    result: Any
