"""Reads and writes the picture of a pile: its layers side by side, lowest first."""

from __future__ import annotations

from .. import checks
from ..errors import BadDataError
from .heap import MOST_COLUMNS, MOST_LAYERS, MOST_ROWS, site_of
from .pieces import FRUIT

MOST_PIECES = 300
_LETTERS = FRUIT.decode() + "?#123L."


class Picture:
    def __init__(self, value: object) -> None:
        rows = [line.upper().split() for line in checks.lines(value, "pile")]
        self._text = "\n".join([" ".join(row) for row in rows])
        count = len(self._text) - sum([self._text.count(blank) for blank in ". \n"])
        if count > MOST_PIECES:
            raise BadDataError("pile", f"has {count} pieces; the most is {MOST_PIECES}")
        _check_size(rows)
        self.layers = len(rows[0])
        self.sites: list[int] = []
        self.rows: list[int] = []  # the line of the picture that each piece is on
        letters = []
        for layer in range(self.layers):
            for row, layers in enumerate(rows):
                site = site_of(layer, row, 0)
                for letter in layers[layer]:
                    if letter != ".":
                        if letter not in _LETTERS:
                            cause = f"has '{letter}', which is not one of {' '.join(_LETTERS)}"
                            raise BadDataError("pile", cause, row)
                        letters.append(letter)
                        self.sites.append(site)
                        self.rows.append(row)
                    site += 2
        self.kinds = "".join(letters).encode()

    def __str__(self) -> str:
        return self._text

    def showing(self, kinds: bytes) -> str:
        """The same picture with another letter for each piece."""
        rows = [[list(cells) for cells in line.split()] for line in self._text.split("\n")]
        letters = iter(kinds.decode())
        for layer in range(self.layers):
            for layers in rows:
                layers[layer] = [cell if cell == "." else next(letters) for cell in layers[layer]]
        return "\n".join([" ".join(["".join(cells) for cells in layers]) for layers in rows])


def _check_size(rows: list[list[str]]) -> None:
    if not 1 <= len(rows) <= MOST_ROWS:
        raise BadDataError("pile", f"has {len(rows)} rows; a pile has 1 to {MOST_ROWS}")
    layers, width = len(rows[0]), len(rows[0][0])
    if layers > MOST_LAYERS:
        raise BadDataError("pile", f"has {layers} layers; the most is {MOST_LAYERS}", 0)
    if width > MOST_COLUMNS:
        raise BadDataError("pile", f"is {width} wide; the most is {MOST_COLUMNS}", 0)
    for index, row in enumerate(rows):
        if len(row) != layers:
            cause = f"has {len(row)} layers in row {index + 1} but {layers} in row 1"
            raise BadDataError("pile", cause, index)
        for layer, cells in enumerate(row):
            if len(cells) != width:
                cause = f"has {len(cells)} cells in row {index + 1} of layer {layer + 1}"
                raise BadDataError("pile", f"{cause}, but {width} in the first", index)
