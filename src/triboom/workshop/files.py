"""Reads and writes level files."""

import os
import re
import shutil
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

lazy import tomlkit

from ..play.errors import BadDataError
from ..play.puzzle import Level
from .errors import LevelFileError, UnreadableFileError
from .games import read_level

LARGEST_FILE = 1_000_000
CAMPAIGNS = Path(__file__).parent.parent / "levels"
_MANY_LINES = re.compile(r"""[^=\n]*=\s*("{3}|'{3})(.*?)\1""", re.DOTALL)  # a key and its string

AnyPath = str | os.PathLike[str]


def load_level(path: AnyPath) -> Level:
    """The checked level in a file. Raises LevelFileError."""
    text = _read_text(Path(path))
    try:
        data = tomllib.loads(text)
    except ValueError as error:
        raise UnreadableFileError(f"{path}: not valid TOML: {error}") from None
    except RecursionError:
        raise UnreadableFileError(f"{path}: is nested too deeply") from None
    try:
        return read_level(data)
    except BadDataError as error:
        line = _line_of(error, text)
        raise LevelFileError(f"{path}{f':{line}' if line else ''}: {error}") from None


def load_campaigns(folder: AnyPath) -> dict[str, list[Level]]:
    """The levels below a folder, by game, in the order of their file names."""
    campaigns: dict[str, list[Level]] = {}
    homes: dict[tuple[str, str], Path] = {}
    for path in level_files([folder]):
        level = load_level(path)
        first = homes.setdefault((level.game, level.id), path)
        if first != path:
            raise LevelFileError(f"{path}: id: {first} is also {level.id}; give each its own id")
        campaigns.setdefault(level.game, []).append(level)
    return campaigns


def campaign_data(campaigns: dict[str, list[Level]]) -> dict[str, list[dict[str, Any]]]:
    """The campaigns in the form that a site carries."""
    return {game: [level.data for level in levels] for game, levels in campaigns.items()}


def level_text(level: Level) -> str:
    """The level as the text of a level file."""
    document = tomlkit.document()
    # TOML wants its tables last.
    for key, value in sorted(level.data.items(), key=lambda item: isinstance(item[1], dict)):
        if key != "tip" and isinstance(value, str) and "\n" in value:
            document[key] = tomlkit.value(f'"""\n{value}\n"""')
        elif value is not None and value != "":
            document[key] = value
    return tomlkit.dumps(document)


def write_new_level(level: Level, folder: Path) -> Path:
    """Writes it under the next free number, so that it comes last in the folder's campaign."""
    taken = [path.stem.rpartition("-")[2] for path in folder.glob(f"{level.game}-*.toml")]
    number = 1 + max((int(digits) for digits in taken if digits.isdecimal()), default=0)
    path = folder / f"{level.game}-{number:03}.toml"
    with path.open("x", encoding="utf-8") as file:
        file.write(level_text(level))
    return path


def store_solution(path: AnyPath, line: list[Any]) -> None:
    """Sets a level file's `solution`, and keeps the rest of it, comments too."""
    file = Path(path).resolve()
    text = _read_text(file)
    document = tomlkit.parse(text.replace("\r\n", "\n"))
    document["solution"] = line
    draft = file.with_name(f".{file.name}.draft")
    try:
        draft.write_text(
            tomlkit.dumps(document), "utf-8", newline="\r\n" if "\r\n" in text else "\n"
        )
        shutil.copymode(file, draft)
        draft.replace(file)
    except OSError as error:
        raise UnreadableFileError(f"{path}: cannot be written: {error.strerror}") from None


def level_files(paths: Iterable[AnyPath]) -> list[Path]:
    """The files named, and the `.toml` files below each folder named, with 2 before 10."""
    files = []
    for path in map(Path, paths):
        if not path.is_dir():
            files.append(path)
            continue
        found = [
            file
            for file in path.rglob("*")
            if file.suffix.lower() == ".toml"
            and not any(part.startswith(".") for part in file.relative_to(path).parts)
        ]
        if not found:
            raise UnreadableFileError(f"{path}: holds no .toml level files")
        files += sorted(found, key=_natural_order)
    return files


def _natural_order(path: Path) -> list[str | int]:
    parts = re.split(r"(\d+)", path.as_posix().lower())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
        if len(content) > LARGEST_FILE:
            raise UnreadableFileError(f"{path}: is over 1 MB, the limit for a level file")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise UnreadableFileError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UnreadableFileError(f"{path}: is not UTF-8 text; save it as UTF-8") from None


def _line_of(error: BadDataError, text: str) -> int | None:
    lines = text.split("\n")
    start = _index_of_key(error.key, lines)
    if start is None:
        return None
    value = _MANY_LINES.match("\n".join(lines[start:]))
    if error.row is None or not value:
        return start + 1
    filled = [at for at, row in enumerate(value[2].split("\n")) if row.strip() not in ("", "\\")]
    return start + 1 + (filled[min(error.row, len(filled) - 1)] if filled else 0)


def _index_of_key(key: str, lines: list[str]) -> int | None:
    """The line that sets `key`, or else the one that opens its table."""
    start = -1
    for part in key.split("."):  # a table's key comes after the table's name, or is dotted
        named = re.compile(rf"\s*\[?({re.escape(part)}|{re.escape(key)})\s*[=\]]")
        start = next((at for at in range(start + 1, len(lines)) if named.match(lines[at])), start)
    return None if start < 0 else start
