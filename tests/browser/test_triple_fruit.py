"""Triple Fruit's set pieces, played by touch."""

from collections import Counter

import pytest
from PIL import ImageChops

from tests.support.browser import COUNT_DRAWS

# Ids run along the rows, and then through the next layer.
ROWS = "OPBKRC\nOPBKRC\nOPBKRC\nSSS#.."
SEVEN_KINDS = (0, 1, 2, 3, 4, 5, 18)
ROCK = 21

NO_FIDGETING = "window.setInterval = () => 0;"
RECORD_VIBRATION = "window.buzzes = []; navigator.vibrate = (ms) => buzzes.push(ms) > 0;"
TOUCH_IN_ONE_FRAME = """(places) => {
  for (const { x, y } of places) {
    const touch = { clientX: x, clientY: y, pointerType: "touch", bubbles: true };
    document.elementFromPoint(x, y).dispatchEvent(new PointerEvent("pointerdown", touch));
  }
}"""
UNTIL_NO_FRAME_IS_DRAWN = """async () => {
  for (let drawn = -1; drawn !== drawsByFrame.length;) {
    drawn = drawsByFrame.length;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  }
}"""
ROLL_AND_ESCAPE_AT_ONCE = """() => {
  document.querySelector("[data-button=roll]").click();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
}"""


@pytest.fixture
def start(new_player, site_with):
    def open_pile(pile, script="", **options):
        site = site_with(f'game = "triple-fruit"\npile = """\n{pile}\n"""')
        player = new_player((320, 568), COUNT_DRAWS + NO_FIDGETING + script, **options)
        return player.open(site + "triple-fruit/index.html")

    return open_pile


def pile(seen):
    return {piece["id"]: piece for piece in seen["pieces"]}


def tap_quickly(player, *ids):
    """Real touches that do not wait for the fruit to land."""
    for piece in ids:
        player.tap(pile(player.sees)[piece])
    return player.settle()


def burst(player, *ids):
    pieces = pile(player.sees)
    player.page.evaluate(TOUCH_IN_ONE_FRAME, [pieces[piece] for piece in ids])


def resting_picture(player):
    """The pile and the plate, once the game has stopped drawing."""
    top = player.page.locator("#board").bounding_box()["y"]
    bottom = player.settle()["slots"][0]["y"] + 22
    player.page.wait_for_selector(".floater", state="detached")
    player.page.evaluate(UNTIL_NO_FRAME_IS_DRAWN)
    return player.picture().crop((0, top, 320, bottom))


def assert_alike(one, other):
    assert ImageChops.difference(one, other).convert("L").getextrema()[1] < 48


def test_clearing_the_fruit_wins_and_every_tap_vibrates(start):
    player = start("OPOPOP\n..#...", RECORD_VIBRATION)
    assert tap_quickly(player, 0, 1, 2)["plate"] == ["onion", "onion", "peach"]
    seen = tap_quickly(player, 4, 3, 5)
    assert (seen["status"], seen["plate"]) == ("won", [])
    assert [piece["kind"] for piece in seen["pieces"]] == ["rock"]
    assert player.page.evaluate("buzzes") == [50] * 6
    assert player.press("Next")["status"] == "playing"


def test_a_full_plate_loses_and_roll_plays_on(start):
    player = start(ROWS)
    assert tap_quickly(player, *SEVEN_KINDS)["status"] == "lost"
    assert all(player.button(name).is_visible() for name in ("Roll", "Undo", "Retry"))
    player.press("Roll")
    assert player.press("Cancel")["rolls"] == 2
    player.tap(player.press("Roll")["slots"][2])
    seen = player.settle()
    assert (seen["status"], seen["rolls"]) == ("playing", 1)
    assert seen["plate"] == ["onion", "peach", "kiwi", "orange", "cucumber", "strawberry"]
    assert (pile(seen)[2]["kind"], pile(seen)[2]["free"]) == ("banana", True)
    assert player.play(2)["plate"][-1] == "banana"


def test_a_seventh_fruit_that_completes_a_triple_is_no_loss(start):
    player = start(ROWS)
    assert len(tap_quickly(player, 0, 6, 1, 2, 3, 4)["plate"]) == 6
    seen = player.play(12)
    assert (seen["status"], seen["plate"]) == ("playing", ["peach", "banana", "kiwi", "orange"])
    assert seen["score"] > 0


