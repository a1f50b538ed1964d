"""Inflates flat contours into outlined 3D parts. x is right, y is up and z faces the player."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import CubicSpline
from scipy.ndimage import gaussian_filter1d

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Point = tuple[float, float]

SMOOTH = 240  # points on a curved contour; one with fewer is a polygon
OUTLINE = 0.068
# Pieces keep their faces to the player, so what only a steeper tilt would show is left out.
MAX_TILT = np.radians(30)

# A profile lists rings from front to back as (share of the contour's size, share of the depth).
BALL = ((0, 1), (0.52, 0.854), (0.875, 0.484), (1, 0), (0.875, -0.484), (0.45, -0.89))
SLAB = ((0, 1), (0.88, 1), (1, 0.6), (1, -0.6), (0.8, -1), (0.1, -1))
THIN = ((0, 1), (1, 0))


@dataclass(frozen=True)
class Part:
    contour: Floats  # anticlockwise
    segments: int
    depth: float
    ink: str
    colour: str | None = None  # None wears the model's painted skin and face
    z: float = 0
    profile: Sequence[Point] = BALL
    lean: Point = (0, 0)  # slides the back sideways, so that a cut fruit shows its side
    bend: float = 0  # curls the left and right ends upwards
    turn: float = 0  # degrees anticlockwise
    finish: Literal["glossy", "matte", "faceted"] = "glossy"


@dataclass(frozen=True)
class Surface:
    positions: Floats
    normals: Floats  # zero on an outline, which takes no light
    triangles: Indices
    colour: str | None
    glossy: bool = False
    shown: Literal["always", "bright", "shaded"] = "always"


def curve(*points: Point) -> Floats:
    """A smooth closed contour through `points`."""
    loop = np.array([*points, points[0]])
    along = np.append(0, np.cumsum(np.sqrt(np.linalg.norm(np.diff(loop, axis=0), axis=1))))
    spline = CubicSpline(along, loop, bc_type="periodic")
    return np.asarray(spline(np.linspace(0, along[-1], SMOOTH, endpoint=False)), dtype=float)


def mirrored(*right: Point) -> Floats:
    """A symmetric contour, from its right half listed bottom to top."""
    return curve(*right, *((-x, y) for x, y in reversed(right[1:-1])))


def oval(x: float, y: float, width: float, height: float) -> Floats:
    angles = np.linspace(0, 2 * np.pi, SMOOTH, endpoint=False)
    return np.column_stack([x + width * np.cos(angles), y + height * np.sin(angles)])


def rotation(degrees: float, axis: int = 2) -> Floats:
    """The matrix that turns row vectors anticlockwise about an axis."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    about_z = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
    return np.roll(about_z, axis + 1, axis=(0, 1))


def unit(vectors: Floats) -> Floats:
    length: Floats = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / np.maximum(length, 1e-9)


def facets(positions: Floats, triangles: Indices) -> Floats:
    """Each triangle's normal, as long as twice its area."""
    a, b, c = positions[triangles.T]
    return np.cross(b - a, c - a)


def surfaces(part: Part, detail: int) -> list[Surface]:
    """The part's body and its outline. `detail` multiplies the number of segments.

    A ball also has a thin stand-in with the same outline, for when it lies shaded in the pile.
    """
    if part.profile is not BALL:
        return list(_inflate(part, detail))
    full = [replace(each, shown="bright") for each in _inflate(part, detail)]
    thin = _inflate(replace(part, profile=THIN), detail)
    return full + [replace(each, shown="shaded") for each in thin]


