"""Draws a model without a GPU, lit as web/triple-fruit/toon.ts lights it."""

import numpy as np
from PIL import Image

from builder.art.triple_fruit import faces
from builder.art.triple_fruit.lighting import LIGHTING
from builder.art.triple_fruit.model import Model
from builder.art.triple_fruit.parts import Floats, Surface, facets, rotation, unit
from builder.art.triple_fruit.sheet import render_skin

GAMMA = 2.2
# What a pixel remembers of the nearest surface.
DEPTH, NORMAL, PLACE, COLOUR, PAINTED, GLOSS = 0, slice(1, 4), slice(4, 6), slice(6, 9), 9, 10


def portrait(model: Model, side: int, turns: tuple[float, ...], expression: str) -> Image.Image:
    """The unit disc as a square picture, after turns in degrees about x, y and z."""
    pose = rotation(turns[0], 0) @ rotation(turns[1], 1) @ rotation(turns[2], 2)
    canvas = np.zeros((side, side, GLOSS + 1))
    for surface in model.surfaces:
        if surface.shown != "shaded":
            _rasterise(canvas, surface, pose)
    covered = canvas[..., DEPTH] > 0
    seen = canvas[covered]
    face = faces.placed(model.face, faces.draw(model.face, expression)) if model.face else ""
    skin, features = (_project(drawing, side, seen[:, PLACE]) for drawing in (model.skin, face))
    painted = seen[:, [PAINTED]]
    base = np.where(painted > 0.5, skin[:, :3], seen[:, COLOUR]) ** GAMMA
    colour = _light(base, seen[:, NORMAL], seen[:, [GLOSS]]) ** (1 / GAMMA)
    colour += (features[:, :3] - colour) * features[:, 3:] * painted
    pixels = np.full((side, side, 4), 0, np.uint8)
    pixels[covered] = np.rint(np.column_stack([colour, np.ones(len(colour))]) * 255)
    return Image.fromarray(pixels)


def _rasterise(canvas: Floats, surface: Surface, pose: Floats) -> None:
    posed = surface.positions @ pose
    screen = (posed[:, :2] * (1, -1) + 1) * len(canvas) / 2
    rgb = np.array(list(bytes.fromhex((surface.colour or "#000000")[1:]))) / 255
    finish = np.tile([*rgb, surface.colour is None, surface.glossy], (len(posed), 1))
    values = np.hstack([posed[:, 2:] + 2, surface.normals @ pose, surface.positions[:, :2], finish])
    for corners in surface.triangles[facets(posed, surface.triangles)[:, 2] > 1e-9]:
        points = screen[corners]
        (left, top), (right, bottom) = points.min(0).astype(int), points.max(0).astype(int) + 1
        per_x, per_y, origin = np.linalg.inv(np.column_stack([points, np.ones(3)]))
        xs, ys = np.arange(left, right)[:, None] + 0.5, np.arange(top, bottom)[:, None, None] + 0.5
        weights = xs * per_x + ys * per_y + origin
        window = canvas[top:bottom, left:right]
        nearer = weights @ values[corners, DEPTH] > window[..., DEPTH]
        drawn = nearer & (weights >= -1e-9).all(axis=2)
        window[drawn] = weights[drawn] @ values[corners]


def _project(drawing: str, side: int, places: Floats) -> Floats:
    columns, rows = ((places * (1, -1) + 1) * side / 2).astype(int).T
    return np.asarray(np.asarray(render_skin(drawing, side))[rows, columns] / 255, dtype=float)


def _ramp(name: str, cosines: Floats) -> Floats:
    start, end, strength = LIGHTING[name]
    share = np.clip((cosines - start) / (end - start), 0, 1)
    return strength * share * share * (3 - 2 * share)


def _light(base: Floats, normals: Floats, gloss: Floats) -> Floats:
    sun, glint = (unit(normals) @ np.array(LIGHTING[name])[:, None] for name in ("SUN", "GLINT"))
    deep = base * (0.4 + 0.6 * base) * LIGHTING["DEEP"]
    shadow = _ramp("EDGE", sun) + _ramp("DUSK", sun) - gloss * _ramp("BOUNCE", sun)
    colour = base + (deep - base) * shadow * normals.any(axis=1, keepdims=True)
    shine = _ramp("SHEEN", glint) + _ramp("SPARK", glint)
    lit: Floats = colour + (1 - colour) * shine * gloss
    return lit
