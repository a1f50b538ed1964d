"""Finds what there is to play: a campaign's levels, the daily puzzle, and shared levels."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import checks
from .errors import BadDataError, NewerDataError
from .links import read_link
from .progress import DAILY, SHARED
from .text import puzzles as text

if TYPE_CHECKING:
    from collections.abc import Callable

    from .bridge import Task
    from .checks import Data
    from .messages import Campaign, Chapter, LevelMap
    from .progress import Progress
    from .puzzle import Level

CHAPTER_LENGTH = 10


class Entry:
    """A level as it is on offer. Its attempt and best result are saved under `slot`."""

    def __init__(
        self, level: Level, slot: str, title: str, number: int | None = None, to_beat: int = 0
    ) -> None:
        self.level = level
        self.slot = slot
        self.title = title
        self.number = number
        self.to_beat = to_beat


class Shelf:
    """Where a level cannot be had, these tell the player why and give None."""

    def __init__(
        self, campaign: Campaign, progress: Progress, read_level: Callable[[Data], Level]
    ) -> None:
        self.ids = campaign["ids"]
        self._files = campaign["files"]
        self._progress = progress
        self._read_level = read_level

    def asked_for(self, query: dict[str, str]) -> Task[Entry | None]:
        """What the page's address names, or else the level that the player left off at."""
        entry = None
        if "play" in query:
            entry = yield from self._shared(query["play"])
        elif "daily" in query:
            entry = yield from self.daily(checks.number_in(query["daily"]))
        elif "level" in query:
            entry = yield from self.numbered(checks.number_in(query["level"]))
        return entry or (yield from self.numbered(self._progress.resume_at(self.ids)))

    def numbered(self, number: int | None) -> Task[Entry | None]:
        if number is None or not 1 <= number <= len(self.ids):
            yield {"do": "notify", "text": text.NO_SUCH_LEVEL.format(count=len(self.ids))}
            return None
        slot = self.ids[number - 1]
        level = yield from self._checked(
            (yield {"do": "fetch", "file": self._files[number - 1], "id": slot})
        )
        return Entry(level, slot, text.LEVEL.format(number=number), number) if level else None

    def daily(self, day: int | None = None) -> Task[Entry | None]:
        """`day` is written yyyymmdd; today by default."""
        day = day or (yield {"do": "today"})
        level = yield from self._checked(
            (yield {"do": "think", "job": {"do": "daily", "day": day}})
        )
        return Entry(level, f"{DAILY}{day}", text.DAILY) if level else None

    def number_after(self, entry: Entry) -> int:
        if entry.number is None:
            return self._progress.resume_at(self.ids)
        return entry.number % len(self.ids) + 1

    def level_map(self, playing: Entry, today: int, names: tuple[str, ...]) -> LevelMap:
        stars = [self._progress.stars(level_id) for level_id in self.ids]
        current = playing.number or self._progress.resume_at(self.ids)
        chapters: list[Chapter] = []
        for index, earned in enumerate(stars):
            if index % CHAPTER_LENGTH == 0:
                chapters.append({"title": names[len(chapters) % len(names)], "levels": []})
            is_open = bool(index in (0, current - 1) or earned or stars[index - 1])
            chapters[-1]["levels"].append((index + 1, earned, is_open))
        return {
            "do": "map",
            "chapters": chapters,
            "current": current,
            "stars": text.STAR_COUNT.format(stars=sum(stars), most=3 * len(stars)),
            "daily_stars": self._progress.stars(f"{DAILY}{today}"),
        }

    def _shared(self, link: str) -> Task[Entry | None]:
        try:
            level, score = read_link(link, self._read_level)
            return Entry(level, SHARED + level.digest, text.SHARED, to_beat=score)
        except BadDataError as error:
            newer = isinstance(error, NewerDataError)
        yield {"do": "notify", "text": text.NEWER_LINK if newer else text.DAMAGED_LINK}
        return None

    def _checked(self, data: Data | None) -> Task[Level | None]:
        if data is None:
            yield {"do": "notify", "text": text.LEVEL_NOT_LOADED}
            return None
        return self._read_level(data)