def _inflate(part: Part, detail: int) -> tuple[Surface, Surface]:
    rim = _resample(part.contour, part.segments * detail)
    positions = _rings(part, rim)
    triangles = _stitch(len(rim), len(part.profile))
    normals = np.zeros_like(positions)
    for corner in triangles.T:
        np.add.at(normals, corner, unit(facets(positions, triangles)))
    normals = unit(normals)
    if part.profile is THIN:
        # A shallow cone shaded as a dome, on a flat backing: a third of a ball's triangles.
        outwards = _mitres(positions[1:])
        normals[0] = (0, 0, 1)
        normals[1:] = unit(unit(outwards) + np.array([0, 0, 0.45]))
        hull = positions + np.vstack([(0, 0, -part.depth), outwards * OUTLINE * 0.78])
        hull[:, 2] -= 0.02
        outline = Surface(hull, np.zeros_like(hull), triangles, part.ink)
    else:
        hull = positions + normals * OUTLINE
        outline = Surface(hull, np.zeros_like(hull), triangles[:, ::-1], part.ink)
    if part.finish == "faceted":
        normals = np.repeat(unit(facets(positions, triangles)), 3, axis=0)
        positions = positions[triangles.ravel()]
        triangles = np.arange(len(positions)).reshape(-1, 3)
    body = Surface(positions, normals, triangles, part.colour, part.finish == "glossy")
    return _trim(body), _trim(outline)


def _resample(contour: Floats, count: int) -> Floats:
    """Spends `count` points where the contour bends most. A polygon keeps its own corners."""
    if len(contour) < SMOOTH:
        return contour[:: max(1, len(contour) // count)]
    steps = np.roll(contour, -1, axis=0) - contour
    heading = steps[:, 0] + 1j * steps[:, 1]
    bend = np.abs(np.angle(heading / np.roll(heading, 1)))
    along = np.cumsum(np.sqrt(np.abs(heading) * (bend + 0.004)))
    return contour[np.searchsorted(along, np.linspace(0, along[-1], count, endpoint=False))]


def _rings(part: Part, rim: Floats) -> Floats:
    centre = part.contour.mean(axis=0)
    # Inner rings forget the rim's dents, which would otherwise crease the face.
    smooth = gaussian_filter1d(rim, len(rim) / 22, axis=0, mode="wrap")
    rings = []
    for size, height in part.profile:
        ring = rim + (smooth - rim) * min(1, 2 * (1 - size)) if size else centre[None]
        flat = centre + (ring - centre) * size + np.multiply(part.lean, (1 - height) / 2)
        rings.append(np.column_stack([flat, np.full(len(ring), part.z + height * part.depth)]))
    positions = np.vstack(rings)
    if part.finish == "faceted":
        chips = np.random.default_rng(len(rim)).uniform(-1, 1, (1 + 2 * len(rim), 3))
        positions[: len(chips)] += chips * (0.08, 0.08, 0.1)
    if part.bend:
        angle, radius = positions[:, 0] * part.bend, 1 / part.bend - positions[:, 1]
        positions[:, 0] = radius * np.sin(angle)
        positions[:, 1] = 1 / part.bend - radius * np.cos(angle)
    return np.asarray(positions @ rotation(part.turn), dtype=float)


def _stitch(segments: int, rings: int) -> Indices:
    """A fan round vertex 0, then a band between each ring and the next."""
    here = 1 + np.arange(segments)
    ahead = np.roll(here, -1)
    band = np.column_stack(
        [here, here + segments, ahead + segments, here, ahead + segments, ahead]
    ).reshape(-1, 3)
    fan = np.column_stack([np.zeros_like(here), here, ahead])
    return np.vstack([fan, *(band + ring * segments for ring in range(rings - 2))])


def _mitres(rim: Floats) -> Floats:
    """The step at each corner that moves both of its edges out by one."""
    after = unit(np.cross(np.roll(rim, -1, axis=0) - rim, (0, 0, 1)))
    between = unit(after + np.roll(after, 1, axis=0))
    mitres: Floats = between / np.maximum((between * after).sum(axis=1, keepdims=True), 0.7)
    return mitres


def _trim(surface: Surface) -> Surface:
    facing = unit(facets(surface.positions, surface.triangles))[:, 2]
    seen = surface.triangles[facing > -np.sin(MAX_TILT)]
    used, renumbered = np.unique(seen, return_inverse=True)
    return replace(
        surface,
        positions=surface.positions[used],
        normals=surface.normals[used],
        triangles=renumbered.reshape(-1, 3),
    )
