"""What every search shares.

A search is a generator that yields every few milliseconds, so that MicroPython can collect its
garbage and CPython can keep a deadline. Its budget counts positions, never seconds.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Literal, TypeVar

    from .puzzle import Move

    Result = TypeVar("Result")
    Search = Generator[None, None, Result]
    Verdict = Literal["win", "unknown", "lost"]


class Finding:
    """`win`: the line wins. Otherwise it starts with the best move seen; `lost` is proven."""

    def __init__(self, verdict: Verdict, line: list[Move]) -> None:
        self.verdict = verdict
        self.line = line


def finish(search: Search[Result]) -> Result:
    try:
        while True:
            next(search)
    except StopIteration as finished:
        result: Result = finished.value
        return result
