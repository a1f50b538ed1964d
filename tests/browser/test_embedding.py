"""A game in a portal's frame, on another origin."""

import pytest

from tests.support.browser import Player
from tests.support.spies import LISTEN
from tests.support.tiny_games import SMALL, expect_text, position, throw, win

PORTAL = """<!doctype html><link rel="icon" href="data:,"><body style="margin:0">
<iframe name="game" src="{}" sandbox="allow-scripts allow-same-origin"
  style="border:0; display:block; width:100vw; height:100vh"></iframe>
<script>told = []; onmessage = (event) => told.push(event.data)</script>"""
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
});"""
FRAMES_PASS = "async () => { for (let i = 0; i < 8; i++) await new Promise(requestAnimationFrame) }"


class Framed(Player):
    """Looks into the portal's frame, and touches the portal's screen."""

    def __init__(self, portal):
        self.portal, self.page, self.errors = portal.page, portal.page.frame("game"), portal.errors
        self.page.touchscreen, self.page.keyboard = self.portal.touchscreen, self.portal.keyboard

    def order(self, name):
        self.page.evaluate("() => { window.ordered = new Promise((done) => onmessage = done) }")
        self.portal.evaluate("(name) => frames.game.postMessage({triboom: name}, '*')", name)
        self.page.evaluate("ordered.then(() => {})")

    def told(self, count):
        self.portal.wait_for_function("(count) => told.length >= count", arg=count)
        return self.portal.evaluate("told")

    def until_audio(self, state):
        self.page.wait_for_function("(state) => heard.context?.state == state", arg=state)


@pytest.fixture
def embed(new_player, plain_host, tiny_site, tmp_path):
    def open_portal(game):
        (tmp_path / "portal.html").write_text(PORTAL.format(f"{tiny_site}{game}/index.html"))
        portal = new_player(SMALL, NO_STORAGE + LISTEN)
        portal.page.goto(plain_host.origin + "/portal.html")
        return Framed(portal).await_playable()

    return open_portal


@pytest.mark.parametrize("game", ["zoo-boom", "triple-fruit"])
def test_a_portal_hears_of_levels_and_play_goes_on_without_storage(embed, game):
    player = embed(game)
    win(player)
    won = player.sees
    player.press("Next")
    fresh = {"triboom": "level-start", "game": game, "status": "playing", "score": 0, "stars": 0}
    result = {name: won[name] for name in ("game", "level", "status", "score", "stars")}
    assert player.told(4) == [
        {"triboom": "ready", "game": game},
        fresh | {"level": 1},
        {"triboom": "level-end"} | result,
        fresh | {"level": 2},
    ]


def test_the_player_is_told_once_that_nothing_is_kept(embed):
    player = embed("triple-fruit")
    player.tap(player.sees["pieces"][0])
    expect_text(player, "#notices", "not keeping your progress")
    player.page.evaluate("document.querySelector('#notices').replaceChildren()")
    player.play(1, 2)
    assert player.page.text_content("#notices") == ""


def test_a_paused_puzzle_takes_no_input_and_a_muted_one_does(embed):
    player = embed("triple-fruit")
    before = player.play(0)
    player.until_audio("running")
    player.order("pause")
    player.until_audio("suspended")
    player.tap(before["pieces"][0])
    player.page.keyboard.press("u")
    player.button("Restart").tap()
    assert position(player.sees) == position(before)
    player.order("resume")
    player.until_audio("running")
    player.order("mute")
    player.until_audio("suspended")
    assert player.play(1)["plate"] == ["onion", "onion"]
    assert player.page.evaluate("heard.context.state") == "suspended"
    player.order("unmute")
    player.until_audio("running")


def test_a_paused_ball_hangs_in_the_air(embed):
    player = embed("boom-portrait")
    assert player.told(1) == [{"triboom": "ready", "game": "boom-portrait"}]
    player.page.focus("#lane")
    throw(player)
    player.order("pause")
    player.page.evaluate(FRAMES_PASS)
    paused = player.sees
    player.page.evaluate(FRAMES_PASS)
    assert paused["busy"]
    assert player.sees == paused
    player.order("resume")
    assert player.settle()["balls"] == []
