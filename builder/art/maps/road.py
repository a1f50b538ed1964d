"""The road through a chapter. It enters and leaves in the middle, so chapters join."""

import numpy as np

from triboom.play.shelf import CHAPTER_LENGTH

WIDTH, HEIGHT = 400, 900
Point = tuple[float, float]

_START = (200, 150)
_BENDS = (
    ((200, 225), (325, 175), (325, 285)),
    ((325, 410), (75, 345), (75, 470)),
    ((75, 595), (325, 530), (325, 660)),
    ((325, 780), (200, 735), (200, 860)),
)
SHAPE = (
    f"M200 96V{_START[1]}C"
    + " ".join(f"{x} {y}" for bend in _BENDS for x, y in bend)
    + f"V{HEIGHT + 10}"
)


def points(count: int) -> list[Point]:
    """Evenly spaced along the winding part."""
    t = np.linspace(0, 1, 60)[:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    starts = (_START, *(bend[-1] for bend in _BENDS[:-1]))
    bends = zip(starts, _BENDS, strict=True)
    fine = np.vstack([weights @ np.array([start, *bend]) for start, bend in bends])
    along = np.append(0, np.linalg.norm(np.diff(fine, axis=0), axis=1).cumsum())
    wanted = np.linspace(0, along[-1], count)
    return list(zip(*(np.interp(wanted, along, axis).tolist() for axis in fine.T), strict=True))


STOPS = points(2 * CHAPTER_LENGTH + 1)[1::2]
