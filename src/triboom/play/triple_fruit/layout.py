"""Where pieces are drawn. Nothing here changes play, and what is drawn agrees with heap.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..rng import seeded
from .heap import AROUND, DIAMETER, STRIDE, centre_of

if TYPE_CHECKING:
    from .level import FruitLevel

    Place = tuple[int, int, int]  # x, y and layer

# 3 at most, so that pieces stay within 73 of what they overlap: near enough for any two models to.
_JITTER = ((3, 0), (2, 1), (1, 2), (0, 3), (-1, 2), (-2, 1))
_LEAN = 8  # hundredths of a radian, which keeps rows from lining up with the screen
_WIDEST_LEANING = 8  # in steps across; leaning a wider pile would shrink its fruit on a phone


class Layout:
    def __init__(self, level: FruitLevel) -> None:
        heap, rng = level.heap, seeded(level.seed)
        across = [site % STRIDE for site in heap.sites]
        lean = rng.choice((_LEAN, -_LEAN)) if max(across) - min(across) <= _WIDEST_LEANING else 0
        self.places: list[Place] = []
        for site, under in zip(heap.sites, heap.under):
            (x, y), (dx, dy), sign = _leaning(site, lean), rng.choice(_JITTER), rng.choice((1, -1))
            layer = max([self.places[lower][2] + 1 for lower in under] + [0])
            self.places.append((x + sign * dx, y + sign * dy, layer))
        self.spots = [_leaning(site, lean) + (0,) for site in _spot_sites(heap.sites, level.rolls)]
        xs, ys, _ = zip(*(self.places + self.spots))
        radius = DIAMETER // 2
        self.bounds = (min(xs) - radius, min(ys) - radius, max(xs) + radius, max(ys) + radius)


def _leaning(site: int, lean: int) -> tuple[int, int]:
    x, y = centre_of(site)
    return x - (lean * y + 50) // 100, y + (lean * x + 50) // 100


def _spot_sites(sites: list[int], count: int) -> list[int]:
    """Sites clear of every piece: gaps within the pile's bounds, then the nearest below them."""
    taken, across = set(sites), [site % STRIDE for site in sites]
    top, bottom = min(sites) // STRIDE, max(sites) // STRIDE
    left, right = min(across), max(across)
    spots: list[int] = []
    for down in list(range(bottom, top - 1, -1)) + list(range(bottom + 1, bottom + 4 * count + 1)):
        for site in range(down * STRIDE + left + (left + down) % 2, down * STRIDE + right + 1, 2):
            if len(spots) == count:
                return spots
            if site not in taken and not any(site + step in taken for step in AROUND):
                taken.add(site)
                spots.append(site)
    return spots
