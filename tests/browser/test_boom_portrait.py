import gzip

import pytest
from playwright.sync_api import expect

from tests.support.browser import ANSWERED, COUNT_DRAWS, PATIENCE_MS
from tests.support.spies import COUNT_OBJECTS

SMALL = (400, 600)
INVITATION = "Hit the image target to make it explode."

# From here on, frames come only from `runFrames(n)`, 100 ms apart. Each draws Python's answer to
# the one before, so input takes two to show while anything moves.
TAKE_THE_CLOCK = """() => {
  let waiting = [], now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = async (count) => {
    while (count--) {
      await ANSWERED;
      now += 100;
      for (const callback of waiting.splice(0)) callback(now);
    }
    await ANSWERED;
    return { ...triboom.inspect(), badge: document.querySelector("#badge span").textContent };
  };
}""".replace("ANSWERED", ANSWERED)


@pytest.fixture
def start(new_player, site):
    def open_game(size=SMALL, **options):
        player = new_player(size, **options).open(site + "boom-portrait/index.html")
        player.settle()
        return player

    return open_game


def take_the_clock(player):
    player.page.evaluate("new Promise(requestAnimationFrame)")
    player.page.evaluate(TAKE_THE_CLOCK)
    return lambda count: player.page.evaluate("n => runFrames(n)", count)


def test_a_mouse_aims_throws_and_hits_within_the_budgets(new_player, site):
    player = new_player(SMALL, script=COUNT_DRAWS, has_touch=False)
    page, responses = player.page, []
    page.on("response", lambda response: responses.append(response))
    player.open(site + "boom-portrait/index.html").settle()
    needed = [one for one in responses if one.url.startswith(site) and ".mp3" not in one.url]
    assert sum(len(gzip.compress(one.body())) for one in needed) <= 500_000
    assert page.inner_text("#panel").split("\n\n")[:3] == [
        "Boom Portrait",
        "Move mouse to aim — click or press Space to throw.",
        "Score: 0",
    ]
    assert page.inner_text(".tip") == "Tip: you can swap the target image any time."

    frames = take_the_clock(player)
    page.mouse.move(300, 400)
    assert frames(1)["aim"] == pytest.approx(2.9, abs=0.002)
    assert page.text_content("#bearing") == "Target to the left."
    page.mouse.click(200, 400)
    assert len(frames(4)["balls"]) == 1
    page.keyboard.press("Space")
    seen = frames(5)
    assert (seen["score"], seen["particles"], seen["badge"]) == (1, 28, "Boom.")
    assert not seen["target"]["visible"]
    seen = frames(20)
    assert (seen["score"], seen["particles"], seen["target"]["visible"]) == (1, 0, True)
    assert page.text_content("#score") == "1"
    expect(page.get_by_role("status")).to_have_text(INVITATION, timeout=PATIENCE_MS)

    draws = page.evaluate("drawsByFrame")
    assert max(draws) <= 5
    assert not frames(10)["busy"]
    assert page.evaluate("drawsByFrame") == draws


def test_keys_play_but_never_from_the_panel(start):
    player = start(has_touch=False)
    page, keys, frames = player.page, player.page.keyboard, take_the_clock(player)
    keys.press("Tab")
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    keys.press("Space")
    assert frames(30)["score"] == 1
    for key, sign in [("a", -1), ("ArrowRight", 1), ("ArrowLeft", -1), ("d", 1)]:
        before = player.sees["aim"]
        keys.down(key)
        frames(3)
        keys.up(key)
        assert 0.5 < sign * (frames(1)["aim"] - before) < 2

    keys.down("d")
    field = page.get_by_placeholder("Paste an image URL to replace the target")
    field.focus()
    before = frames(20)
    assert not before["busy"], "a key held as focus left is stuck"
    field.click()
    keys.type("javascript:a d r")
    keys.press("ArrowLeft")
    keys.press("Enter")
    player.button("Apply Image").click()
    keys.press("Space")
    assert field.input_value() == "javascript:a d r"
    while (seen := frames(2))["busy"] and not seen["balls"]:
        pass  # the address is still being refused
    assert seen | {"badge": ""} == before | {"badge": ""}

    keys.press("Escape")
    page.dispatch_event("#lane", "keydown", {"key": "r", "ctrlKey": True})
    assert frames(2)["score"] == 1
    page.get_by_role("switch", name="Sound").click()
    keys.press("Space")
    assert len(frames(2)["balls"]) == 1
    assert page.evaluate("localStorage['triboom:effects']") == "off"
    keys.press("r")
    seen = frames(2)
    assert (seen["score"], seen["badge"], seen["balls"]) == (0, "Reset.", [])


