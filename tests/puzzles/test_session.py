"""Undo, restart, stars, the map and the daily puzzle, which work alike in both puzzles."""

import pytest

from tests.support.levels import campaign, zoo
from tests.support.tab import TODAY, Tab


def test_undo_goes_back_and_cannot_reroll(levels):
    tab, move = Tab(levels), levels[0]["solution"][0]
    opening, first = tab.view["board"], tab.play(move).view["board"]
    assert tab.button("undo").view["board"] == opening
    assert not tab.view["can_undo"]
    assert tab.play(move).view["board"] == first


def test_the_third_star_needs_an_attempt_without_undo_or_hint_and_retry_starts_one(levels):
    levels = [levels[0] | {"stars": [0, 0]}]
    tab = Tab(levels).play(levels[0]["solution"][0]).button("undo")
    assert Tab(levels, tab.storage).win().view["stars"] == 2  # a reload does not forgive it
    assert Tab(levels).button("hint").win().view["stars"] == 2
    assert tab.win().button("retry").win().view["stars"] == 3


def test_the_first_help_of_a_visit_says_what_it_costs(levels):
    tab, move = Tab(levels), levels[0]["solution"][0]
    tab.play(move).button("undo").button("hint").button("restart").play(move).button("undo")
    assert tab.notices == ["Help is free, but the third star needs a win without it."]


@pytest.mark.parametrize(
    ("scores", "stars", "words"),
    [
        ([21, 22], 1, "Nicely done! Just 1 more for the next star."),
        ([20, 23], 2, "Great play! Just 3 more for the next star."),
        ([20, 20], 3, "Perfect!"),
    ],
)
def test_stars_follow_the_score(scores, stars, words):
    level = zoo("PPE", goals={"parrot": 2}, stars=scores).data
    view = Tab([level, level | {"id": "last"}]).play([0, 0]).view
    assert (view["stars"], view["dialog"]["text"]) == (stars, words)


def test_a_win_leads_to_the_next_level_now_or_after_a_reload(levels):
    tab = Tab(levels).win()
    assert tab.view["dialog"]["title"] == "Level Complete"
    assert Tab(levels, dict(tab.storage)).view["level"] == 2
    assert tab.button("next").view["level"] == 2
    assert tab.button("next").view["level"] == 2


@pytest.mark.parametrize("asked", ["0", "4", "-1", "two", "", "1e0", "²", "9" * 5000])
def test_a_level_that_does_not_exist_gets_a_message(levels, asked):
    tab = Tab(levels, level=asked)
    assert (tab.view["level"], tab.notices) == (1, ["Levels go from 1 to 3."])


def test_a_level_that_cannot_be_fetched_leaves_the_game_as_it_was(levels):
    tab = Tab(levels).win()
    del tab.levels[levels[1]["id"]]
    assert tab.button("next").view["status"] == "won"
    assert "could not be loaded" in tab.notices[0]


def test_the_map_shows_stars_and_unlocks_the_level_after_each_win(levels):
    tab = Tab(levels).win()
    stars = tab.view["stars"]
    (chapter,) = tab.button("map").last("map")["chapters"]
    assert chapter["levels"] == [[1, stars, True], [2, 0, True], [3, 0, False]]
    assert tab.button("level-2").view["level"] == 2


def test_the_daily_is_the_same_for_everyone_on_a_date_and_leaves_the_campaign_alone(levels):
    tab = Tab(levels).play(levels[0]["solution"][0])
    in_campaign, daily = tab.view, tab.button("daily").view
    assert tab.last("address")["query"] == f"?daily={TODAY}"
    assert Tab(levels, daily="").view == Tab(levels, daily=str(TODAY)).view == daily
    assert Tab(levels, daily=str(TODAY + 1)).view["board"] != daily["board"]
    while tab.view["status"] == "playing":
        tab.press(tab.button("hint").view["hint"])
    assert tab.button("map").last("map")["daily_stars"] > 0
    assert tab.button("next").view == in_campaign


def test_a_loss_offers_retry_undo_and_relaxed():
    tab = Tab([zoo("PPEE", moves=1, goals={"elephant": 2}, stars=[0, 0]).data]).play([0, 0])
    assert [choice["label"] for choice in tab.view["dialog"]["choices"]] == [
        "Retry",
        "Undo",
        "Relaxed",
    ]
    assert tab.button("relax").play([3, 0]).view["stars"] == 1


def test_a_single_tile_wobbles_and_costs_nothing():
    tab = Tab([zoo("PPE", moves=3).data]).play([2, 0])
    assert tab.last("show")["cues"][0]["do"] == "wobble"
    assert (tab.view["board"]["moves_left"], tab.storage) == (3, {})


def test_a_group_that_would_earn_a_power_up_wears_its_badge():
    level = zoo("PPPPE DDDDD FFFFF FFLLL", power_ups=["skunk", "tiger"])
    badges = Tab([level.data]).view["board"]["badges"]
    assert sorted((name, len(tiles)) for name, tiles in badges) == [("skunk", 5), ("tiger", 7)]


@pytest.mark.parametrize(
    ("goals", "words"),
    [
        ({"parrot": 10}, "Collect 10 Red Parrots."),
        ({"lion": 1, "crate": 1}, "Collect 1 Orange Lion and break a crate."),
        (
            {"duck": 5, "frog": 6, "any": 7},
            "Collect 5 Yellow Ducks and 6 Green Frogs, and clear 7 tiles.",
        ),
    ],
)
def test_the_tip_opens_with_the_mission(goals, words):
    assert Tab([zoo("PP1", goals=goals).data]).view["tip"].split("\n")[0] == words


@pytest.mark.parametrize(("number", "chapter"), [(1, 0), (10, 0), (11, 1), (21, 2)])
def test_every_ten_levels_make_a_chapter(number, chapter):
    level = zoo("PPE", goals={"parrot": 2}).data
    tab = Tab([level | {"id": f"level-{index}"} for index in range(21)])
    assert tab.button(f"level-{number}").view["chapter"] == chapter


def test_undo_takes_back_a_restart_whole_and_for_free(levels):
    tab = Tab(levels).play(*levels[0]["solution"][:2])
    before, saved = tab.view, dict(tab.storage)
    assert tab.button("restart").button("restart").view == Tab(levels).view | {"can_undo": True}
    assert (tab.button("undo").view, tab.storage) == (before, saved)
    assert not tab.button("undo").button("undo").view["can_undo"]


def test_a_restart_is_final_after_a_move_a_win_or_another_level(levels):
    first = levels[0]["solution"][0]
    assert not Tab(levels).play(first).button("restart").play(first).button("undo").view["can_undo"]
    assert not Tab(levels).play(first).button("restart").button("level-2").view["can_undo"]
    assert not Tab(levels).win().button("retry").view["can_undo"]


def test_a_hint_after_a_restart_costs_the_earlier_attempt_its_third_star(levels):
    tab = Tab(levels).play(levels[0]["solution"][0]).button("restart").button("hint")
    assert tab.button("undo").view["most_stars"] == 2


def test_restarting_a_long_attempt_says_how_to_take_it_back():
    level = campaign("triple-fruit")[0]
    said = [Tab([level.data]).play(*level.solution[:n]).button("restart").notices for n in (4, 5)]
    assert said == [[], ["A fresh start! If that was a slip, Undo takes it back."]]
    tab = Tab([level.data]).play(*level.solution[:5]).button("restart")
    assert tab.play(level.solution[0]).notices[1:] == [""], "the advice outlives its truth"
