"""Writes models.bin, which web/triple-fruit/models.ts reads. Every number is one signed byte."""

import numpy as np
from numpy.typing import NDArray

from builder.art.triple_fruit.model import Model
from builder.art.triple_fruit.parts import Floats, Surface

# Each vertex attribute's number of components, and what it is multiplied by to make bytes.
ATTRIBUTES = {
    "position": (3, 127),
    "normal": (3, 63),
    "paint": (4, 1),
    "face": (4, 127),
    "shown": (1, 1),
}
_SHOWN = {"always": 0, "bright": 1, "shaded": -1}


def encode(
    models: dict[str, Model], cells: dict[str, int], swatches: list[str]
) -> tuple[bytes, list[dict[str, str | int]]]:
    """The file and its table of contents. A model is its attributes, then its indices' steps."""
    file = b""
    contents: list[dict[str, str | int]] = []
    for kind, model in models.items():
        columns = [_attributes(kind, model, each, cells, swatches) for each in model.surfaces]
        for name, (_, scale) in ATTRIBUTES.items():
            file += _bytes(np.vstack([column[name] for column in columns]) * scale, kind)
        starts = np.cumsum([0, *(len(surface.positions) for surface in model.surfaces)])
        indices = np.concatenate(
            [each.triangles.ravel() + starts[index] for index, each in enumerate(model.surfaces)]
        )
        file += _bytes(np.diff(indices, prepend=0), kind)
        contents.append({"kind": kind, "vertices": int(starts[-1]), "indices": len(indices)})
    return file, contents


def _attributes(
    kind: str, model: Model, surface: Surface, cells: dict[str, int], swatches: list[str]
) -> dict[str, Floats]:
    if surface.colour:
        paint = cells["swatches"], swatches.index(surface.colour), -1
    else:
        paint = cells[f"{kind}-skin"], -1, cells.get(f"{kind}-faces", -1)
    face = model.face
    place = (face.x, face.y, face.size / 2, np.radians(face.turn)) if face else (0, 0, 1, 0)
    every_vertex = np.ones((len(surface.positions), 1))
    return {
        "position": surface.positions,
        "normal": surface.normals,
        "paint": every_vertex * (*paint, surface.glossy),
        "face": every_vertex * place,
        "shown": every_vertex * _SHOWN[surface.shown],
    }


def _bytes(values: Floats | NDArray[np.intp], kind: str) -> bytes:
    whole = np.rint(values)
    if np.abs(whole).max() > 127:
        raise ValueError(f"The {kind} model holds a number too large for a byte")
    return whole.astype(np.int8).tobytes()
