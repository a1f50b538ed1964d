"""A character's description, and the model made from it that fills the unit disc."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize

from builder.art.svg import tag
from builder.art.triple_fruit import faces
from builder.art.triple_fruit.parts import Floats, Part, Point, Surface, surfaces

RADIUS = 0.993  # leaves room for rounding to bytes


@dataclass(frozen=True)
class Character:
    colour: str
    parts: list[Part]
    markings: str = ""  # SVG in the parts' coordinates, projected on them from the front
    face: faces.Face | None = None
    centre: Point | None = None  # for a shape whose tightest fit would put its body off centre


@dataclass(frozen=True)
class Model:
    surfaces: list[Surface]
    skin: str  # SVG from -1 to 1 with y up
    face: faces.Face | None


def build(character: Character, detail: int = 1) -> Model:
    loose = [surface for part in character.parts for surface in surfaces(part, detail)]
    points = np.vstack([surface.positions for surface in loose])
    centre = np.array([*character.centre, 0]) if character.centre else _tightest_centre(points)
    scale = RADIUS / _reach(centre, points)
    markings, face = character.markings, character.face
    if face:
        markings += faces.placed(face, faces.cheeks(face))
        x, y = (face.x - centre[0]) * scale, (face.y - centre[1]) * scale
        face = replace(face, x=x, y=y, size=face.size * scale)
    skin = tag("rect", x=-1, y=-1, width=2, height=2, fill=character.colour) + tag(
        "g", markings, transform=f"scale({scale}) translate({-centre[0]} {-centre[1]})"
    )
    fitted = [replace(each, positions=(each.positions - centre) * scale) for each in loose]
    return Model(fitted, skin, face)


def _reach(centre: Floats, points: Floats) -> float:
    """Measured in 3D, so that no tilt takes a piece outside the disc."""
    return float(np.linalg.norm(points - centre, axis=1).max())


def _tightest_centre(points: Floats) -> Floats:
    start = np.vstack([np.zeros(3), np.eye(3) * 0.2])
    best = minimize(_reach, start[0], (points,), "Nelder-Mead", options={"initial_simplex": start})
    return np.asarray(best.x, dtype=float)
