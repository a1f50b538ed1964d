"""A list of timed cues under construction."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


class Cues:
    def __init__(self) -> None:
        self.cues: list[Any] = []
        self.busy_ms = 0  # the move counts as shown after this; flourishes may run on

    def last_until(self, at: int) -> None:
        self.busy_ms = max(self.busy_ms, at)

    def sound(self, at: int, name: str, semitones: int = 0) -> None:
        self.cues.append({"at": at, "do": "sound", "name": name, "semitones": semitones})

    def vibrate(self, at: int, ms: int) -> None:
        self.cues.append({"at": at, "do": "vibrate", "ms": ms})

    def score(self, at: int, score: int) -> None:
        self.cues.append({"at": at, "do": "score", "score": score})

    def celebrate(self, at: int) -> None:
        self.cues.append({"at": at, "do": "celebrate"})
        self.sound(at, "win")