def test_a_finger_aims_by_dragging_and_throws_on_lifting(start):
    player = start(reduced_motion="reduce")
    frames, devtools = take_the_clock(player), player.page.context.new_cdp_session(player.page)

    def touch(phase, *xs):
        points = [{"x": x, "y": 450} for x in xs]
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})
        return frames(2)

    touch("Start", 40)
    assert touch("Cancel")["balls"] == []
    touch("Start", 40)
    assert touch("Move", 240)["balls"] == []
    seen = touch("End")
    assert (len(seen["balls"]), seen["aim"]) == (1, pytest.approx(1.16, abs=0.002))
    assert frames(8)["score"] == 1
    player.button("Reset").tap()
    seen = frames(2)
    assert (seen["score"], seen["particles"], seen["target"]["visible"]) == (0, 0, True)


def test_every_target_is_in_view_and_clear_of_the_hud(start):
    player = start()
    for size in [(320, 568), (390, 844), (640, 360), (844, 390), (1440, 900), (2560, 1440)]:
        player.page.set_viewport_size({"width": size[0], "height": size[1]})
        player.page.wait_for_function("width => stage.width === width", arg=size[0])
        box = player.sees["picture"]
        unit = box["width"] / 3.5
        left, right = (box["x"] + (1.75 + x) * unit for x in (-6, 6))
        top, bottom = (box["y"] + (1.75 + 4 - y) * unit for y in (7.5, 0.5))
        assert box["width"] > 72
        assert (left + right) / 2 == pytest.approx(size[0] / 2, abs=1)
        assert 0 <= left < right <= size[0]
        assert 0 <= top < bottom <= size[1]
        for part in ("#panel", "#tools", "#badge"):
            x, y, width, height = player.page.locator(part).bounding_box().values()
            assert 0 <= x < x + width <= size[0]
            assert x + width <= left or right <= x or y + height <= top or bottom <= y, (size, part)


def test_a_lost_context_is_redrawn_as_it_was(start):
    player = start()
    before = player.picture()
    player.page.evaluate("""async () => {
      const canvas = document.querySelector("#stage");
      const next = (name) => new Promise((done) => canvas.addEventListener(name, done));
      const switcher = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      switcher.loseContext();
      await next("webglcontextlost");
      setTimeout(() => switcher.restoreContext());
      await next("webglcontextrestored");
      await new Promise(requestAnimationFrame);
    }""")
    assert player.picture() == before


def test_100_pictures_and_1000_throws_leave_nothing_behind(start):
    player = start((200, 300), script=COUNT_OBJECTS)
    take_the_clock(player)
    exercise = """async ([pictures, throws]) => {
      const gl = document.querySelector("#stage").getContext("webgl2");
      // Pixels are not in question, and cost most of the time.
      gl.clear = gl.drawElements = gl.drawElementsInstanced = () => {};
      const lane = document.querySelector("#lane");
      let applied = 0, thrown = 0, seen = triboom.inspect();
      for (let n = 0; n < pictures; n++) {
        const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${n + 1} 9"/>`;
        document.querySelector("#url").value = "data:image/svg+xml," + svg;
        document.querySelector("form").requestSubmit();
        while ((seen = await runFrames(1)).busy) await new Promise((done) => setTimeout(done));
        applied += seen.badge === "Image applied.";
      }
      for (let n = 0; n < throws; n++) {
        const clientX = innerWidth * (0.5 + seen.target.x / 11.6);
        lane.dispatchEvent(new PointerEvent("pointermove", { clientX }));
        lane.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
        thrown += (await runFrames(2)).balls.some((ball) => ball.z > 0);
        seen = await runFrames(3);
      }
      await runFrames(30);
      return [applied, thrown, { ...alive, nodes: document.querySelectorAll("*").length }];
    }"""
    *_, warmed = player.page.evaluate(exercise, [1, 20])
    assert player.page.evaluate(exercise, [100, 1000]) == [100, 1000, warmed]
    assert player.sees["score"] > 150


def test_pictures_that_fail_leave_no_listeners_behind(start):
    player = start((200, 300))
    devtools = player.page.context.new_cdp_session(player.page)
    field = player.page.locator("#url")

    def listeners_after(failures):
        for _ in range(failures):
            field.fill("data:image/png,not a picture")
            field.press("Enter")
            player.settle()
        devtools.send("HeapProfiler.collectGarbage")
        return devtools.send("Memory.getDOMCounters")["jsEventListeners"]

    warmed = listeners_after(2)
    assert listeners_after(10) < warmed + 10
