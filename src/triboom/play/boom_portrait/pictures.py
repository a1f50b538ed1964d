"""Decides how a picture is fetched, whether it is allowed, and which part of it shows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..text import boom_portrait as text
from .addresses import addresses

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from .messages import Badge, Loaded, Show, Step, Way

    Attempt = tuple[str | None, Way]
    Task = Generator[Step, Any, None]

MOST_MEGAPIXELS = 100
MOST_MEGABYTES = 50
MOST_SECONDS = 15
_WAYS: tuple[Way, ...] = ("read", "embed", "refer")
_HEADROOM = 15  # the percentage of a tall picture's excess that comes off its top


def badge(words: str, ms: int | None = None, reason: str = "") -> Badge:
    return {"do": "badge", "text": words, "reason": reason, "ms": ms}


def crop(width: int, height: int) -> Show:
    side = min(width, height)
    top = (height - side) * _HEADROOM // 100
    return {"do": "show", "left": (width - side) // 2, "top": top, "side": side}


class Pictures:
    def __init__(self) -> None:
        self._latest = 0
        self._loading = False

    def resting_badge(self) -> Badge:
        return badge(text.LOADING if self._loading else text.INVITATION)

    def first(self, urls: list[str]) -> Task:
        for url in urls:
            if (yield from self._find([(url, "refer")])) is None:
                return

    def from_url(self, typed: str, whole: bool) -> Task:
        urls = addresses(typed)
        attempts = [(url if whole else None, way) for url in urls for way in _WAYS]
        return self._replace(attempts, text.BAD_URL)

    def from_file(self) -> Task:
        return self._replace([(None, "read")], text.BAD_FILE)

    def _replace(self, attempts: list[Attempt], failure: str) -> Task:
        self._latest += 1
        mine = self._latest
        self._loading = True
        yield self.resting_badge()
        reason = yield from self._find(attempts)
        if mine == self._latest:
            self._loading = False
            yield badge(text.APPLIED, 1800) if reason is None else badge(failure, 4500, reason)

    def _find(self, attempts: list[Attempt]) -> Generator[Step, Any, str | None]:
        """Shows the first that loads. Otherwise gives the limit that was passed, or ""."""
        mine, ms = self._latest, MOST_SECONDS * 1000
        most_bytes = MOST_MEGABYTES * 1_000_000
        for url, way in attempts:
            got: Loaded
            got = yield {"do": "load", "url": url, "way": way, "most_bytes": most_bytes, "ms": ms}
            ms -= got["ms"]
            if mine != self._latest:
                break  # the last picture asked for wins
            if got["outcome"] == "heavy":
                return text.TOO_HEAVY.format(MOST_MEGABYTES)
            if got["width"] * got["height"] > MOST_MEGAPIXELS * 1_000_000:
                return text.TOO_LARGE.format(MOST_MEGAPIXELS)
            if got["outcome"] == "loaded":
                yield crop(got["width"], got["height"])
                return None
            if got["outcome"] == "slow" or ms <= 0:
                return text.TOO_SLOW.format(MOST_SECONDS)
        return ""
