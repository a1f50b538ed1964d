"""Both puzzles' progress as one file, to keep or to carry to another browser."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from . import checks
from .errors import BadDataError, NewerDataError
from .progress import load_progress
from .saves import Saves
from .text import puzzles as text

if TYPE_CHECKING:
    from .bridge import Task
    from .progress import Progress

BACKUP_FORMAT = 1
LARGEST_BACKUP = 1_000_000
PUZZLES = ("zoo-boom", "triple-fruit")


def export_backup(own: Saves) -> Task[None]:
    games = {}
    for game in PUZZLES:
        saves = own if game == own.game else Saves(game)
        yield from saves.load_progress()
        games[game] = saves.progress.dump()
    content = json.dumps({"triboom": "progress", "format": BACKUP_FORMAT, "games": games})
    yield {"do": "download", "name": "triboom-progress.json", "text": content}


def import_backup(own: Saves) -> Task[bool]:
    """Asks for a file and merges it, if all of it is sound. Says whether it did."""
    chosen = yield {"do": "upload", "largest": LARGEST_BACKUP}
    if chosen is None:
        return False
    try:
        games = _read(chosen) if chosen is not False else None
        problem = text.BACKUP_TOO_LARGE
    except BadDataError as error:
        games = None
        problem = text.NEWER_BACKUP if isinstance(error, NewerDataError) else text.NOT_A_BACKUP
    if games is None:
        yield {"do": "notify", "text": problem}
        return False
    for game, progress in games:
        saves = own if game == own.game else Saves(game)
        yield from saves.load_progress()
        saves.progress.adopt(progress)
        yield from saves.save_progress()
    yield {"do": "notify", "text": text.IMPORTED}
    return True


def _read(content: str) -> list[tuple[str, Progress]]:
    backup = checks.parse(content)
    checks.name(backup.get("triboom"), "triboom", ("progress",))
    checks.version(backup, "format", BACKUP_FORMAT)
    games = checks.table(backup.get("games"), "games", PUZZLES)
    return [(game, load_progress(checks.table(games[game], game))) for game in sorted(games)]
