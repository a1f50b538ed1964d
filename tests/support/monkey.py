"""Does things to a game at random, and checks that it comes to no harm."""

import random
import re
from collections import Counter
from contextlib import suppress

from playwright.sync_api import Error

from .browser import Player, new_context
from .spies import COUNT_OBJECTS, HIDEABLE
from .tiny_games import position, pressable, throw

SIZES = [(240, 400), (256, 440), (280, 420), (440, 240), (400, 260)]  # small ones draw quickly
KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Space", "Enter", "Space"]
KEYS += ["Tab", "Shift+Tab", "Escape", "u", "h", "a", "d", "r"]
ROUND = 100  # actions between checks that the game still answers

# What a page may gain between the first and the last reading. A leak of a node, a listener or a
# kilobyte for each action passes these within a long run.
ROOM = {"script bytes": 1_500_000, "Python bytes": 0, "nodes": 300, "listeners": 30, "WebGL": 30}

_BLANK_PICTURE = {
    "content_type": "image/svg+xml",
    "body": '<svg xmlns="http://www.w3.org/2000/svg"/>',
}

_WATCH = """{
  const ask = requestAnimationFrame;  // animations run fast, so that more presses find a game idle
  window.requestAnimationFrame = (run) => ask((now) => run(6 * now));
  addEventListener("pagehide", () => {
    if (window.triboom) sessionStorage.left = JSON.stringify(triboom.inspect());
  });
}"""

# Goes before the worker's own script.
_KEEP_MEMORY = """{
  const { instantiate, instantiateStreaming } = WebAssembly;
  const keep = (made) => {
    self.memory = Object.values(made.instance.exports).find((one) => one.buffer);
    return made;
  };
  WebAssembly.instantiate = (...given) => instantiate(...given).then(keep);
  WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).then(keep);
}"""

