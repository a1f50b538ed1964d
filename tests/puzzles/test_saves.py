import json

import pytest

from tests.support.levels import zoo
from tests.support.tab import Tab
from triboom.play import playthrough
from triboom.workshop.games import LEVEL_TYPES


def key(levels, name=None):
    return f"triboom:{levels[0]['game']}:{name or 'attempt:' + levels[0]['id']}"


def begun(levels, **options):
    return Tab(levels, **options).play(*levels[0]["solution"][:2])


def best(tab):
    return json.loads(tab.storage[f"triboom:{tab.game}:progress"])["best"]


def test_every_move_is_saved_with_its_undo_history(levels):
    tab, views = Tab(levels), []
    for move in levels[0]["solution"][:-1]:
        views.append(tab.view["board"])
        assert tab.play(move).view == Tab(levels, dict(tab.storage)).view
    resumed = Tab(levels, tab.storage)
    assert [resumed.button("undo").view["board"] for _ in views] == views[::-1]


def test_a_move_that_is_shown_is_kept_though_python_never_hears_from_the_page_again(levels):
    whole, closing = Tab(levels, level="2"), Tab(levels, level="2")
    python = closing.python
    closing.python = lambda request: python(request) | {"ticket": None}
    for move in levels[1]["solution"]:
        assert closing.play(move).storage == whole.play(move).storage != {}


def test_opening_another_level_keeps_the_one_in_progress(levels):
    tab = begun(levels)
    Tab(levels, tab.storage, level="3")
    assert Tab(levels, tab.storage).view == tab.view
    Tab(levels, tab.storage, level="2").play(levels[1]["solution"][0])
    assert Tab(levels, tab.storage).view["level"] == 2
    assert Tab(levels, tab.storage, level="1").view == tab.view


def test_progress_follows_a_level_that_moves_in_the_campaign(levels):
    tab = Tab(levels).win()
    reordered = Tab(levels[::-1], tab.storage).button("map")
    assert [stars > 0 for _, stars, _ in reordered.last("map")["chapters"][0]["levels"]] == [
        False,
        False,
        True,
    ]


def test_an_attempt_keeps_its_edition_of_a_level_until_restart(levels):
    tab = begun(levels)
    edited = [levels[1] | {"id": levels[0]["id"]}]
    resumed = Tab(edited, tab.storage)
    assert resumed.view["board"] == tab.view["board"]
    assert resumed.button("restart").view["board"] == Tab(edited).view["board"]


def test_a_save_from_earlier_rules_resumes_at_its_position(levels, monkeypatch):
    tab = begun(levels)
    monkeypatch.setattr(LEVEL_TYPES[tab.game], "rules_version", 2)
    resumed = Tab(levels, tab.storage)
    assert (resumed.view["score"], resumed.view["can_undo"]) == (tab.view["score"], False)
    resumed.play(*levels[0]["solution"][2:-1])
    again = Tab(levels, tab.storage)
    assert (again.play(levels[0]["solution"][-1]).view["status"], again.notices) == ("won", [])


def test_a_game_longer_than_the_undo_depth_still_resumes(monkeypatch):
    monkeypatch.setattr(playthrough, "UNDO_DEPTH", 3)
    levels = [zoo("???? ???? ????", animals=["parrot", "duck"]).data]
    tab = Tab(levels)
    while tab.view["score"] < 3000:
        for tile in tab.view["board"]["tiles"]:
            tab.press(tile[0])
    resumed = Tab(levels, tab.storage)
    assert (resumed.view["score"], resumed.notices) == (tab.view["score"], [])
    assert [resumed.button("undo").view["can_undo"] for _ in range(3)] == [True, True, False]


def test_two_tabs_keep_each_others_wins_and_the_better_score(levels):
    one = Tab(levels)
    other, again = Tab(levels, one.storage, level="2"), Tab(levels, one.storage)
    first = one.win().view["stars"]
    other.win()
    again.button("hint").win()
    assert set(best(one)) == {levels[0]["id"], levels[1]["id"]}
    assert best(one)[levels[0]["id"]][0] == first


