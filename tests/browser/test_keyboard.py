"""Play without a pointer, without sight, and without motion."""

import pytest
from PIL import ImageChops

from tests.support.levels import PUZZLES
from tests.support.tiny_games import SMALL, expect_text, throw, win

FOCUSED = """() => {
  const part = document.activeElement;
  return part.ariaLabel || (part.labels?.[0] ?? part).innerText.split("\\n")[0];
}"""
SPOKEN = {
    "zoo-boom": ["Tiles on the board left: 6.", "group of 2", "Cleared 2 for 20 points."],
    "triple-fruit": [
        "The plate is empty. Fruit in the pile: 3.",
        "onion, 3 free, 0 on the plate",
        "Took onion.",
    ],
}
WATCH_MOTION = """window.moved = [];
const { animate } = Element.prototype;
Element.prototype.animate = function (frames, timing) {
  moved.push(...Object.keys(frames).filter((property) => property !== "opacity"));
  return animate.call(this, frames, timing);
};
for (const start of ["animationstart", "transitionrun"]) {
  addEventListener(start, ({ target, animationName }) => {
    if (!target.matches(".slow") && animationName !== "fade-away") moved.push(start);
  });
}"""


@pytest.fixture
def typist(new_player):
    return new_player(SMALL, "window.setInterval = () => 0", reduced_motion="reduce")


def tab_to(player, name):
    """Reaches a control by Tab alone, and checks that the focus shows on it."""
    page = player.page
    for _ in range(20):
        if page.evaluate(FOCUSED).startswith(name):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {name}")


def use(player, name, key="Enter"):
    tab_to(player, name)
    player.page.keyboard.press(key)


def assert_focus_shows(player, *names):
    """Each control in turn takes the focus, and the screen changes there as it does."""
    for name in names:
        tab_to(player, name)
        control = player.page.evaluate_handle("document.activeElement")
        focused = player.picture()
        control.evaluate("(part) => part.blur()")
        changed = ImageChops.difference(focused, player.picture()).convert("L").histogram()
        assert sum(changed[64:]) > 150, name
        control.evaluate("(part) => part.focus()")


@pytest.mark.parametrize("game", PUZZLES)
def test_a_puzzle_is_won_by_keys_from_the_arcade_on_and_tells_what_happens(typist, tiny_site, game):
    keys, (opening, piece, move) = typist.page.keyboard, SPOKEN[game]
    typist.page.goto(tiny_site)
    with typist.page.expect_navigation():
        use(typist, game.replace("-", " ").title())
    typist.await_playable()
    expect_text(typist, "#speech[role=status]", "Level 1. " + opening)
    assert_focus_shows(typist, "Board")
    expect_text(typist, "#speech", piece)
    keys.press("Enter")
    expect_text(typist, "#speech", move)
    keys.press("u")
    expect_text(typist, "#speech", "Move undone. " + opening)
    while typist.settle()["status"] == "playing":
        keys.press("h")
        typist.until("s.hint !== null")
        expect_text(typist, "#speech", "Hint: ")
        keys.press("Space")
    assert typist.page.evaluate(FOCUSED) == "Next"
    assert_focus_shows(typist, "Next")
    keys.press("Enter")
    typist.until("s.level == 2")
    assert typist.page.evaluate(FOCUSED).startswith("Board")
    assert typist.page.is_visible("#cursor")


def test_every_dialog_works_by_keys_and_gives_the_focus_back(typist, tiny_site):
    page = typist.open(tiny_site + "triple-fruit/index.html").page
    assert_focus_shows(typist, "All games", "Undo", "Roll")
    for opener, control in [("Map", "Level 1"), ("Share", "Link to"), ("Settings", "Effects")]:
        use(typist, opener)
        page.get_by_role("dialog", name=opener).wait_for()
        assert_focus_shows(typist, control)
        page.keyboard.press("Escape")
        assert page.evaluate(FOCUSED) == opener
    use(typist, "Settings")
    use(typist, "Music", "Space")
    assert not page.get_by_role("switch", name="Music").is_checked()
    with page.expect_download():
        use(typist, "Export")
    with page.expect_file_chooser():
        use(typist, "Import")
    use(typist, "Share")
    page.get_by_role("dialog", name="Share").wait_for()
    use(typist, "Copy link")
    assert page.evaluate(FOCUSED) == "Copy link"
    # Whatever is outside a modal dialog is inert, and so unheard.
    expect_text(typist, "dialog[open] [role=status]", "Link copied.")
    use(typist, "Close")
    assert page.locator("dialog[open]").count() == 0


def test_boom_portrait_shows_its_focus_and_says_where_the_target_is(typist, tiny_site):
    typist.open(tiny_site + "boom-portrait/index.html").settle()
    assert_focus_shows(typist, "Lane", "Choose", "Image URL", "Apply", "Reset", "Sound", "All")
    tab_to(typist, "Lane")
    typist.page.keyboard.down("ArrowLeft")
    expect_text(typist, "#bearing[aria-live]", "to the right")
    typist.page.keyboard.up("ArrowLeft")
    throw(typist)


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_the_page_keeps_still_when_asked(new_player, tiny_site, motion, moves):
    player = new_player(SMALL, WATCH_MOTION, reduced_motion=motion, device_scale_factor=0.5)
    for game in PUZZLES:
        win(player.open(f"{tiny_site}{game}/index.html"))
        assert bool(player.page.evaluate("moved")) == moves
