"""When a game may be heard, and felt."""

from tests.support.spies import HIDEABLE, LISTEN
from tests.support.tiny_games import SMALL

FRUIT = "triple-fruit/index.html"
BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++buzzes;"
SWITCHES = ("Music", "Effects", "Vibration")


def until_heard(player, condition):
    player.page.wait_for_function(f"() => {condition}")


def test_sound_waits_for_a_gesture_stops_while_hidden_and_returns_after_a_call(
    new_player, tiny_site
):
    player = new_player(SMALL, HIDEABLE + LISTEN).open(tiny_site + FRUIT)
    until_heard(player, "heard.decoded == 2")
    assert player.page.evaluate("[heard.effects, heard.loops]") == [0, 0]
    player.play(0)
    until_heard(player, "heard.context.state == 'running' && heard.loops == 1")
    player.page.evaluate("setHidden(true)")
    until_heard(player, "heard.context.state == 'suspended'")
    player.page.evaluate("setHidden(false)")
    until_heard(player, "heard.context.state == 'running'")
    player.page.evaluate("heard.effects = 0, heard.context.suspend()")  # as iOS does for a call
    player.play(1, 2)
    until_heard(player, "heard.context.state == 'running' && heard.effects && heard.loops == 1")


def test_the_switches_act_at_once_in_every_tab_and_are_remembered(new_player, tiny_site):
    player = new_player(SMALL, LISTEN + BUZZES).open(tiny_site + FRUIT)
    player.play(0)
    until_heard(player, "heard.loops == 1 && buzzes == 1")
    arcade = new_player(beside=player)
    arcade.page.goto(tiny_site)
    arcade.button("Settings").tap()
    for name in SWITCHES:
        arcade.page.get_by_role("switch", name=name).uncheck()
    until_heard(player, "heard.loops == 0")

    player.reload().play(1)
    assert player.page.evaluate("[heard.decoded, heard.effects, heard.loops, buzzes]") == [0] * 4
    player.press("Settings")
    for name in SWITCHES:
        switch = player.page.get_by_role("switch", name=name)
        assert not switch.is_checked()
        switch.check()
    until_heard(player, "heard.decoded == 2 && heard.loops == 1")
    player.press("Close")
    player.play(2)
    until_heard(player, "heard.effects && buzzes == 1")


def test_sound_that_could_not_be_downloaded_arrives_with_the_connection(new_player, tiny_site):
    player = new_player(SMALL, LISTEN)
    player.page.route("**/*.mp3", lambda route: route.abort())
    with player.page.expect_event("requestfailed", lambda request: "music" in request.url):
        player.open(tiny_site + FRUIT)
    assert player.play(0)["plate"] == ["onion"]
    player.page.unroute_all()
    player.errors.clear()
    player.page.evaluate("dispatchEvent(new Event('online'))")
    until_heard(player, "heard.loops == 1")
