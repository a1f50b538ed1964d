"""A player's best results in one puzzle, by level id, and the level to resume."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import checks

if TYPE_CHECKING:
    from .checks import Data
    from .messages import Summary

PROGRESS_FORMAT = 1
DAILY, SHARED = "daily:", "shared:"  # no level's id has a colon, so these never clash with one


class Progress:
    def __init__(self) -> None:
        self.current: str | None = None
        self.best: dict[str, list[int]] = {}  # stars, then score
        # The arcade's page shows this without starting Python.
        self.summary: Summary = {"level": 1, "stars": 0}

    def record(self, slot: str, stars: int, score: int) -> None:
        best_stars, best_score = self.best.get(slot, (0, 0))
        self.best[slot] = [max(stars, best_stars), max(score, best_score)]

    def merge(self, other: Progress) -> None:
        """Keeps the better of every result, so merging can only add."""
        for slot, (stars, score) in other.best.items():
            self.record(slot, stars, score)
        self.current = self.current or other.current
        if other.summary["stars"] >= self.summary["stars"]:
            self.summary = other.summary

    def adopt(self, other: Progress) -> None:
        """Merges, and carries on from where `other` left off if it has passed this level."""
        if self.current in other.best and self.current not in self.best:
            self.current = None
        self.merge(other)

    def stars(self, slot: str) -> int:
        return self.best.get(slot, (0, 0))[0]

    def score(self, slot: str) -> int:
        return self.best.get(slot, (0, 0))[1]

    def resume_at(self, ids: list[str]) -> int:
        """The number of the level that the player left off at, or else the first not yet won."""
        if self.current in ids:
            return ids.index(self.current) + 1
        for index, level_id in enumerate(ids):
            if level_id not in self.best:
                return index + 1
        return len(ids)

    def summarise(self, ids: list[str]) -> None:
        stars = sum([self.stars(level_id) for level_id in ids])
        self.summary = {"level": self.resume_at(ids), "stars": stars}

    def dump(self) -> Data:
        return {
            "format": PROGRESS_FORMAT,
            "current": self.current,
            "best": self.best,
            "summary": self.summary,
        }


def load_progress(save: Data) -> Progress:
    checks.version(save, "format", PROGRESS_FORMAT)
    progress = Progress()
    if save.get("current") is not None:
        progress.current = checks.string(save["current"], "current", 64)
    for slot, result in checks.table(save.get("best"), "best").items():
        stars, score = checks.items(result, "best", 2, 2)
        progress.best[slot] = [checks.whole(stars, "best", 1, 3), checks.whole(score, "best")]
    summary = checks.table(save.get("summary"), "summary")
    progress.summary = {
        "level": checks.whole(summary.get("level"), "summary"),
        "stars": checks.whole(summary.get("stars"), "summary"),
    }
    return progress
