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

    def __init__(self, game: str, ids: list[str] | None = None) -> None:
        self.game = game
        self.progress = Progress()
        self._ids = ids
        self._prefix = f"triboom:{game}:"
        self._progress_key = self._prefix + "progress"
        self._known: dict[str, str | None] = {}  # by key, the text last written or found sound
        self._unreadable: list[str] = []  # keys whose text could not be set aside
        self._warned = False

    def load_attempt(
        self, slot: str, read_level: Callable[[Data], Level]
    ) -> Task[Playthrough | None]:
        key = self._prefix + "attempt:" + slot
        return (yield from self._load(key, lambda save: load_playthrough(save, read_level)))

    def save_attempt(
        self,
        slot: str,
        playthrough: Playthrough,
        read_level: Callable[[Data], Level],
        with_progress: bool,
    ) -> Task[None]:
        def saves() -> dict[str, Data | None]:
            finished = playthrough.is_untouched or playthrough.position.status == "won"
            attempt = {self._prefix + "attempt:" + slot: None if finished else playthrough.dump()}
            if with_progress:
                attempt.update(self._progress_save())
            return attempt

        if not (yield from self._store(saves(), if_unchanged=True)):
            # Another tab has written here, perhaps with a later release.
            yield from self.load_attempt(slot, read_level)
            yield from self.load_progress()
            yield from self._store(saves())

    def load_progress(self) -> Task[None]:
        stored = yield from self._load(self._progress_key, load_progress)
        if stored is not None:
            self.progress.merge(stored)

    def save_progress(self) -> Task[None]:
        yield from self.load_progress()  # another tab may have added to it
        yield from self._store(self._progress_save())

    def _progress_save(self) -> dict[str, Data | None]:
        if self._ids:
            self.progress.summarise(self._ids)
        return {self._progress_key: self.progress.dump()}

    def _load(self, key: str, read: Callable[[Data], Result]) -> Task[Result | None]:
        stored = yield {"do": "read", "key": key}
        self._known[key] = None
        if stored is None or key in self._unreadable:
            return None
        try:
            result = read(checks.parse(stored))
            self._known[key] = stored
            return result
        except BadDataError as error:
            newer = isinstance(error, NewerDataError)
        yield from self._set_aside(key, stored)
        yield {"do": "notify", "text": text.NEWER_SAVE if newer else text.DAMAGED_SAVE}
        return None

    def _set_aside(self, key: str, stored: str) -> Task[None]:
        copy = 1
        while (yield {"do": "read", "key": f"{key}:aside:{copy}"}) not in (None, stored):
            copy += 1
        if (yield {"do": "write", "texts": {f"{key}:aside:{copy}": stored}, "over": {}}):
            yield {"do": "write", "texts": {key: None}, "over": {}}
        else:
            self._unreadable.append(key)

    def _store(self, saves: dict[str, Data | None], if_unchanged: bool = False) -> Task[bool]:
        """Says whether it was tried: `if_unchanged`, only where this tab knows what is stored."""
        texts = {
            key: None if save is None else json.dumps(save, separators=(",", ":"))
            for key, save in saves.items()
            if key not in self._unreadable
        }
        over = {key: self._known.get(key) for key in texts if if_unchanged}
        self._known.update(texts)  # the next move may be played before this is answered
        kept = yield {"do": "write", "texts": texts, "over": over}
        if kept is None:
            return False
        if not (kept and len(texts) == len(saves)) and not self._warned:
            self._warned = True
            yield {"do": "notify", "text": text.NOT_KEPT}
        return True
