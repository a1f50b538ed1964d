"""Reads fields of untrusted JSON or TOML, naming the key and the cause when one is wrong."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from .errors import BadDataError, NewerDataError

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Data = dict[str, Any]

LARGEST = 999_999_999


def parse(text: str) -> Data:
    """The JSON table in `text`."""
    try:
        return table(json.loads(text), "")
    except (ValueError, RuntimeError):  # RuntimeError: nested too deeply
        raise BadDataError("", "is not a JSON table") from None


def table(value: object, key: str, known: Sequence[str] | None = None) -> Data:
    if not isinstance(value, dict):
        raise BadDataError(key, "must be a table")
    if known is not None:
        for name in sorted(value):
            if name not in known:
                cause = "is not a known key; the keys are " + ", ".join(known)
                raise BadDataError(f"{key}.{name}" if key else name, cause)
    return value


def whole(value: object, key: str, low: int = 0, high: int = LARGEST) -> int:
    if type(value) is not int or not low <= value <= high:
        raise BadDataError(key, f"must be a whole number from {low} to {high}")
    return value


def flag(value: object, key: str) -> bool:
    if not isinstance(value, bool):
        raise BadDataError(key, "must be true or false")
    return value


def string(value: object, key: str, longest: int) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise BadDataError(key, f"must be text of at most {longest} characters")
    return value


def items(value: object, key: str, most: int, fewest: int = 0) -> list[Any]:
    if not isinstance(value, list) or not fewest <= len(value) <= most:
        size = str(most) if fewest == most else f"{fewest} to {most}"
        raise BadDataError(key, f"must be a list of {size} items")
    return value


def name(value: object, key: str, known: Sequence[str]) -> str:
    """One of `known`, typed in any case."""
    word = value.strip().lower() if isinstance(value, str) else None
    if word is None or word not in known:
        raise BadDataError(key, "must be one of " + ", ".join(known))
    return word


def names(value: object, key: str, known: Sequence[str], fewest: int = 0) -> list[str]:
    """Some of `known`, in its order, so that the order typed changes nothing."""
    given = [name(word, key, known) for word in items(value, key, len(known), fewest)]
    chosen = [word for word in known if word in given]
    if len(chosen) < len(given):
        raise BadDataError(key, "names something twice")
    return chosen


def lines(value: object, key: str) -> list[str]:
    """The non-blank lines of a many-line value, without their indentation."""
    if not isinstance(value, str):
        raise BadDataError(key, "is missing" if value is None else "must be text")
    return [line.strip() for line in value.split("\n") if line.strip()]


def number_in(typed: str) -> int | None:
    """The number that `typed` spells in plain digits, if it does."""
    return int(typed) if 0 < len(typed) < 10 and all("0" <= c <= "9" for c in typed) else None


def version(data: Data, key: str, newest: int) -> int:
    found = whole(data.get(key), key, 1)
    if found > newest:
        raise NewerDataError(key, f"is {found}, from a later release; this one reads {newest}")
    return found
