from collections import Counter

import pytest

from tests.support.browser import COUNT_DRAWS
from tests.support.levels import campaign, still_zoo, zoo
from tests.support.spies import NO_MORE_FRAMES
from triboom.levels import level_text

PAGE = "zoo-boom/index.html"
LEVEL_1 = campaign("zoo-boom")[0]
SMALL = (320, 568)


def board_of(seen):
    return sorted((p["col"], p["row"], p["kind"], p["id"]) for p in seen["pieces"])


def at(seen, col, row):
    return next(p for p in seen["pieces"] if (p["col"], p["row"]) == (col, row))


def assert_drawn_as_it_stands(player):
    """Each animal's tile has that animal's hue on the screen."""
    hues = {"parrot": 352, "elephant": 212, "duck": 48, "frog": 100, "lion": 28}
    seen = player.settle()
    size = max(p["x"] for p in seen["pieces"]) - min(p["x"] for p in seen["pieces"])
    size /= max(p["col"] for p in seen["pieces"])
    player.until_still()
    picture = player.picture()
    for piece in (p for p in seen["pieces"] if p["kind"] in hues):
        x, y, reach = piece["x"], piece["y"], 0.4 * size
        patch = picture.crop((x - reach, y - reach, x + reach, y + reach)).convert("HSV")
        found = [h * 360 / 255 for h, s, _ in patch.get_flattened_data() if s > 110]
        nearest = [min(hues, key=lambda k: abs((hue - hues[k] + 180) % 360 - 180)) for hue in found]
        assert Counter(nearest).most_common(1)[0][0] == piece["kind"], piece


def test_level_1_is_won_by_touch_in_few_draw_calls_and_leads_to_level_2(new_player, site):
    buzz = "window.buzzes = []; navigator.vibrate = (ms) => buzzes.push(ms);"
    player = new_player(script=COUNT_DRAWS + buzz).open(site + PAGE)
    seen = player.sees
    assert (len(seen["pieces"]), seen["goals"], seen["stars"]) == (60, {"parrot": 10}, 0)
    assert at(seen, 1, 1)["x"] - at(seen, 0, 1)["x"] >= 44
    assert_drawn_as_it_stands(player)
    assert (
        player.play(LEVEL_1.solution[0])["moves_left"] == LEVEL_1.moves - 1
    )  # one touch, one move
    assert player.play(*LEVEL_1.solution[1:])["status"] == "won"
    assert player.page.get_by_role("dialog", name="Level Complete").is_visible()
    assert player.page.evaluate("buzzes") == [15] * len(LEVEL_1.solution)
    assert 0 < max(player.page.evaluate("drawsByFrame")) <= 8
    assert player.page.evaluate("performance.getEntriesByName('playable').length") == 1
    player.press("Next")
    player.until("s.level == 2 && s.status == 'playing'")


def test_a_level_is_lost_by_running_out_of_moves_and_every_offer_works(new_player, site_with):
    level = zoo("PPEE DDFF", moves=1, goals={"frog": 2})
    player = new_player(SMALL).open(site_with(level_text(level)) + PAGE)
    opening = player.sees
    for offer in ("Undo", "Retry"):
        assert player.play([0, 0])["status"] == "lost"
        player.page.keyboard.press("Escape")
        player.page.keyboard.press("Escape")
        assert board_of(player.press(offer)) == board_of(opening)
    player.play([0, 0])
    assert player.reload().settle()["status"] == "lost"
    assert player.press("Relaxed")["moves_left"] is None
    assert player.play([3, 1])["stars"] == 1


