"""The rules give every piece a disc 100 across as its footprint, and the models must agree."""

import gzip
import json

import numpy as np
import pytest

from builder.art import triple_fruit
from builder.art.triple_fruit.model import build
from builder.art.triple_fruit.portrait import portrait
from builder.art.triple_fruit.sizing import pile_radius

SIDE = 128
FARTHEST_OVERLAP = 73  # between the centres of two pieces when one covers the other


@pytest.fixture(scope="module", params=triple_fruit.CHARACTERS)
def model(request):
    return build(triple_fruit.CHARACTERS[request.param])


def test_no_tilt_takes_a_model_outside_the_unit_ball(model):
    positions = np.vstack([surface.positions for surface in model.surfaces])
    assert 0.98 < np.linalg.norm(positions, axis=1).max() <= 1


@pytest.mark.parametrize("turns", [(0, 0, 0), (14, -15, 29), (-14, 15, -29)])
def test_a_model_reaches_over_half_way_to_anything_that_it_covers(model, turns):
    covered = np.asarray(portrait(model, SIDE, turns, "normal"))[..., 3] > 0
    across = ((np.arange(SIDE) + 0.5) * 2 / SIDE - 1) * pile_radius(model)
    radius = np.hypot(across, across[:, None])
    assert covered[radius <= FARTHEST_OVERLAP / 2].all()
    assert covered[radius > 57].sum() < 0.15 * covered.sum()  # half way to what it does not cover


def test_the_peach_and_the_orange_differ_in_greyscale():
    def grey(kind):
        picture = portrait(build(triple_fruit.CHARACTERS[kind]), SIDE, (0, 0, 0), "normal")
        lightness, alpha = np.asarray(picture.convert("LA")).T
        return np.median(lightness[alpha > 0])

    assert grey("peach") - grey("orange") > 40


def test_a_model_keeps_to_the_triangle_budget(model):
    def triangles(hidden):
        return sum(len(each.triangles) for each in model.surfaces if each.shown != hidden)

    assert triangles(hidden="shaded") <= 450
    assert triangles(hidden="bright") <= 370


def test_the_files_are_small_and_the_index_accounts_for_every_byte():
    files = triple_fruit.make()
    index = json.loads(files["triple-fruit/atlas.json"])
    per_vertex = sum(attribute["size"] for attribute in index["attributes"])
    listed = sum(entry["vertices"] * per_vertex + entry["indices"] for entry in index["models"])
    assert len(files["triple-fruit/models.bin"]) == listed
    assert len(gzip.compress(files["triple-fruit/models.bin"])) <= 36_000
    assert len(files["triple-fruit/atlas.webp"]) <= 36_000
    assert len(files["triple-fruit/card.webp"]) <= 45_000
