"""The rules give every piece the unit disc as its footprint, and the models must agree."""

import gzip
import json

import numpy as np
import pytest

from builder.art import triple_fruit
from builder.art.triple_fruit.model import build
from builder.art.triple_fruit.portrait import portrait

SIDE = 64


@pytest.fixture(scope="module", params=triple_fruit.CHARACTERS)
def model(request):
    return build(triple_fruit.CHARACTERS[request.param])


def test_no_tilt_takes_a_model_outside_its_footprint(model):
    positions = np.vstack([surface.positions for surface in model.surfaces])
    assert 0.98 < np.linalg.norm(positions, axis=1).max() <= 1


@pytest.mark.parametrize("turns", [(0, 0, 0), (20, -20, 35), (-20, 20, -35)])
def test_a_model_covers_the_centre_and_much_of_its_footprint(model, turns):
    covered = np.asarray(portrait(model, SIDE, turns, "normal"))[..., 3] > 0
    across = (np.arange(SIDE) + 0.5) * 2 / SIDE - 1
    radius = np.hypot(across, across[:, None])
    assert covered[radius <= 0.3].all()
    assert covered[radius <= 1].mean() > 0.5


def test_a_model_keeps_to_the_triangle_budget(model):
    assert sum(len(surface.triangles) for surface in model.surfaces) <= 450


def test_the_files_are_small_and_the_index_accounts_for_every_byte():
    files = triple_fruit.make()
    index = json.loads(files["triple-fruit/atlas.json"])
    per_vertex = sum(attribute["size"] for attribute in index["attributes"])
    listed = sum(entry["vertices"] * per_vertex + entry["indices"] for entry in index["models"])
    assert len(files["triple-fruit/models.bin"]) == listed
    assert len(gzip.compress(files["triple-fruit/models.bin"])) <= 36_000
    assert len(files["triple-fruit/atlas.webp"]) <= 36_000
    assert len(files["triple-fruit/card.webp"]) <= 45_000