def test_taps_in_one_frame_and_two_fingers_play_one_move(new_player, site_with):
    player = new_player(SMALL).open(site_with(level_text(zoo("PPEE DDFF", moves=9))) + PAGE)
    player.page.evaluate("""() => {
      for (const {x, y} of [...triboom.inspect().pieces, ...triboom.inspect().pieces]) {
        const press = new PointerEvent("pointerdown", {clientX: x, clientY: y, bubbles: true});
        document.elementFromPoint(x, y).dispatchEvent(press);
      }
    }""")
    assert player.settle()["moves_left"] == 8
    fingers = [{"x": p["x"], "y": p["y"]} for p in (at(player.sees, 3, 0), at(player.sees, 3, 1))]
    touch = player.page.context.new_cdp_session(player.page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert player.settle()["moves_left"] == 7


def test_the_winning_press_cannot_land_on_the_dialog(new_player, site_with):
    level = still_zoo(" ".join(["PPPPPPPP"] * 10), power_ups=[])
    player = new_player(SMALL).open(site_with(level_text(level)) + PAGE)
    player.play([0, 0])
    button = player.button("Next").bounding_box()
    player.press("Retry")
    finger = {"x": button["x"] + button["width"] / 2, "y": button["y"] + button["height"] / 2}
    touch = player.page.context.new_cdp_session(player.page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    player.until("s.status == 'won' && !s.busy")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.until_still()
    assert player.sees["status"] == "won"


@pytest.mark.parametrize(("button", "goal"), [("Undo", 99), ("Restart", 2)])
def test_nothing_stale_follows_undo_or_restart_in_mid_move(new_player, site_with, button, goal):
    level = zoo("PPEE DDFF", moves=1, goals={"parrot": goal})
    player = new_player(SMALL).open(site_with(level_text(level)) + PAGE)
    opening = player.sees
    player.button(button).evaluate(
        """(button, {x, y}) => {
          const press = new PointerEvent("pointerdown", {clientX: x, clientY: y});
          document.elementFromPoint(x, y).dispatchEvent(press);
          return new Promise((done) => requestAnimationFrame(() => done(button.click())));
        }""",
        at(opening, 0, 0),
    )
    assert_drawn_as_it_stands(player)
    assert player.sees == opening
    assert player.page.locator("dialog[open]").count() == 0
    assert player.page.inner_text("#goals").strip() == str(goal)


def test_a_press_skips_the_finale(new_player, site_with):
    level = zoo("PP?? ???? ???? ????", moves=30, goals={"parrot": 2})
    player = new_player(SMALL).open(site_with(level_text(level)) + PAGE)
    player.until_still()
    player.page.evaluate(NO_MORE_FRAMES)
    parrot = at(player.sees, 0, 0)
    player.tap(parrot)
    player.answered()
    assert not player.page.evaluate("document.body.matches('.ended') || result.open")
    player.tap(parrot)
    player.page.wait_for_function("() => result.open", polling=player.poll_ms)
    assert player.page.inner_text("#score") == str(player.sees["score"])


def test_a_context_lost_in_mid_move_is_redrawn_and_a_reload_resumes(new_player, site):
    player = new_player(SMALL).open(site + PAGE)
    opening = player.sees
    player.tap(at(opening, *LEVEL_1.solution[0]))
    player.lose_and_restore_context()
    assert_drawn_as_it_stands(player)
    moved = player.sees
    assert player.reload().sees == moved
    assert board_of(player.press("Undo")) == board_of(opening)
    assert_drawn_as_it_stands(player)


def test_every_corner_picks_after_rotation_on_a_dense_screen_with_an_offset_canvas(
    new_player, site_with
):
    level = zoo("PP.EE DFLDF LL.PP", moves=9)
    player = new_player(SMALL, device_scale_factor=3).open(site_with(level_text(level)) + PAGE)
    player.page.set_viewport_size({"width": 568, "height": 320})
    player.page.evaluate("document.querySelector('canvas').style.cssText = 'left:30px;width:520px'")
    player.page.wait_for_function("() => document.querySelector('canvas').width == 2 * 520")
    opening = player.sees
    assert_drawn_as_it_stands(player)
    for corner in ([0, 0], [4, 0], [0, 2], [4, 2]):
        assert at(opening, *corner)["id"] not in [p["id"] for p in player.play(corner)["pieces"]]
        player.press("Undo")


def test_a_touch_while_the_page_loads_leaves_the_scenery_in_place(new_player, site):
    player, held = new_player(SMALL), []
    player.page.route("**/data/*.json", lambda route: held.append(route))
    with player.page.expect_request("**/data/*.json"):
        player.page.goto(site + PAGE, wait_until="commit")
    player.page.wait_for_selector("#stage", state="attached")
    player.tap({"x": 100, "y": 300})
    player.page.unroute_all()
    player.await_playable()
    shift = "parseFloat(getComputedStyle(backdrop, '::after').translate) || 0"
    assert abs(player.page.evaluate(shift)) < 30
