import json
import re
from xml.etree import ElementTree

import pytest

from tests.support.command import triboom
from tests.support.levels import PUZZLES, campaign, still_zoo, zoo
from triboom import cli
from triboom.levels import CAMPAIGNS, generate, grade_all, level_text, load_level
from triboom.workshop import grades


@pytest.fixture
def file_of(tmp_path):
    def write(level, name="level.toml", **changes):
        (tmp_path / name).write_text(level_text(type(level)(level.data | changes)), "utf-8")
        return tmp_path / name

    return write


def test_check_proves_both_campaigns():
    result = triboom("levels", "check", CAMPAIGNS)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.endswith("300 of 300 proven winnable\n")
    assert "does not win" not in result.stdout


@pytest.mark.parametrize("game", PUZZLES)
def test_solve_finds_a_line_that_wins_and_check_can_store_it(file_of, game):
    level = campaign(game)[11]
    path = file_of(level, solution=level.solution[:1])
    result = triboom("levels", "solve", path, "--json", "--seconds", 120)
    answer = json.loads(result.stdout)
    assert (result.returncode, answer["solved"]) == (0, True)
    assert level.is_won_by(answer["moves"])
    assert triboom("levels", "check", path, "--write", "--seconds", 120).returncode == 0
    assert load_level(path).solution == answer["moves"]


def test_running_out_of_time_is_never_called_unwinnable(file_of):
    huge = file_of(still_zoo(" ".join(["?" * 16] * 16), power_ups=[]))
    result = triboom("levels", "solve", huge, "--json", "--seconds", 0.001)
    assert (result.returncode, json.loads(result.stdout)["solved"]) == (1, False)
    assert "no win found in 0.001 s" in result.stderr
    assert "unwinnable" not in result.stdout + result.stderr


def test_check_reports_every_file_and_exits_with_the_worst(file_of, tmp_path):
    good, lost = file_of(still_zoo("PPEE"), "good.toml"), file_of(still_zoo("PPE"), "lost.toml")
    result = triboom("levels", "check", lost, good)
    assert (result.returncode, result.stderr.split(": ")[1]) == (1, "unwinnable")
    assert "good.toml: winnable in 2 moves" in result.stdout
    result = triboom("levels", "check", tmp_path / "missing.toml", lost, good)
    assert result.returncode == 2
    assert "missing.toml: No such file" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "levels check",
        "levels solve x.toml --seconds 0",
        "levels solve x.toml --seconds nan",
        "levels grade x.toml",
        "levels new --game chess",
        "levels play x.toml",
        "serve --port 70000",
        "export",
        "dance",
    ],
)
def test_bad_usage_exits_with_2_and_explains_on_standard_error(arguments):
    result = triboom(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr


def test_grade_prints_a_table_and_draws_the_curve(file_of, tmp_path):
    file_of(still_zoo("PPEE"), "1.toml"), file_of(still_zoo("PPE"), "2.toml")
    chart = tmp_path / "curve.svg"
    result = triboom("levels", "grade", tmp_path, "--chart", chart, "--cache", tmp_path / "kept")
    assert re.findall(r"([\d.]+)%", result.stdout) == ["100.0", "100.0", "0.0", "0.0"]
    curves = ElementTree.parse(chart).findall(".//{*}polyline")
    assert [len(curve.get("points").split()) for curve in curves] == [2, 2]


def test_only_a_level_whose_play_changed_is_graded_again(tmp_path, monkeypatch):
    graded, grade = [], grades.grade
    monkeypatch.setattr(grades, "grade", lambda one, runs: graded.append(one) or grade(one, runs))
    level, cache = zoo("???? ????", moves=3, goals={"any": 7}), tmp_path / "grades"
    first = grade_all([level], 20, cache)
    reworded, harder = (
        type(level)(level.data | {"tip": "!"}),
        type(level)(level.data | {"moves": 2}),
    )
    assert grade_all([reworded, harder], 20, cache)[:1] == first
    assert graded == [level, harder]


def test_a_cache_that_was_cut_short_still_keeps_the_next_grade(tmp_path):
    level, cache = zoo("???? ????", moves=3, goals={"any": 7}), tmp_path / "grades"
    cache.write_text('{"key": "zoo-bo')
    graded = grade_all([level], 20, cache)
    assert list(grades.kept_grades(cache).values()) == graded


@pytest.mark.parametrize("game", PUZZLES)
def test_new_writes_a_proven_level_and_replaces_nothing(game, tmp_path):
    (tmp_path / f"{game}-007.toml").write_text("mine")
    result = triboom("levels", "new", tmp_path, "--game", game, "--difficulty", 3, "--seed", 1)
    assert result.stdout.strip() == str(tmp_path / f"{game}-008.toml")
    level = load_level(result.stdout.strip())
    assert level.is_won_by(level.solution)
    assert (tmp_path / f"{game}-007.toml").read_text() == "mine"


@pytest.mark.parametrize("number", [0, -1])
def test_python_refuses_the_numbers_that_the_commands_refuse(number, tmp_path):
    with pytest.raises(ValueError, match="runs must be at least 1"):
        grade_all([still_zoo("PPEE")], number, tmp_path / "grades")
    with pytest.raises(ValueError, match="difficulty must be at least 1"):
        generate("triple-fruit", 1, number)


def test_a_system_error_without_a_file_gives_only_its_cause(monkeypatch, capsys):
    def full_disk(**_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(cli, "app", full_disk)
    with pytest.raises(SystemExit, match="2"):
        cli.main()
    assert capsys.readouterr().err == "triboom: No space left on device\n"
