import re

import pytest

from tests.support.levels import PUZZLES, campaign
from triboom.workshop.errors import LevelFileError
from triboom.workshop.files import (
    level_files,
    level_text,
    load_campaigns,
    load_level,
    store_solution,
)

CLEAN = '''game = "zoo-boom"
moves = 20               # leave out for no limit
seed = 7
power_ups = ["skunk", "tiger"]
board = """
..????..
.??PP??.
????????
"""

[goals]
parrot = 10
'''


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "level.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_level(path)

    return load


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: text.lower(),
        lambda text: re.sub(r"(?m)^", "\t  ", text),
        lambda text: text.replace("\n", " \n\n"),
        lambda text: text.replace("?", "? ").replace("P", "P "),
        lambda text: text.replace('["skunk", "tiger"]', '["Tiger", "SKUNK"]'),
        lambda text: text.rstrip(),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(load, retype):
    assert load(retype(CLEAN)).data == load(CLEAN).data


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (".??PP??.", "\n\n.??PX??.", ":9: board: has 'X'"),
        (".??PP??.", ".??PP??", ":7: board: has 7 cells in row 2 but 8 in row 1"),
        ("..????..", "?" * 17, ":6: board: is 17 wide; the most is 16"),
        ("????????\n", "????????\n" * 15, ":5: board: has 17 rows"),
        ("moves = 20", "moves = 0", ":2: moves: must be a whole number from 1"),
        ("moves = 20", 'moves = "20"', ":2: moves: must be a whole number"),
        ("moves = 20", "move = 20", ":2: move: is not a known key"),
        ("moves = 20", "moves = ", "not valid TOML: Invalid value (at line 2"),
        ("moves = 20", "format = 2", ":2: format: is 2, from a later release"),
        ("moves = 20", "refill = false", ":5: board: has holes"),
        ("moves = 20", 'id = "a/b"', ":2: id: must be made of"),
        ("moves = 20", "solution = [1979-05-27]", ":2: solution: must be a whole number"),
        (
            "moves = 20",
            'animals = ["duck", "frog"]',
            ":12: goals.parrot: asks for 10, but there are 2",
        ),
        ("moves = 20", "moves = " + "[" * 5000, "nested too deeply"),
        ("parrot = 10", "parrots = 10", ":12: goals.parrots: is not a known key"),
        ("parrot = 10", "board = true", ":12: goals.board: needs refill = false"),
        ("parrot = 10", "", ":11: goals: must name one to four missions"),
        ('"zoo-boom"', '"zoo"', ":1: game: must be one of zoo-boom, triple-fruit"),
        ("..????..\n.??PP??.\n????????", "?.?\n.?.", ":5: board: has no two cells side by side"),
        ("seed = 7", "#" * 1_000_000, "is over 1 MB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_gets_its_file_line_key_and_cause(load, right, wrong, message):
    with pytest.raises(LevelFileError, match="level.toml.*" + re.escape(message)):
        load(CLEAN.replace(right, wrong))


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ('goals.any = 3\nboard = """PPX"""\n', ":3: board"),
        ('board = """PPX"""\n[goals]\nany = 3\n', ":2: board"),
        ("goals.any = 3\nboard = '''PPE\nPPE\nPPX'''\n", ":5: board"),
        ('goals.any = 3\nboard = """\\\nPPE\nPPX\n"""\n', ":5: board"),
        ('board = """PPE\\nPPX"""\ngoals.any = 3\n', ":2: board"),
        ('board = "PPE"\ngoals.any = 3\ngoals.frogs = 3\n', ":4: goals.frogs"),
    ],
)
def test_a_mistake_gets_its_line_in_other_spellings_of_toml(load, rest, message):
    with pytest.raises(LevelFileError, match=re.escape(f"level.toml{message}: ")):
        load('game = "zoo-boom"\n' + rest)


def test_utf_16_is_named_as_the_cause(load):
    with pytest.raises(LevelFileError, match="save it as UTF-8"):
        load(CLEAN.encode("utf-16"))


@pytest.mark.parametrize("game", PUZZLES)
def test_a_written_level_reads_back_whatever_its_tip(load, game):
    for level in campaign(game)[::15]:
        awkward = type(level)(level.data | {"tip": 'Say """hi""" \\n\nor \\'})
        assert load(level_text(awkward)).data == awkward.data


def test_storing_a_solution_keeps_comments_and_line_ends(load, tmp_path):
    load(CLEAN.replace("\n", "\r\n"))
    store_solution(tmp_path / "level.toml", [[3, 1]])
    assert load_level(tmp_path / "level.toml").solution == [[3, 1]]
    stored = (tmp_path / "level.toml").read_bytes()
    assert stored.replace(b"solution = [[3, 1]]\r\n", b"") == CLEAN.replace("\n", "\r\n").encode()


def test_a_folder_is_read_in_natural_order_without_hidden_files(tmp_path):
    for name in ("10.toml", "2.TOML", "._2.toml", "notes.txt"):
        (tmp_path / name).write_text(CLEAN)
    assert [path.name for path in level_files([tmp_path])] == ["2.TOML", "10.toml"]
    with pytest.raises(LevelFileError, match="give each its own id"):
        load_campaigns(tmp_path)
