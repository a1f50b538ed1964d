"""A site of one level that follows its file."""

import json
import sys
from pathlib import Path

from ..site.assemble import assemble
from ..site.options import Files
from .errors import LevelFileError
from .files import load_level


class LiveSite:
    """Call it for the files. While the level has a mistake, its last good form stays."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._stamp = self._current_stamp()
        self._files = self._assemble()

    def __call__(self) -> Files:
        stamp = self._current_stamp()
        if stamp != self._stamp:
            self._stamp = stamp
            try:
                self._files = self._assemble()
            except LevelFileError as error:
                print(error, file=sys.stderr)
                news = {**json.loads(self._files["news.json"]), "problem": str(error)}
                self._files["news.json"] = json.dumps(news).encode()
        return self._files

    def _current_stamp(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except OSError:  # some editors remove a file as they save it
            return None
        return status.st_mtime_ns, status.st_size

    def _assemble(self) -> Files:
        level = load_level(self._path)
        # Each edit is a level of its own, so that no save of an earlier one resumes over it.
        draft = {**level.data, "id": f"draft-{level.digest}"}
        return assemble(game=level.game, levels={level.game: [draft]}, live=True)
