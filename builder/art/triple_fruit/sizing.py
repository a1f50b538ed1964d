"""How large each model is drawn in the pile, so that pieces overlap as their footprints do."""

from math import ceil

import numpy as np
from PIL import Image, ImageDraw

from builder.art.triple_fruit.model import Model

# In the game's lengths, where a footprint is 100 across and overlapping ones are within 73.
CORE = 41  # a piece should hide all that lies this near to its centre
LEAST_RADIUS, MOST_RADIUS = 56, 72
_SIDE = 200


def pile_radius(model: Model) -> int:
    """What the model's unit ball is scaled to: more for a slender fruit than for a round one."""
    outline = Image.new("1", (_SIDE, _SIDE))
    pen = ImageDraw.Draw(outline)
    for surface in model.surfaces:
        for corners in (surface.positions[surface.triangles, :2] + 1) * _SIDE / 2:
            pen.polygon(corners.ravel().tolist(), fill=1)
    bare = (np.argwhere(~np.asarray(outline)) + 0.5) * 2 / _SIDE - 1
    wanted = ceil(CORE / float(np.linalg.norm(bare, axis=1).min()))
    return min(max(LEAST_RADIUS, wanted), MOST_RADIUS)