def test_a_rock_stays_and_a_cracked_one_crumbles(start):
    player = start("OOOPPP ...1..\n#..... ......")
    before = player.sees
    assert [(p["id"], p["crumbles_in"]) for p in before["pieces"] if p["kind"] == "rock"] == [
        (6, None),
        (7, 1),
    ]
    for piece, words in [(6, "A rock cannot be moved"), (3, "peach, under cracked rock")]:
        assert player.play(piece) == before
        assert words in player.page.text_content("#speech")
    after = pile(tap_quickly(player, 0, 1, 2))
    assert {piece: after[piece]["free"] for piece in after} == {3: True, 4: True, 5: True, 6: False}


def test_a_boot_holds_a_slot_until_roll_throws_it_away(start):
    player = start("OOO .L.")
    assert player.play(3)["plate"] == ["boot"]
    player.tap(player.press("Roll")["slots"][0])
    seen = player.settle()
    assert (seen["plate"], list(pile(seen))) == ([], [0, 1, 2])


def test_rotate_deals_the_same_fruit_anew_and_undo_gives_it_back(start):
    player = start("OPBK .KO.\nBKOP .PB.")
    before, picture = player.sees, resting_picture(player)
    after = player.press("Rotate")
    was, now = ([piece["kind"] for piece in seen["pieces"]] for seen in (before, after))
    assert now != was
    assert Counter(now) == Counter(was)
    assert after["rotates"] == before["rotates"] - 1
    assert player.page.text_content("#rotates-left") == str(after["rotates"])
    rotated = resting_picture(player)
    assert_alike(rotated, resting_picture(player.reload()))
    assert player.press("Undo") == before
    assert_alike(picture, resting_picture(player))


def test_a_burst_in_one_frame_ends_as_a_fresh_page_draws_it(start):
    player = start(ROWS)
    burst(player, 0, 1, 1, 6, 2, ROCK, 12, 7, 3, 13, 8)
    assert player.settle()["plate"] == ["banana", "banana", "kiwi"]
    played = resting_picture(player)
    assert_alike(played, resting_picture(player.reload()))


def test_a_burst_never_overfills_the_plate(start):
    player = start(ROWS, reduced_motion="reduce")
    burst(player, *SEVEN_KINDS, 6, 12, 7)
    seen = player.settle()
    assert (seen["status"], len(seen["plate"]), len(seen["pieces"])) == ("lost", 7, 15)


def test_restart_and_a_lost_context_in_mid_flight_leave_nothing_behind(start):
    player = start(ROWS)
    before = resting_picture(player)
    burst(player, *SEVEN_KINDS)
    player.page.evaluate(
        """async () => {
          const canvas = document.querySelector("canvas");
          const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
          const event = (name) => new Promise((then) => canvas.addEventListener(name, then));
          document.querySelector("[data-button=restart]").click();
          context.loseContext();
          await event("webglcontextlost");
          setTimeout(() => context.restoreContext());
          await event("webglcontextrestored");
        }"""
    )
    assert_alike(before, resting_picture(player))


def test_a_press_beside_a_banana_takes_it_and_one_on_bare_cloth_does_not(start):
    player = start("B.B.B")
    first, second, _ = player.sees["pieces"]
    footprint = (second["x"] - first["x"]) / 2.28
    player.tap({"x": (first["x"] + second["x"]) / 2, "y": first["y"]})
    assert player.settle()["plate"] == []
    player.tap({"x": second["x"] - 0.3 * footprint, "y": second["y"] - 0.3 * footprint})
    assert list(pile(player.settle())) == [0, 2]


def test_the_keyboard_takes_fruit_and_chooses_on_the_plate(start):
    player = start("OPB\nOPB\nOPB")
    for key in ["ArrowLeft", "ArrowLeft", "Enter", "ArrowRight", "ArrowRight", "Space"]:
        player.page.keyboard.press(key)
    assert player.settle()["plate"] == ["onion", "banana"]
    player.page.evaluate(ROLL_AND_ESCAPE_AT_ONCE)
    assert not player.settle()["choosing"]
    player.button("Roll").press("Enter")
    for key in ["ArrowRight", "ArrowLeft", "Enter"]:
        player.page.keyboard.press(key)
    assert player.settle()["plate"] == ["banana"]
