import json
from collections import Counter
from itertools import combinations
from math import dist

import pytest

from triboom.play.playthrough import Playthrough, load_playthrough
from triboom.play.rng import seeded
from triboom.play.search import finish
from triboom.play.triple_fruit.bots import careless
from triboom.play.triple_fruit.level import FruitLevel
from triboom.play.triple_fruit.pieces import BOOT, FRUIT_NAMES
from triboom.play.triple_fruit.rotating import rotation
from triboom.play.triple_fruit.view import Viewer

from .piles import level, random_level


def wander(playthrough, seed, steps):
    """Every position on a walk of taps, undos, Rolls and Rotates."""
    rng = seeded(seed)
    for _ in range(steps):
        position, chance = playthrough.position, rng.below(20)
        if position.status == "won":
            return
        if chance < 2 and position.can_roll:
            playthrough.play(["roll", rng.choice(position.table.plate)])
        elif chance == 2 and position.can_rotate and (move := finish(rotation(position))):
            playthrough.play(move)
        elif position.status == "lost" or (chance < 5 and playthrough.can_undo):
            playthrough.undo()
        else:
            at_random = seed % 2 and len(position.table.plate) < 6
            playthrough.play(
                rng.choice(position.table.free) if at_random else careless(position, rng)
            )
        yield playthrough.position


def assert_view_agrees_with_rules(board):
    """Judges by the geometry of the discs alone, knowing nothing of the lattice."""
    left, bottom, right, top = board["bounds"]
    loads = Counter()
    for _, _, x, y, layer in board["pieces"]:
        assert left <= x - 50 < x + 50 <= right
        assert bottom <= y - 50 < y + 50 <= top
        assert layer < board["layers"]
    for lower, upper in combinations(sorted(board["pieces"], key=lambda piece: piece[4]), 2):
        distance = dist(lower[2:4], upper[2:4])
        if distance < 100:
            assert distance <= 73
            assert lower[4] < upper[4]
            loads[lower[0]] += 1
    assert loads == dict(zip(board["covered"], board["loads"], strict=True))
    assert all(loads[piece] >= 4 for piece in board["buried"])
    assert all(board[part] == sorted(board[part]) for part in ("pieces", "covered", "buried"))
    takeable = {piece[0] for piece in board["pieces"] if piece[1] not in ("rock", "cracked")}
    assert set(board["free"]) == takeable - set(loads)


def test_a_thousand_seeded_deals_replay_to_a_win():
    for seed in range(1000):
        dealt = random_level(seed, most_fruit=180 if seed % 10 == 0 else 75)
        assert dealt.is_won_by(dealt.solution), seed


def test_kinds_stay_in_threes_and_every_position_can_be_saved():
    for seed in range(40):
        playthrough = Playthrough(random_level(seed))
        viewer = Viewer(playthrough.level)
        for position in wander(playthrough, seed, 80):
            board = viewer.board(position, "")
            counts = Counter(piece[1] for piece in board["pieces"] + board["plate"])
            assert all(counts[name] % 3 == 0 for name in FRUIT_NAMES)
            assert len(board["plate"]) <= 7
            assert viewer.board(position.level.restore(position.dump()), "") == board
        save = json.loads(json.dumps(playthrough.dump()))
        assert load_playthrough(save, FruitLevel).position.dump() == playthrough.position.dump()


def test_what_is_drawn_agrees_with_what_is_free():
    for seed in range(25):
        playthrough = Playthrough(random_level(seed))
        viewer = Viewer(playthrough.level)
        for position in wander(playthrough, seed, 40):
            assert_view_agrees_with_rules(viewer.board(position, ""))


@pytest.mark.parametrize("pile", ["?????? ?????? ??????\n" * 9, "?\n" * 6, "??????"])
def test_every_roll_has_a_clear_spot_even_on_a_full_pile(pile):
    position = level(pile, rolls=5, kinds=2).start()
    viewer = Viewer(position.level)
    for piece in position.level.solution[:5]:
        position = position.play(piece)[0].play(["roll", piece])[0]
        assert_view_agrees_with_rules(viewer.board(position, ""))
    assert None not in position.table.rolled


def test_rotate_keeps_its_promise():
    outcomes = Counter()
    for seed in range(40):
        for position in list(wander(Playthrough(random_level(seed)), seed, 60))[::3]:
            if not position.can_rotate:
                continue
            move, held = finish(rotation(position)), position.table.held
            outcomes[move is None] += 1
            if BOOT not in position.table.kinds:
                assert (move is None) == (len(set(held)) == 6)
            if move:
                rotated = position.play(move)[0]
                assert rotated.table.held == held
                for piece in move[2]:
                    rotated = rotated.play(piece)[0]
                assert rotated.status == "won"
    assert outcomes[False] > 400
    assert outcomes[True] > 0
