import pytest

from triboom.play.errors import BadDataError
from triboom.play.triple_fruit.level import FruitLevel

from .piles import after, level

SHAPE = """
    ???? ???. .?..
    ???. .??. ??..
    #??? ?2?. ....
    ???. .... ....
    ?... .... ....
"""


def test_a_shape_is_dealt_the_same_in_every_release():
    dealt = level(SHAPE, kinds=["kiwi", "pear", "onion"], seed=5, tangle=5)
    assert bytes(dealt.start().table.kinds) == b"KEOKOOE#EEKKKOOOKKOKO2EEKO"
    assert dealt.is_won_by(dealt.solution)
    assert FruitLevel(dealt.data).data == dealt.data


def test_case_indentation_and_blank_lines_change_nothing():
    assert level("\n  ooo   p..\r\n\n\tpp.\t...\n").data == level("OOO P..\nPP. ...").data


@pytest.mark.parametrize(
    ("pile", "keys", "message", "row"),
    [
        (None, {}, "pile: is missing", None),
        ("?" * 301, {}, "has 301 pieces", None),
        ("???\n" * 13, {}, "has 13 rows", None),
        ("?" * 12, {}, "is 12 wide", 0),
        ("? " * 27, {}, "has 27 layers", 0),
        ("???\n??? ???", {}, "has 2 layers in row 2", 1),
        ("??? ???\n??? ??", {}, "2 cells in row 2 of layer 2", 1),
        ("OOO\nOxO", {}, "has 'X'", 1),
        ("##", {}, "no fruit", None),
        ("OOO???", {}, "mixes", None),
        ("OOOPPK", {}, r"2 of P \(peach\)", None),
        ("????", {}, "4 fruit", None),
        ("OOOLLLLL", {}, "5 boots", None),
        ("... ...\nOOO .#.", {}, "plain rock on top", 1),
        ("OOO 22.", {}, "no free fruit", None),
        ("OOO", {"kinds": 1}, "kinds: is for a pile drawn with", None),
        ("??????", {"kinds": 3}, "needs 9 fruit", None),
        ("???", {"kinds": ["durian"]}, "kinds: must be one of", None),
        ("???", {"tangle": 7}, "tangle: must be", None),
        ("???", {"rolls": 6}, "rolls: must be", None),
        ("???", {"moves": 6}, "moves: is not a known key", None),
    ],
)
def test_mistakes_are_named(pile, keys, message, row):
    with pytest.raises(BadDataError, match=message) as refused:
        level(pile, **keys)
    assert refused.value.row == row


@pytest.mark.parametrize(
    "damage",
    [
        {"kinds": "OOOPPP#3"},
        {"kinds": "OOOPPP#2O"},
        {"pile": [2, 3, 4, 5, 7]},
        {"pile": [2, 3, 5, 6, 7]},
        {"pile": [2, 2, 3, 4, 5, 6, 7]},
        {"rolled": [2, None]},
        {"plate": []},
        {"plate": [2]},
        {"cracks": [3]},
        {"rolls": 2},
        {"proof": [99]},
        {"score": -1},
    ],
    ids=str,
)
def test_a_damaged_position_is_refused(damage):
    position = after("OOOPPP.# ....2...", 0, 1, ["roll", 0])
    assert position.level.restore(position.dump()).dump() == position.dump()
    with pytest.raises(BadDataError):
        position.level.restore(position.dump() | damage)
