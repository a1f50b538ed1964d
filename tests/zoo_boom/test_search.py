import pytest

from tests.support.levels import campaign
from tests.support.pythons import on_cpython, run_task
from tests.support.unplay import winnable_board
from triboom.play.rng import seeded
from triboom.play.search import finish
from triboom.play.zoo_boom.grid import groups
from triboom.play.zoo_boom.level import ZooLevel
from triboom.play.zoo_boom.search import hint, solve
from triboom.play.zoo_boom.survey import Survey


def level(board, goals, **keys):
    rows = "\n".join(board.split())
    return ZooLevel({"game": "zoo-boom", "board": rows, "goals": goals, **keys})


def after(position, line):
    for move in line:
        position = position.play(move)[0]
    return position


def workers_hint(position):
    job = {"do": "hint", "level": position.level.data, "position": position.dump(), "known": []}
    return run_task(on_cpython("zoo-boom", "jobs"), job)


def can_be_won(position):
    """Tries every tap, sharing nothing with the search but the rules."""
    if position.status != "playing":
        return position.status == "won"
    moves = [list(position.level.shape.place(cell)) for cell in position.taps()]
    return any(can_be_won(position.play(move)[0]) for move in moves)


THREE = ["parrot", "duck", "frog"]
SMALL_LEVELS = {
    "board": ("???? " * 4, {"board": True}, {"refill": False, "power_ups": [], "animals": THREE}),
    "board with skunks": ("???? " * 4, {"board": True}, {"refill": False, "animals": THREE}),
    "few moves": ("????? " * 4, {"parrot": 7}, {"moves": 3, "animals": THREE}),
    "obstacles": ("?C?? ???? ?#2? ????", {"coconut": 1, "crate": 1}, {"moves": 4}),
}


@pytest.mark.parametrize("name", SMALL_LEVELS)
def test_verdicts_agree_with_trying_every_line(name):
    board, goals, keys = SMALL_LEVELS[name]
    verdicts = set()
    for seed in range(40):
        start = level(board, goals, seed=seed, **keys).start()
        finding = finish(solve(start))
        verdicts.add(finding.verdict)
        assert finding.verdict == ("win" if can_be_won(start) else "lost")
        assert finding.line
        assert (after(start, finding.line).status == "won") == (finding.verdict == "win")
    assert verdicts == {"win", "lost"}


@pytest.mark.parametrize("seed", range(1, 6))
def test_a_board_built_backward_is_winnable_and_the_solver_clears_it(seed):
    built = winnable_board(seed, 9, 9)
    assert built.is_won_by(built.solution)
    assert built.is_won_by(finish(solve(built.start())).line)


@pytest.mark.parametrize("moves", [30, None])
def test_a_hint_that_runs_out_of_budget_gives_a_move_and_no_verdict(moves):
    start = level("???????? " * 9, {"any": 9999}, moves=moves).start()
    finding = finish(hint(start))
    assert finding.verdict == "unknown"
    assert after(start, finding.line[:1]).score > 0


@pytest.mark.parametrize("number", [1, 20, 30, 100, 150])
def test_following_hints_from_the_start_wins(number):
    position = campaign("zoo-boom")[number - 1].start()
    while position.status == "playing":
        position = position.play(workers_hint(position)["line"][0])[0]
    assert position.status == "won"


def test_a_hint_finds_a_new_line_once_play_leaves_the_solution():
    first = campaign("zoo-boom")[8]
    start = first.start()
    for cell in start.taps():
        position = start.play(list(first.shape.place(cell)))[0]
        assert after(position, finish(hint(position)).line).status == "won"


@pytest.mark.parametrize("solution", [[[0, 0]], [[9, 9]]], ids=["loses", "illegal"])
def test_a_hint_does_not_trust_a_wrong_solution(solution):
    trap = level("PPEEP", {"board": True}, refill=False, solution=solution)
    assert trap.is_won_by(workers_hint(trap.start())["line"])


def test_a_finished_game_needs_no_search():
    start = level("PPEEP", {"board": True}, refill=False).start()
    stuck, won = after(start, [[0, 0], [0, 0]]), after(start, [[2, 0], [0, 0]])
    assert (finish(hint(stuck)).verdict, finish(hint(stuck)).line) == ("lost", [])
    assert (finish(hint(won)).verdict, finish(hint(won)).line) == ("win", [])


@pytest.mark.parametrize("holes", [True, False])
def test_the_survey_marks_the_tiles_that_flood_fill_groups(holes):
    board = "..???? ?????? ??..?? ?????." if holes else "?????? " * 6
    for seed in range(20):
        position = level(board, {"any": 30}, seed=seed, refill=holes).start()
        position = after(
            position, [position.level.shape.place(seeded(seed).choice(position.taps()))]
        )
        shape, survey = position.level.shape, Survey(position.level.shape)
        grouped = [cell for group in groups(shape, position.grid) for cell in group]
        assert survey.bonds(position.grid)[2] == survey.mark(grouped)
        assert survey.count(survey.mark(grouped)) == len(grouped)
