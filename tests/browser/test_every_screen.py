"""Every page and dialog, before axe-core and on screens of every shape."""

import pytest

from builder.paths import NODE_MODULES
from tests.support.layout import SCREENS, layout_faults
from tests.support.levels import campaign
from tests.support.tiny_games import SMALL, win
from triboom.levels import level_text

VIOLATIONS = """async () => (await axe.run()).violations.flatMap(
  (rule) => rule.nodes.map((node) => `${rule.id}: ${node.target}: ${node.failureSummary}`)
)"""
PLAY = "#play .button, #title, #status .panel, #board, #tip, #plate"
DIALOG = "dialog[open] :is(h2, p, label, #link, .button, #chapters):not(#chapters *)"
LOSSES = {
    "zoo-boom": ('board = "PPEE"\nmoves = 1\ngoals = { frog = 9 }', [[0, 0]]),
    "triple-fruit": ('pile = """\nOPBKRCS\nOPBKRCS\nOPBKRCS\n"""', range(7)),
}


@pytest.fixture
def visitor(new_player):
    # Layout is in CSS pixels, so a coarse screen shows the same and draws far sooner.
    return new_player(SMALL, reduced_motion="reduce", device_scale_factor=0.25)


def faults(player, parts, scrolls=False):
    page, found = player.page, []
    for width, height in reversed(SCREENS):
        page.set_viewport_size({"width": width, "height": height})
        found += layout_faults(page, parts, scrolls)
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
    return found + page.evaluate(VIOLATIONS)


def test_the_arcade(visitor, site):
    visitor.page.goto(site)
    found = faults(visitor, "header > *, .card", scrolls=True)
    found += layout_faults(visitor.page, ".card :is(h2, p, .button)", scrolls=True)
    visitor.button("Settings").tap()
    assert found + faults(visitor, DIALOG) == []


def test_boom_portrait(visitor, site):
    visitor.open(site + "boom-portrait/index.html")
    assert faults(visitor, "#panel :is(h1, p, button, input), #tools > *, #badge") == []


def test_a_page_that_cannot_start(new_player, site):
    player = new_player(SMALL, "delete window.WebAssembly", device_scale_factor=0.25)
    for game in ("zoo-boom", "boom-portrait"):
        player.page.goto(f"{site}{game}/index.html")
        assert faults(player, "#loading > *") == []


@pytest.mark.parametrize("game", LOSSES)
def test_a_puzzles_wordiest_level_and_its_dialogs(visitor, site, game):
    levels = campaign(game)
    wordiest = max(levels, key=lambda one: (len(one.data.get("goals", ())), len(level_text(one))))
    visitor.open(f"{site}{game}/index.html?level={levels.index(wordiest) + 1}")
    found = faults(visitor, PLAY)
    for name in ("Map", "Share", "Settings"):
        visitor.press(name)
        found += [f"{name}, {fault}" for fault in faults(visitor, DIALOG)]
        visitor.press("Close")
    assert found == []


@pytest.mark.parametrize("game", LOSSES)
def test_a_puzzles_results(visitor, tiny_site, site_with, game):
    win(visitor.open(f"{tiny_site}{game}/index.html"))
    found = faults(visitor, DIALOG)
    level, moves = LOSSES[game]
    visitor.open(site_with(f'game = "{game}"\n{level}') + f"{game}/index.html")
    assert visitor.play(*moves)["status"] == "lost"
    assert found + faults(visitor, DIALOG) == []


def test_rolls_prompt_hides_neither_the_pile_nor_a_control(visitor, site):
    visitor.open(f"{site}triple-fruit/index.html?level=7")
    visitor.play(campaign("triple-fruit")[6].solution[0])
    assert visitor.press("Roll")["choosing"]
    parts = "#prompt, #play .button:not(.close), #status .panel, #board, #plate"
    assert faults(visitor, parts) == []
