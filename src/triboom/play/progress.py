"""A player's best results in one puzzle, by level id, and the level to resume."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import checks

if TYPE_CHECKING:
    from .checks import Data
    from .messages import Summary

PROGRESS_FORMAT = 1


class Progress:
    def __init__(self) -> None:
        self.current: str | None = None
        self.best: dict[str, list[int]] = {}  # stars, then score

    def record(self, level_id: str, stars: int, score: int) -> None:
        best_stars, best_score = self.best.get(level_id, (0, 0))
        self.best[level_id] = [max(stars, best_stars), max(score, best_score)]

    def merge(self, other: Progress) -> None:
        """Keeps the better of every result, so merging can only add."""
        for level_id, (stars, score) in other.best.items():
            self.record(level_id, stars, score)

    def stars(self, level_id: str) -> int:
        return self.best.get(level_id, (0, 0))[0]

    def resume_at(self, ids: list[str]) -> int:
        """The number of the level that the player left off at, or else the first not yet won."""
        if self.current in ids:
            return ids.index(self.current) + 1
        return self.first_unwon(ids)

    def first_unwon(self, ids: list[str]) -> int:
        for index, level_id in enumerate(ids):
            if level_id not in self.best:
                return index + 1
        return len(ids)

    def dump(self, ids: list[str]) -> Data:
        # The arcade's page shows the summary without starting Python.
        summary: Summary = {
            "level": self.resume_at(ids),
            "stars": sum(self.stars(level_id) for level_id in ids),
        }
        return {
            "format": PROGRESS_FORMAT,
            "current": self.current,
            "best": self.best,
            "summary": summary,
        }


def load_progress(save: Data) -> Progress:
    checks.version(save, "format", PROGRESS_FORMAT)
    progress = Progress()
    if save.get("current") is not None:
        progress.current = checks.string(save["current"], "current", 64)
    for level_id, result in checks.table(save.get("best"), "best").items():
        stars, score = checks.items(result, "best", 2, 2)
        progress.best[level_id] = [checks.whole(stars, "best", 1, 3), checks.whole(score, "best")]
    return progress
