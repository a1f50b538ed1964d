"""Where a level's pieces rest, and which lies on which.

Each layer is a honeycomb that nestles in the hollows of the one below. Between them the layers
use the sites of one triangular lattice, which is the spatial index: two footprints overlap
exactly when their sites are the same or adjacent. layout.py moves pieces off their sites as far
as keeps that true. A piece's id is its place in the order layer, row, column.
"""

from __future__ import annotations

DIAMETER = 100
STEP_X, STEP_Y = 57, 33  # adjacent sites are 66 apart, and the next nearest 114
STRIDE = 32  # a site is its steps down times this, plus its steps across
AROUND = (-2 * STRIDE, 1 - STRIDE, 1 + STRIDE, 2 * STRIDE, STRIDE - 1, -1 - STRIDE)  # clockwise
MOST_COLUMNS, MOST_ROWS, MOST_LAYERS = 10, 12, 24
_MARGIN = 4
_SITES = STRIDE * (3 * MOST_ROWS + 2 * _MARGIN)


def site_of(layer: int, row: int, column: int) -> int:
    down = 3 * row + (0, 1, -1)[layer % 3] + _MARGIN
    return down * STRIDE + 2 * column + down % 2 + _MARGIN


def centre_of(site: int) -> tuple[int, int]:
    return site % STRIDE * STEP_X, -(site // STRIDE) * STEP_Y


class Heap:
    def __init__(self, sites: list[int]) -> None:
        self.sites = sites
        # What each piece lies on directly. The rest of what it overlaps is under one of those.
        self.under: list[list[int]] = []
        self.stacks: dict[int, list[int]] = {}  # the pieces on a site, lowest first
        tops = [-1] * _SITES
        for piece, site in enumerate(sites):
            own, under = tops[site], []
            before, here = tops[site + AROUND[-2]], tops[site + AROUND[-1]]
            for step in AROUND:
                after = tops[site + step]
                if here > before and here > after and here > own:
                    under.append(here)
                before, here = here, after
            self.under.append([own] if own >= 0 and not under else under)
            self.stacks.setdefault(site, []).append(piece)
            tops[site] = piece

    def loads(self, lying: list[int]) -> list[tuple[int, int, int]]:
        """Each covered one of `lying`, how many overlap it, and how many of those are right on top.

        `lying` is in order of id, and so is the answer.
        """
        passed = bytearray(_SITES)
        loads = []
        a, b, c, d, e, f = AROUND  # a loop over them would cost MicroPython several times as much
        for piece in reversed(lying):
            site = self.sites[piece]
            on_top = passed[site]
            load = on_top + passed[site + a] + passed[site + b] + passed[site + c]
            load += passed[site + d] + passed[site + e] + passed[site + f]
            if load:
                loads.append((piece, load, on_top))
            passed[site] = on_top + 1
        loads.reverse()
        return loads

    def over(self, piece: int) -> list[int]:
        """Every higher piece whose footprint overlaps this one's."""
        site = self.sites[piece]
        near = [self.stacks.get(site + step, ()) for step in AROUND + (0,)]
        return sorted([other for stack in near for other in stack if other > piece])
