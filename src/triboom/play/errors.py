"""What can go wrong, by name."""

from __future__ import annotations


class IllegalMoveError(ValueError):
    """The rules do not allow this move in this position."""


class BadDataError(ValueError):
    """A level, save or link cannot be used. `row` counts lines within a many-line value."""

    def __init__(self, key: str, cause: str, row: int | None = None) -> None:
        super().__init__(key, cause, row)
        self.key = key
        self.cause = cause
        self.row = row

    def __str__(self) -> str:
        return f"{self.key}: {self.cause}" if self.key else self.cause


class NewerDataError(BadDataError):
    """It was written by a later release."""
