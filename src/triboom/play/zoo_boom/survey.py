"""Counts patterns over a whole grid at once, by reading its bytes as one long number.

A mask is such a number with the top bit set in the byte of each cell that it marks. Python does
the arithmetic in C, some twenty times faster than a loop over the cells.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .pieces import EMPTY, HOLE

if TYPE_CHECKING:
    from collections.abc import Iterable

    from .grid import Shape

_EMPTY, _HOLE = bytes([EMPTY]), bytes([HOLE])


class Survey:
    def __init__(self, shape: Shape) -> None:
        self._length = shape.stride * (shape.cols + 2)
        self._column = 8 * shape.stride
        self._ones = int.from_bytes(b"\x01" * self._length, "little")
        self._tops = self._ones * 0x80

    def mark(self, cells: Iterable[int]) -> int:
        marks = bytearray(self._length)
        for cell in cells:
            marks[cell] = 0x80
        return int.from_bytes(marks, "little")

    def count(self, mask: int) -> int:
        return mask.to_bytes(self._length, "little").count(b"\x80")

    def holding(self, grid: bytes, codes: Iterable[int]) -> int:
        """The cells that hold any of `codes`."""
        number, tops, mask = int.from_bytes(grid, "little"), self._tops, 0
        for code in codes:
            mask |= (tops - (number ^ self._ones * code)) & tops
        return mask

    def beside(self, mask: int) -> int:
        column = self._column
        return (mask << 8 | mask >> 8 | mask << column | mask >> column) & self._tops

    def bonds(self, grid: bytes) -> tuple[int, int, int]:
        """The pieces that equal the one below, the one to the right, and any neighbour."""
        # The two copies spell a gap differently, so that gaps never match.
        these = int.from_bytes(grid.replace(_EMPTY, _HOLE), "little")
        those = int.from_bytes(grid.replace(_HOLE, _EMPTY), "little")
        tops, column = self._tops, self._column
        # Codes are below 0x80, so a byte keeps its top bit only if nothing is taken from it.
        down = (tops - (these ^ those >> 8)) & tops
        right = (tops - (these ^ those >> column)) & tops
        return down, right, down | down << 8 | right | right << column
