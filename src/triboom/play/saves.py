"""Keeps attempts and progress in the browser's storage, and never destroys what it cannot read."""

from __future__ import annotations

import json
from binascii import crc32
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
        self._sound: dict[str, int] = {}  # by key, a checksum of the text last found sound
        self._unreadable: list[str] = []  # keys whose text could not be set aside
        self._warned = False

    def load_attempt(
        self, slot: str, read_level: Callable[[Data], Level], if_changed: bool = False
    ) -> Task[Playthrough | None]:
        key = self._prefix + "attempt:" + slot
        return (yield from self._load(key, lambda s: load_playthrough(s, read_level), if_changed))

    def save_attempt(
        self, slot: str, playthrough: Playthrough, read_level: Callable[[Data], Level]
    ) -> Task[None]:
        # A tab with a later release may have written here.
        yield from self.load_attempt(slot, read_level, if_changed=True)
        finished = playthrough.is_untouched or playthrough.position.status == "won"
        key = self._prefix + "attempt:" + slot
        yield from self._store(key, None if finished else playthrough.dump())

    def load_progress(self) -> Task[None]:
        stored = yield from self._load(self._prefix + "progress", load_progress, if_changed=True)
        if stored is not None:
            self.progress.merge(stored)

    def save_progress(self) -> Task[None]:
        yield from self.load_progress()  # another tab may have added to it
        if self._ids:
            self.progress.summarise(self._ids)
        yield from self._store(self._prefix + "progress", self.progress.dump())

    def _load(
        self, key: str, read: Callable[[Data], Result], if_changed: bool
    ) -> Task[Result | None]:
        stored = yield {"do": "read", "key": key}
        if stored is None or key in self._unreadable:
            return None
        if if_changed and self._sound.get(key) == _checksum(stored):
            return None
        try:
            result = read(checks.parse(stored))
            self._sound[key] = _checksum(stored)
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
        if (yield {"do": "write", "key": f"{key}:aside:{copy}", "text": stored}):
            yield {"do": "write", "key": key, "text": None}
        else:
            self._unreadable.append(key)

    def _store(self, key: str, save: Data | None) -> Task[None]:
        written = None if save is None else json.dumps(save, separators=(",", ":"))
        if key not in self._unreadable and (yield {"do": "write", "key": key, "text": written}):
            self._sound[key] = _checksum(written or "")
        elif not self._warned:
            self._warned = True
            yield {"do": "notify", "text": text.NOT_KEPT}


def _checksum(stored: str) -> int:
    return crc32(stored.encode())
