"""Saves, links, the map and the daily puzzle, through the real page."""

import pytest

from tests.support.levels import PUZZLES
from tests.support.spies import HIDEABLE, NO_MORE_FRAMES
from tests.support.tiny_games import SMALL, WINS, expect_text, make_a_move, position, win

ZOO, FRUIT = (f"{game}/index.html" for game in PUZZLES)
FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 }
  }
}"""


def stops(player):
    player.press("Map")
    buttons = player.page.locator("#chapters button")
    return buttons.evaluate_all("(all) => all.map((button) => button.ariaLabel)")


def import_file(player, file):
    player.press("Settings")
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    chooser.value.set_files(file)


@pytest.mark.parametrize("game", PUZZLES)
def test_closing_the_tab_before_a_move_is_drawn_keeps_it_and_its_undo(new_player, tiny_site, game):
    url = f"{tiny_site}{game}/index.html"
    first = new_player(SMALL).open(url)
    opening = first.sees
    first.until_still()
    first.page.evaluate(NO_MORE_FRAMES)
    first.tap(opening["pieces"][0])
    moved = first.answered()
    assert position(moved) != position(opening)
    second = new_player(beside=first)
    with first.page.expect_event("close"):
        first.page.close(run_before_unload=True)
    assert position(second.open(url).sees) == position(moved)
    assert position(second.press("Undo")) == position(opening)


@pytest.mark.parametrize("game", PUZZLES)
def test_a_press_that_python_had_no_time_to_answer_is_played_once_on_return(
    new_player, tiny_site, game
):
    player = new_player(SMALL).open(f"{tiny_site}{game}/index.html")
    opening, first, last = player.sees, WINS[game][0], WINS[game][-1]
    moved = player.play(first)

    def close_on(act):
        player.page.evaluate("() => { Worker.prototype.postMessage = () => {} }")
        act()
        return player.reload().settle()

    assert position(close_on(player.button("Undo").tap)) == position(opening)
    assert position(close_on(lambda: player.tap(player.piece(first)))) == position(moved)
    assert position(player.press("Undo")) == position(player.reload().sees) == position(opening)
    player.play(*WINS[game][:-1])
    assert close_on(lambda: player.tap(player.piece(last)))["status"] == "won"
    assert player.press("Next")["level"] == 2


def test_such_a_press_outlasts_a_visit_that_ends_while_loading(new_player, tiny_site):
    deaf = "if (location.search) Worker.prototype.postMessage = () => window.asked = true"
    player = new_player(SMALL, deaf).open(tiny_site + FRUIT)
    player.page.evaluate("() => { Worker.prototype.postMessage = () => {} }")
    player.tap(player.sees["pieces"][0])
    player.page.goto(tiny_site + FRUIT + "?deaf")
    player.page.wait_for_function("() => window.asked")
    assert player.open(tiny_site + FRUIT).settle()["plate"] == ["onion"]


def test_a_hidden_tab_saves_at_once_since_a_phone_may_end_it_unannounced(new_player, tiny_site):
    first = new_player(SMALL, HIDEABLE).open(tiny_site + FRUIT)
    first.until_still()
    first.page.evaluate(NO_MORE_FRAMES)
    first.tap(first.sees["pieces"][0])
    first.page.evaluate("setHidden(true)")
    first.answered()
    assert new_player(beside=first).open(tiny_site + FRUIT).sees["plate"] == ["onion"]


def test_the_result_card_leads_to_the_settings_and_home(new_player, tiny_site):
    player = new_player(SMALL).open(tiny_site + FRUIT)
    win(player)
    card = player.page.locator("#result")
    card.get_by_role("button", name="Settings").tap()
    player.page.get_by_role("switch", name="Music").uncheck()
    player.press("Close")
    card.get_by_role("link").tap()
    player.page.wait_for_url(tiny_site + "index.html")


def test_two_tabs_keep_each_others_wins_and_the_map_leads_on(new_player, tiny_site):
    first = new_player(SMALL).open(tiny_site + FRUIT)
    assert stops(first)[1:] == ["Level 2, locked", "Level 3, locked"]
    first.press("Close")
    second = new_player(beside=first).open(tiny_site + FRUIT + "?level=2")
    win(second)
    win(first)
    won = [f"Level {number}, {first.sees['stars']} of 3 stars" for number in (1, 2)]
    first.press("Retry")
    assert stops(first) == [*won, "Level 3, 0 of 3 stars"]
    first.press("Level 3, 0 of 3 stars")
    first.until("s.level == 3")
    make_a_move(first)
    stars = 2 * second.sees["stars"]
    second.page.goto(tiny_site)
    expect_text(second, "[data-progress=triple-fruit]", f"Level 3{stars} / 9")


def test_progress_moves_to_another_browser_and_a_wrong_file_changes_nothing(
    new_player, tiny_site, tmp_path
):
    old = new_player(SMALL).open(tiny_site + FRUIT)
    win(old)
    old.press("Next")
    old.press("Settings")
    with old.page.expect_download() as download:
        old.press("Export")
    new = new_player(SMALL).open(tiny_site + FRUIT)
    for content, words in [(b"\x89PNG\xff", "not a Triboom progress"), (b" " * 2**20, "over 1 MB")]:
        (tmp_path / "wrong.json").write_bytes(content)
        import_file(new, tmp_path / "wrong.json")
        expect_text(new, "#notices", words)
        assert new.page.evaluate("localStorage.length") == 0
    import_file(new, download.value.path())
    new.until("s.level == 2")
    old.press("Close")
    assert stops(new.reload()) == stops(old)


def test_a_damaged_save_and_full_storage_are_told_and_play_goes_on(new_player, tiny_site):
    key = "triboom:triple-fruit:progress"
    player = new_player(SMALL)
    player.page.goto(tiny_site)
    player.page.evaluate("(key) => localStorage.setItem(key, '{oops')", key)
    expect_text(player.open(tiny_site + FRUIT), "#notices", "set aside")
    assert player.page.evaluate("Object.values(localStorage)") == ["{oops"]
    player.page.evaluate(FILL_STORAGE)
    player.tap(player.sees["pieces"][0])
    expect_text(player, "#notices", "not keeping your progress")
    assert player.play(*WINS["triple-fruit"][1:])["status"] == "won"


def test_a_link_carries_a_level_and_its_score_and_a_cut_one_is_explained(
    new_player, tiny_site, site
):
    sender = new_player(SMALL).open(tiny_site + ZOO)
    opening = position(sender.sees)
    win(sender)
    sender.page.locator("#result").get_by_role("button", name="Share").tap()
    expect_text(sender, "#share-text", str(sender.sees["score"]))
    link = sender.page.input_value("#link").replace(tiny_site, site)
    friend = new_player(SMALL).open(link)
    assert position(friend.sees) == opening | {"level": None}
    expect_text(friend, "#score-label", f"Beat {sender.sees['score']}")
    with friend.page.expect_event("load"):
        friend.page.goto(link[:-6])  # pasted over the first
    expect_text(friend.await_playable(), "#notices", "That link is damaged")
    assert friend.sees["level"] == 1


@pytest.mark.parametrize("game", PUZZLES)
def test_the_daily_opens_from_the_map_and_resumes_after_a_reload(new_player, tiny_site, game):
    today = "Date = class extends Date { constructor() { super(2027, 2, 14) } }"
    player = new_player(SMALL, today).open(f"{tiny_site}{game}/index.html")
    player.press("Map")
    player.press("Daily")
    player.page.wait_for_url("**?daily=20270314")
    make_a_move(player)
    moved = position(player.sees)
    assert moved["level"] is None
    assert position(player.reload().sees) == moved


def test_clicks_on_the_map_select_nothing(new_player, site):
    player = new_player(SMALL).open(site + FRUIT)
    player.press("Map")
    player.page.locator("#chapters h3").first.dblclick()
    assert player.page.evaluate("getSelection().toString()") == ""


def test_advice_gives_way_to_a_dialog(new_player, tiny_site):
    player = new_player(SMALL).open(tiny_site + FRUIT)
    # Notices outstay the test, so that only the dialog can have removed this one.
    player.page.evaluate("""() => {
      const later = setTimeout;
      window.setTimeout = (run, ms, ...given) => ms === 5000 || later(run, ms, ...given);
    }""")
    player.press("Hint")
    expect_text(player, "#notices", "third star")
    player.press("Share")
    player.page.wait_for_selector("#notices p", state="detached")
    assert player.page.locator("#share").is_visible()
