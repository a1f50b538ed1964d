"""However a save, link, progress file or level file is spoiled, it loads or is refused cleanly."""

import json
import random
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from tests.support.levels import PUZZLES, campaign
from tests.support.pythons import on_micropython
from tests.support.tab import Tab
from triboom.play.links import write_link
from triboom.workshop.errors import LevelFileError
from triboom.workshop.files import level_text, load_level

ODD_VALUES = [None, True, -1, 0, 3, 299, 10**9, 10**30, 1.5, "", "x", "é", "P", "relax", "roll"]
ODD_VALUES += [[], [[]], [0], [0, 0], ["roll", 0], ["rotate", []], ["x"] * 7, {}, {"x": {}}]


def mutate(value, chance):
    """A copy of some JSON with one thing changed, dropped or repeated."""
    if isinstance(value, str) and value and chance.random() < 0.7:
        place = chance.randrange(len(value))
        return value[:place] + chance.choice(["", "é", "\n", *"?._#1rPC9 "]) + value[place + 1 :]
    if not isinstance(value, dict | list) or not value or chance.random() < 0.1:
        return chance.choice(ODD_VALUES)
    copy = value.copy()
    place = chance.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if chance.random() < 0.12:
        del copy[place]
    elif isinstance(copy, list) and chance.random() < 0.15:
        copy.insert(place, copy[place])
    else:
        copy[place] = mutate(copy[place], chance)
    return copy


def play_on(tab, chance):
    for _ in range(4):
        board = tab.view["board"]
        pieces = [piece[0] for piece in board.get("tiles", board.get("pieces"))]
        tab.press(chance.choice(board.get("free") or pieces or [0]))
    tab.button("roll").button("undo").button("map")


@pytest.fixture(params=[(game, on) for game in PUZZLES for on in ("cpython", "micropython")])
def opener(request):
    """A level with later pieces, and a way to open tabs on it on one of the two Pythons."""
    game, on = request.param
    levels = [campaign(game)[25].data]
    with on_micropython(game) if on == "micropython" else nullcontext() as python:
        yield levels[0], lambda **options: Tab(levels, python=python, **options)


@pytest.mark.parametrize("from_a_position", [False, True])
def test_mutated_saves(opener, from_a_position):
    level, open_tab = opener
    storage, chance, refused = open_tab().play(*level["solution"][:3]).storage, random.Random(1), 0
    saves = {key: json.loads(text) for key, text in storage.items()}
    for save in saves.values() if from_a_position else []:
        if "position" in save:
            save.update(start=save["position"], moves=[])
    for _ in range(120):
        key = chance.choice(list(saves))
        save = mutate(saves[key], chance)
        if from_a_position and isinstance(save, dict) and "start" in save:
            save["position"] = save["start"]
        spoiled = json.dumps(save, ensure_ascii=False)
        tab = open_tab(storage={**storage, key: spoiled})
        refused += bool(tab.notices)
        assert bool(tab.notices) == (tab.storage.get(key + ":aside:1") == spoiled)
        play_on(tab, chance)
    assert 40 < refused < 120


def test_mutated_links(opener):
    (level, open_tab), chance, refused = opener, random.Random(2), 0
    for _ in range(120):
        tab = open_tab(play=write_link(SimpleNamespace(data=mutate(level, chance)), 5))
        refused += bool(tab.notices)
        assert tab.view["title"] == ("Level 1" if tab.notices else "Challenge")
        assert tab.storage == {}
        play_on(tab, chance)
    assert 40 < refused < 120


def test_mutated_progress_files(opener):
    tab, chance, refused = opener[1]().win(), random.Random(3), 0
    backup = json.loads(tab.button("export").last("download")["text"])
    for _ in range(120):
        before, tab.chosen_file = dict(tab.storage), json.dumps(mutate(backup, chance))
        if "Nothing was changed" in tab.button("import").notices[-1]:
            refused += 1
            assert tab.storage == before
        assert tab.button("map").last("map")["chapters"][0]["levels"][0][1] > 0
    assert 40 < refused < 120


@pytest.mark.parametrize("game", PUZZLES)
def test_mutated_level_files(game, tmp_path):
    path, chance, refusals = tmp_path / "level.toml", random.Random(4), []
    for level in campaign(game)[:30] * 10:
        path.write_text(str(mutate(level_text(level), chance)), "utf-8")
        try:
            play_on(Tab([load_level(path).data]), chance)
        except LevelFileError as error:
            refusals.append(str(error))
    assert 50 < len(refusals) < 300
    assert all(refusal.startswith(f"{path}:") for refusal in refusals)
