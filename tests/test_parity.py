"""The same seeded games must give identical replies on CPython and on the shipped MicroPython."""

import random

import pytest

from tests.support.pythons import on_cpython, on_micropython
from tests.support.tab import Tab
from triboom.workshop.files import CAMPAIGNS, load_campaigns

CAMPAIGN = load_campaigns(CAMPAIGNS)
BUTTONS = ["undo", "undo", "relax", "rotate", "roll"]


def pieces_in(board):
    if "tiles" in board:
        return [tile[0] for tile in board["tiles"]]
    if board["prompt"]:
        return [piece for piece, _ in board["plate"]]
    return board["free"] * 8 + board["covered"][:4]


def play_at_random(tab, seed):
    chance = random.Random(seed)
    for _ in range(120):
        pieces = pieces_in(tab.view["board"])
        if tab.view["dialog"]:
            tab.button(chance.choice(tab.view["dialog"]["choices"])["name"])
        elif chance.random() < 0.08:
            tab.button(chance.choice(BUTTONS))
        else:
            tab.send(do="point", piece=chance.choice(pieces)).press(chance.choice(pieces))


@pytest.mark.parametrize("game", CAMPAIGN)
def test_random_play_gives_identical_replies(game):
    levels = [level.data for level in CAMPAIGN[game]]
    with on_micropython(game) as micropython, on_micropython(game, "jobs") as worker:
        cpython = on_cpython(game)
        for number in range(1, len(levels) + 1, max(1, len(levels) // 12)):
            here = Tab(levels, python=cpython, level=str(number))
            there = Tab(levels, python=micropython, worker=worker, level=str(number))
            for tab in (here, there):
                play_at_random(tab, number)
            assert sum(step["do"] == "write" for step in here.steps) > 10
            for ours, theirs in zip(here.steps, there.steps, strict=True):
                assert ours == theirs
            # Each resumes the other's save.
            resumed = Tab(levels, here.storage, micropython)
            assert resumed.view == Tab(levels, there.storage).view
            assert resumed.notices == []
