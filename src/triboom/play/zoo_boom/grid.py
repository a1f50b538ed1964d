"""A board's cells, and how its tiles group and fall.

A grid is one run of bytes, column after column from the top, fenced with holes on every side.
A cell is an index into it, and its neighbours are one and one `stride` away.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .pieces import EMPTY, HOLE, IS_ANIMAL, IS_POWER_UP, STAYS_PUT

if TYPE_CHECKING:
    from collections.abc import Iterable

    Grid = bytes | bytearray


class Shape:
    def __init__(self, rows: list[str]) -> None:
        self.cols, self.rows = len(rows[0]), len(rows)
        self.stride = self.rows + 1
        self.cells = [
            self.cell(col, row)
            for col in range(self.cols)
            for row in range(self.rows)
            if rows[row][col] != "."
        ]
        self.columns: list[list[int]] = [[] for _ in range(self.cols)]  # each from the bottom up
        for cell in reversed(self.cells):
            self.columns[cell // self.stride - 1].append(cell)

    def cell(self, col: int, row: int) -> int:
        return (col + 1) * self.stride + row

    def place(self, cell: int) -> tuple[int, int]:
        """The column and row of a cell."""
        return cell // self.stride - 1, cell % self.stride

    def neighbours(self, cell: int) -> tuple[int, int, int, int]:
        return cell + 1, cell - self.stride, cell + self.stride, cell - 1

    def around(self, cell: int, across: int, down: int) -> list[int]:
        """The cells of the rectangle that reaches so far each way from `cell`."""
        col, row = self.place(cell)
        top, end = max(0, row - down), min(self.rows, row + down + 1)
        cells: list[int] = []
        for other in range(max(0, col - across), min(self.cols, col + across + 1)):
            first = (other + 1) * self.stride
            cells.extend(range(first + top, first + end))
        return cells

    def read(self, rows: list[str]) -> bytearray:
        grid = bytearray(bytes([HOLE]) * (self.stride * (self.cols + 2)))
        for cell in self.cells:
            col, row = self.place(cell)
            grid[cell] = ord(rows[row][col])
        return grid

    def write(self, grid: Grid) -> list[str]:
        stride = self.stride
        columns = [bytes(grid[top : top + self.rows]) for top in range(stride, len(grid), stride)]
        return [bytes(row).decode() for row in zip(*columns[:-1])]


def _take_group(grid: bytearray, cell: int, stride: int) -> list[int]:
    """Flood-fills from `cell`, emptying the group as it goes."""
    animal = grid[cell]
    grid[cell] = EMPTY
    group = [cell]
    for here in group:
        for there in (here + 1, here - 1, here + stride, here - stride):
            if grid[there] == animal:
                grid[there] = EMPTY
                group.append(there)
    return group


def group_at(shape: Shape, grid: Grid, cell: int) -> list[int]:
    return _take_group(bytearray(grid), cell, shape.stride) if IS_ANIMAL[grid[cell]] else []


def groups(shape: Shape, grid: Grid) -> list[list[int]]:
    """Every group of two or more."""
    left, stride, found = bytearray(grid), shape.stride, []
    for cell in shape.cells:
        code = left[cell]
        if IS_ANIMAL[code] and (left[cell + 1] == code or left[cell + stride] == code):
            found.append(_take_group(left, cell, stride))
    return found


def has_move(shape: Shape, grid: Grid) -> bool:
    stride = shape.stride
    for cell in shape.cells:
        code = grid[cell]
        if IS_POWER_UP[code]:
            return True
        if IS_ANIMAL[code] and (grid[cell + 1] == code or grid[cell + stride] == code):
            return True
    return False


def fall(shape: Shape, grid: bytearray, emptied: Iterable[int]) -> list[tuple[int, int]]:
    """Lets the columns of the `emptied` cells fall past whatever stays put. Gives (from, to)."""
    falls = []
    for col in sorted({cell // shape.stride - 1 for cell in emptied}):
        gaps: list[int] = []
        for cell in shape.columns[col]:
            code = grid[cell]
            if code == EMPTY:
                gaps.append(cell)
            elif gaps and not STAYS_PUT[code]:
                landing = gaps.pop(0)
                grid[landing], grid[cell] = code, EMPTY
                gaps.append(cell)
                falls.append((cell, landing))
    return falls


def slide(shape: Shape, grid: bytearray) -> list[tuple[int, int]]:
    """Closes up a rectangle's empty columns toward the left. Gives (from, to)."""
    slides, shift = [], 0
    for column in shape.columns:
        if grid[column[0]] == EMPTY:
            shift += shape.stride
        elif shift:
            for cell in column:
                if grid[cell] == EMPTY:
                    break
                grid[cell - shift], grid[cell] = grid[cell], EMPTY
                slides.append((cell, cell - shift))
    return slides
