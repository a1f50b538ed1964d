"""Pieces, at the size of a fingertip, differ to eyes that lack some or all colour."""

import json
from functools import cache
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from builder.art.triple_fruit import CHARACTERS, faces
from builder.art.triple_fruit.model import build
from builder.art.triple_fruit.portrait import portrait
from builder.paths import BUILT, GENERATED
from triboom.play.zoo_boom.pieces import ANIMAL_NAMES, POWER_UP_NAMES

SIDE = 44
PLAIN_DIFFERENCE = 15  # in CIELAB, where about 2 is just noticeable
LEAST_SHARE = 0.2  # of two pieces' pixels that must plainly differ

# From linear sRGB to CIE XYZ, and to the responses of the long, medium and short cones.
XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
CONES = np.array([[17.8824, 43.5161, 4.1194], [3.4557, 27.1554, 3.8671], [0.03, 0.1843, 1.4671]])


def without_cone(cone, kept_colour):
    """Moves colours along what only that cone tells apart, onto a plane through white."""
    unseen, normal = np.linalg.inv(CONES)[:, cone], np.cross((1, 1, 1), kept_colour)
    return np.eye(3) - np.outer(unseen, normal) / (unseen @ normal)


VISIONS = {
    "greyscale": np.tile(XYZ[1], (3, 1)),
    "protanopia": without_cone(0, (0, 0, 1)),
    "deuteranopia": without_cone(1, (0, 0, 1)),
    "tritanopia": without_cone(2, (1, 0, 0)),
}


def small(picture):
    """Linear colour and coverage."""
    pixels = np.asarray(picture.resize((SIDE, SIDE), Image.Resampling.BOX)) / 255
    return pixels[..., :3] ** 2.2, pixels[..., 3] > 0.5


@cache
def zoo_pieces():
    index = json.loads((GENERATED / "zoo-boom/atlas.json").read_bytes())
    side, pieces = index["cellPixels"], {}
    with Image.open(BUILT / "zoo-boom/atlas.webp") as sheet:
        for name in ANIMAL_NAMES + POWER_UP_NAMES:
            tile = Image.new("RGBA", (side, side), index["colours"][name])
            for layer in (name, f"{name}-eyes"):
                y, x = (side * n for n in divmod(index["cells"][layer], index["columns"]))
                tile.alpha_composite(sheet.crop((x, y, x + side, y + side)))
            pieces[name] = small(tile)
    return pieces


@cache
def fruit_pieces():
    resting = next(iter(faces.EXPRESSIONS))
    return {
        kind: small(portrait(build(character), 2 * SIDE, (0, 0, 0), resting))
        for kind, character in CHARACTERS.items()
    }


def lab(colours, vision):
    xyz = np.clip(colours @ vision.T, 0, 1) @ XYZ.T / XYZ.sum(axis=1)
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def share_that_differs(one, other, vision):
    (colours, covered), (other_colours, other_covered) = one, other
    distance = np.linalg.norm(lab(colours, vision) - lab(other_colours, vision), axis=-1)
    differs = (covered != other_covered) | (covered & (distance > PLAIN_DIFFERENCE))
    return differs.sum() / (covered | other_covered).sum()


def lookalikes(pieces, vision):
    pairs = combinations(pieces, 2)
    shares = {(a, b): share_that_differs(pieces[a], pieces[b], vision) for a, b in pairs}
    return {pair: share for pair, share in shares.items() if share < LEAST_SHARE}


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("pieces", [zoo_pieces, fruit_pieces])
def test_no_two_pieces_look_alike(pieces, vision):
    assert lookalikes(pieces(), VISIONS[vision]) == {}


@pytest.mark.parametrize(
    ("vision", "tints"),
    [
        ("greyscale", [(0.9, 0.1, 0.1), (0.05, 0.35, 0.2)]),
        ("protanopia", [(0.9, 0.2, 0.05), (0.1, 0.3, 0.05)]),
        ("deuteranopia", [(0.8, 0.1, 0.05), (0.1, 0.39, 0.03)]),
        ("tritanopia", [(0.2, 0.3, 0.9), (0.08, 0.42, 0.2)]),
    ],
)
@pytest.mark.parametrize("pieces", [zoo_pieces, fruit_pieces])
def test_one_piece_in_two_confusable_colours_is_caught(pieces, vision, tints):
    colours, covered = next(iter(pieces().values()))
    twins = {tint: (colours.max(axis=-1, keepdims=True) * tint, covered) for tint in tints}
    assert not lookalikes(twins, np.eye(3))
    assert lookalikes(twins, VISIONS[vision])