_BUTTONS = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...scope.querySelectorAll("button:enabled, label")]
    .map((button) => button.getBoundingClientRect())
    .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))
    .filter(({ x, y }) => x > 0 && y > 0 && x < innerWidth && y < innerHeight);
}"""


def _with_memory_kept(route):
    response = route.fetch()
    route.fulfill(content_type="text/javascript", body=_KEEP_MEMORY + response.text())


def _choose_nothing(chooser):
    with suppress(Error):  # the next action may already have left the page
        chooser.set_files([])


class Monkey:
    """`url` is a site of one game, so that no link leads away from it."""

    def __init__(self, browser, url, seed):
        self.url, self.random, self.done = url, random.Random(seed), Counter()
        context = new_context(browser, SIZES[0])
        context.add_init_script(HIDEABLE + COUNT_OBJECTS + _WATCH)
        # Letters typed as a picture's address name no file, and the browser logs a 404 as an error.
        typed = re.compile(re.escape(url) + r"[\w%]+$")
        context.route(typed, lambda route: route.fulfill(body="not a picture"))
        # The nodes within each chapter's picture would count as growth when it is first seen.
        context.route("**/map-*.svg", lambda route: route.fulfill(**_BLANK_PICTURE))
        context.route("**/shared/worker*.js*", _with_memory_kept)
        self.player = Player(context.new_page()).open(url)
        self.page = self.player.page
        self.page.on("filechooser", _choose_nothing)
        self.devtools = context.new_cdp_session(self.page)
        self.is_puzzle = "pieces" in self.player.sees

    def run(self, count):
        """Gives the first and last readings of memory, taken after the last reload."""
        usual = {self.tap_piece: 420, self.tap_anywhere: 120, self.tap_button: 90, self.key: 320}
        usual |= {self.resize: 15, self.hide: 15, self.lose_context: 3}
        with self.page.context:
            self._act(count * 2 // 5, usual | {self.reload: 7, self.change_level: 3})
            self._act(count // 5, usual)  # lets caches fill and code be compiled
            first = self._memory()
            self._act(count - self.done.total(), usual)
            last = self._memory()
        grown = {name: (first[name], last[name]) for name in ROOM}
        assert all(last[name] - first[name] <= ROOM[name] for name in ROOM), grown
        return grown

    def tap_piece(self):
        free = pressable(self.player.sees)
        return self.player.tap(self.random.choice(free)) if free else self.tap_anywhere()

    def tap_anywhere(self):
        size = self.page.viewport_size
        x, y = (self.random.randrange(size[side]) for side in ("width", "height"))
        self.random.choice([self.page.touchscreen.tap, self.page.mouse.click])(x, y)

    def tap_button(self):
        buttons = self.page.evaluate(_BUTTONS)
        return self.player.tap(self.random.choice(buttons)) if buttons else self.tap_anywhere()

    def key(self):
        self.page.keyboard.press(self.random.choice(KEYS))

    def resize(self):
        width, height = self.random.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def hide(self):
        self.page.evaluate("setHidden(true)")
        self.page.evaluate("setHidden(false)")

    def lose_context(self):
        self.player.lose_and_restore_context()

    def reload(self):
        """Straight after a move, which must not be lost."""
        self._move()
        seen = self.player.reload().sees
        left = self.page.evaluate("JSON.parse(sessionStorage.left)")
        if self.is_puzzle and left["status"] != "won":
            assert position(seen) == position(left), "a move was lost"

    def change_level(self):
        self.player.open(f"{self.url}?level={self.random.randint(1, 150)}")

    def _act(self, count, weights):
        """Every kind of action comes at least once, however short the run."""
        actions = [*weights, *self.random.choices([*weights], [*weights.values()], k=count)][:count]
        self.random.shuffle(actions)
        for action in actions:
            action()
            self.done[action.__name__] += 1
            assert not self.player.errors, (self.done.total(), action.__name__, self.player.errors)
            if self.done.total() % ROUND == 0:
                self._move()
        self._move()

    def _move(self):
        """Gets back to the game as a player would, and makes a move that must be answered."""
        player = self.player
        if not self.is_puzzle:
            self.page.keyboard.press("Escape")
            self.page.keyboard.press("r")
            player.until("!s.busy && !s.balls.length")
            throw(player)
            return
        player.settle()
        while self.page.locator("dialog[open]:not(#result)").count():
            self.page.keyboard.press("Escape")
        if player.settle().get("choosing"):
            self.page.keyboard.press("Escape")
        if player.settle()["status"] == "won":
            player.press("Next")
            player.until("s.status != 'won'")  # it resumes that level's attempt, even a lost one
        if player.settle()["status"] == "lost":
            player.press("Retry")
            player.until("s.status == 'playing'")
        # Until the game has followed a resize, it tells where pieces were.
        size = self.page.viewport_size
        player.until(f"stage.width === {size['width']} && stage.height === {size['height']}")
        before = player.settle()
        pieces = pressable(before)
        for piece in self.random.sample(pieces, len(pieces)):
            player.tap(piece)
            if position(player.answered()) != position(before):
                return
        raise AssertionError(f"no piece answers after {self.done.total()} actions: {before}")

    def _memory(self):
        self.player.settle()
        self.page.wait_for_selector(".floater, #notices p", state="detached", strict=False)
        self.devtools.send("HeapProfiler.collectGarbage")
        session = next(one for one in self.page.workers if one.evaluate("/session$/.test(name)"))
        counts = self.devtools.send("Memory.getDOMCounters")
        # The map holds a button for every level from its first opening on.
        on_map = "document.evaluate('count(//*[@id=\"chapters\"]//node())', document).numberValue"
        return {
            "script bytes": self.devtools.send("Runtime.getHeapUsage")["usedSize"],
            "Python bytes": session.evaluate("memory.buffer.byteLength"),
            "nodes": counts["nodes"] - self.page.evaluate(on_map),
            "listeners": counts["jsEventListeners"],
            "WebGL": sum(self.page.evaluate("alive").values()),
        }
