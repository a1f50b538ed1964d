import pytest

from tests.support.levels import PUZZLES, campaign, still_zoo
from tests.support.pythons import on_cpython, run_task
from tests.support.tab import Tab
from triboom.play.hints import Hints
from triboom.play.text.puzzles import HELP_IS_FREE, PROVEN_LOST


def follow_hints(tab):
    while tab.view["status"] == "playing":
        tab.press(tab.button("hint").view["hint"])
        assert tab.view["hint"] is None
    return tab.view["status"]


@pytest.mark.parametrize("game", PUZZLES)
def test_the_hint_at_the_start_of_every_level_is_a_whole_winning_line(game):
    worker = on_cpython(game, "jobs")
    for level in campaign(game):
        finding = run_task(worker, next(Hints().ask(level, level.start()))["job"])
        assert finding["verdict"] == "win"
        assert level.is_won_by(finding["line"])


@pytest.mark.parametrize("game", PUZZLES)
def test_following_hints_wins_without_a_doubt(game):
    for level in campaign(game)[::29]:
        tab = Tab([level.data])
        assert (follow_hints(tab), tab.notices) == ("won", [HELP_IS_FREE])


@pytest.mark.parametrize("solution", [[], [[0, 0], [9, 9]], [1, 1]])
def test_hints_win_a_level_whose_file_has_no_true_line(levels, solution):
    assert follow_hints(Tab([levels[0] | {"solution": solution}])) == "won"


def test_a_proven_loss_says_so_and_offers_undo():
    tab = Tab([still_zoo("PEEDDPFL").data]).play([1, 0]).button("hint")
    assert tab.view["hint"] is not None
    assert tab.view["urge_undo"]
    assert tab.notices == [PROVEN_LOST]
    assert tab.view["tip"].endswith(PROVEN_LOST)
    assert PROVEN_LOST not in tab.button("undo").view["tip"]


def test_a_search_that_runs_out_gives_its_best_move_and_never_says_lost():
    level = still_zoo(" ".join(["?" * 16] * 16), power_ups=[])
    tab = Tab([level.data]).button("hint")
    assert tab.view["hint"] is not None
    assert tab.notices == ["No sure win found. This looks best, or you can Undo."]


def test_a_hint_that_arrives_after_the_next_move_is_dropped(levels):
    tab = Tab(levels)
    thinking = tab.python({"do": "button", "name": "hint"})
    finding = run_task(on_cpython(tab.game, "jobs"), thinking["steps"][-1]["job"])
    tab.play(levels[0]["solution"][0]).send(do="answer", ticket=thinking["ticket"], value=finding)
    assert (tab.view["hint"], tab.view["most_stars"]) == (None, 3)