@pytest.mark.parametrize("name", [None, "progress"])
@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[:-9], "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: "[" * 100_000, "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"format": 2}), "newer"),
    ],
)
def test_an_unreadable_save_is_set_aside_with_a_message_every_time(levels, name, spoil, words):
    storage, spoiled = {}, []
    for copy in (1, 2):
        Tab(levels, storage).button("restart").play(*levels[0]["solution"][:copy])
        spoiled.append(spoil(storage[key(levels, name)]) + " " * copy)
        storage[key(levels, name)] = spoiled[-1]
        (notice,) = Tab(levels, storage).notices
        assert words in notice
    Tab(levels, storage).button("restart").win()
    assert [storage[f"{key(levels, name)}:aside:{copy}"] for copy in (1, 2)] == spoiled


def test_a_save_whose_position_is_not_where_its_moves_lead_is_refused(levels):
    storage = begun(levels).storage
    save = json.loads(storage[key(levels)])
    save["position"]["score"] += 10
    storage[key(levels)] = json.dumps(save)
    assert "damaged" in Tab(levels, storage).notices[0]


def test_what_a_newer_tab_saves_meanwhile_is_not_overwritten(levels):
    tab = Tab(levels)
    tab.storage[key(levels)] = newer = '{"format": 7}'
    tab.play(levels[0]["solution"][0])
    assert tab.storage[key(levels) + ":aside:1"] == newer


def test_a_damaged_save_that_cannot_be_copied_stays_where_it_is(levels):
    damaged = {key(levels): "x" * 50_000}
    tab = begun(levels, storage=dict(damaged), room=60_000)
    assert tab.storage[key(levels)] == damaged[key(levels)]


def test_with_storage_full_play_goes_on_and_the_player_is_told_once(levels):
    tab = Tab(levels, room=0).win().button("next")
    assert tab.view["level"] == 2
    assert tab.notices == ["This browser is not keeping your progress. You can still play."]


def test_an_import_merges_both_puzzles_and_carries_on_where_the_file_left_off(levels):
    home = Tab(levels).win().button("next").win()
    backup = home.button("export").last("download")["text"]
    other_game = "triple-fruit" if home.game == "zoo-boom" else "zoo-boom"
    assert set(json.loads(backup)["games"]) == {home.game, other_game}
    away = Tab(levels, level="3").win().button("next")
    away.chosen_file = backup
    away.button("import")
    assert set(best(away)) == {level["id"] for level in levels}
    assert away.view["level"] == 3


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (False, "over 1 MB"),
        ("", "not a Triboom"),
        ('{"format": 1, "games": {}}', "not a Triboom"),
        ('{"triboom": "progress", "format": 2}', "newer version"),
        ("one game is damaged", "not a Triboom"),
    ],
)
def test_a_wrong_or_oversized_file_changes_nothing(levels, content, words):
    if content == "one game is damaged":
        backup = json.loads(Tab(levels).win().button("export").last("download")["text"])
        backup["games"]["zoo-boom"]["best"]["x"] = [4, 0]
        content = json.dumps(backup)
    tab = begun(levels)
    before, tab.chosen_file = dict(tab.storage), content
    assert words in tab.button("import").notices[0]
    assert tab.storage == before


@pytest.mark.parametrize(
    ("request_", "is_same_board", "is_played"),
    [
        ({"do": "button", "name": "undo"}, True, True),
        ({"do": "button", "name": "undo"}, False, False),
        ({"do": "button", "name": "level-2"}, True, False),
        ({"do": "press", "piece": "0"}, True, False),
        ("undo", True, False),
    ],
)
def test_unanswered_input_is_played_only_on_its_own_board(
    levels, request_, is_same_board, is_played
):
    tab = begun(levels)
    board = (tab if is_same_board else Tab(levels)).view["board"]
    kept = {key(levels, "unanswered"): json.dumps({"request": request_, "board": board})}
    resumed = Tab(levels, tab.storage | kept)
    assert resumed.view == (tab.button("undo") if is_played else tab).view
    assert resumed.view == Tab(levels, resumed.storage).view
    assert resumed.last("show")["how"] == "open"
