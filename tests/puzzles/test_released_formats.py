"""Level files, saves, links and progress files of every released format open whole.

The fixtures were written by the release that brought each format. They are never regenerated.
"""

import json
from pathlib import Path

import pytest

from tests.support.tab import Tab
from triboom.levels import load_level

RELEASED = sorted(Path(__file__).parent.parent.glob("fixtures/format-*/*.toml"))


@pytest.fixture(params=RELEASED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def released(request):
    return load_level(request.param), json.loads(request.param.with_suffix(".json").read_bytes())


def stars_on_the_map(tab):
    return tab.button("map").last("map")["chapters"][0]["levels"][0][1]


def test_a_level_file_deals_and_plays_as_it_did(released):
    level, then = released
    assert level.start().dump() == then["opening"]
    assert Tab([level.data]).win().view["score"] == then["winning_score"]


def test_a_save_resumes_with_its_history_and_progress(released):
    level, then = released
    save = json.loads(then["storage"][f"triboom:{level.game}:attempt:{level.id}"])
    tab = Tab([level.data], then["storage"])
    assert (tab.notices, tab.view["score"]) == ([], save["position"]["score"])
    assert stars_on_the_map(tab) == then["stars"]
    for _ in save["moves"]:
        assert tab.view["can_undo"]
        tab.button("undo")
    assert tab.view["board"] == Tab([level.data]).view["board"]


def test_a_link_opens_with_its_score(released):
    level, then = released
    tab = Tab([level.data], play=then["link"].removeprefix("#play="))
    assert tab.view["score_label"] == f"Beat {then['winning_score']}"
    assert tab.play(*level.solution).view["status"] == "won"


def test_a_progress_file_imports(released):
    level, then = released
    tab = Tab([level.data])
    tab.chosen_file = then["backup"]
    assert stars_on_the_map(tab.button("import")) == then["stars"]
