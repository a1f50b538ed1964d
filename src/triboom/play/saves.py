"""Keeps attempts and progress in the browser's storage, and never destroys what it cannot read."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from . import checks
from .errors import BadDataError, NewerDataError
from .playthrough import load_playthrough
from .progress import Progress, load_progress
from .text import puzzles as text

if TYPE_CHECKING:
    from collections.abc import Callable

    from .bridge import Result, Task
    from .checks import Data
    from .playthrough import Playthrough
    from .puzzle import Level


class Saves:
    """Each attempt has its own key, and progress is merged, so tabs do not erase each other."""

    def __init__(self, game: str, ids: list[str]) -> None:
        self.progress = Progress()
        self._ids = ids
        self._prefix = f"triboom:{game}:"
        self._unreadable: list[str] = []  # keys whose text could not be set aside
        self._warned = False

    def load_attempt(
        self, slot: str, read_level: Callable[[Data], Level]
    ) -> Task[Playthrough | None]:
        key = self._prefix + "attempt:" + slot
        return (yield from self._load(key, lambda save: load_playthrough(save, read_level)))

    def save_attempt(self, slot: str, playthrough: Playthrough | None) -> Task[None]:
        key = self._prefix + "attempt:" + slot
        yield from self._store(key, None if playthrough is None else playthrough.dump())

    def load_progress(self) -> Task[None]:
        stored = yield from self._load(self._prefix + "progress", load_progress)
        if stored is not None:
            self.progress.merge(stored)
            self.progress.current = self.progress.current or stored.current

    def save_progress(self) -> Task[None]:
        yield from self.load_progress()  # another tab may have added to it
        yield from self._store(self._prefix + "progress", self.progress.dump(self._ids))

    def _load(self, key: str, read: Callable[[Data], Result]) -> Task[Result | None]:
        stored = yield {"do": "read", "key": key}
        if stored is None or key in self._unreadable:
            return None
        try:
            return read(checks.parse(stored))
        except BadDataError as error:
            newer = isinstance(error, NewerDataError)
        yield from self._set_aside(key, stored)
        yield {"do": "notify", "text": text.NEWER_SAVE if newer else text.DAMAGED_SAVE}
        return None

    def _set_aside(self, key: str, stored: str) -> Task[None]:
        copy = 1
        while (yield {"do": "read", "key": f"{key}:aside:{copy}"}) not in (None, stored):
            copy += 1
        if (yield {"do": "write", "key": f"{key}:aside:{copy}", "text": stored}):
            yield {"do": "write", "key": key, "text": None}
        else:
            self._unreadable.append(key)

    def _store(self, key: str, save: Data | None) -> Task[None]:
        written = None if save is None else json.dumps(save, separators=(",", ":"))
        kept = key not in self._unreadable and (yield {"do": "write", "key": key, "text": written})
        if not kept and not self._warned:
            self._warned = True
            yield {"do": "notify", "text": text.NOT_KEPT}
