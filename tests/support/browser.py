"""A real browser, and a player in it."""

import io
import shutil
from contextlib import contextmanager

from PIL import Image
from playwright.sync_api import sync_playwright

PHONE = (390, 844)
PATIENCE_MS = 90_000  # software rendering on a busy machine is very slow
_FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
]

# Counts the WebGL draw calls of every animation frame.
COUNT_DRAWS = """
window.drawsByFrame = [];
let draws = 0;
const gl = WebGL2RenderingContext.prototype;
for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
  const draw = gl[name];
  gl[name] = function (...given) {
    if (draws++ === 0) queueMicrotask(() => { drawsByFrame.push(draws); draws = 0; });
    return draw.apply(this, given);
  };
}
"""

# Resolves once the page has Python's answer to all input so far, which may be before any frame.
ANSWERED = "new Promise((done) => triboomPython.inTurn(done))"

_UNTIL_STILL = """async () => {
  const ask = requestAnimationFrame;
  let calm = 0;
  window.requestAnimationFrame = (frame) => (calm = 0, ask(frame));
  while (calm++ < 3) await new Promise(ask);
  window.requestAnimationFrame = ask;
}"""

_LOSE_CONTEXT = """async () => {
  const canvas = document.querySelector("canvas");
  const switcher = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  const next = (name) => new Promise((done) => canvas.addEventListener(name, done, {once: true}));
  switcher.loseContext();
  await next("webglcontextlost");
  await new Promise((done) => setTimeout(done));
  switcher.restoreContext();
  await next("webglcontextrestored");
}"""


@contextmanager
def chromium(whole=False):
    """Unless the `whole` browser is wanted, its shell will do, which opens pages far sooner."""
    with sync_playwright() as playwright:
        paths = [shutil.which("chromium-headless-shell"), shutil.which("chromium")]
        path = next(filter(None, paths[::-1] if whole else paths), None)
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        browser.close()


def new_context(browser, size=PHONE, **options):
    options = {"has_touch": True, "service_workers": "block", **options}
    context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
    context.set_default_timeout(PATIENCE_MS)
    return context


class Player:
    """Plays through touches, keys and `triboom.inspect()` alone. `errors` is the console's."""

    poll_ms = 30

    def __init__(self, page):
        self.page = page
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))

    def open(self, url):
        self.page.goto(url, wait_until="commit")
        return self.await_playable()

    def reload(self):
        self.page.reload(wait_until="commit")
        return self.await_playable()

    def await_playable(self):
        self.page.wait_for_selector("body:not([data-state=loading])", state="attached")
        assert self.page.get_attribute("body", "data-state") == "playable", self.errors
        return self

    @property
    def sees(self):
        return self.page.evaluate("triboom.inspect()")

    def until(self, condition):
        """Waits for a JavaScript condition on the snapshot `s`, and gives that snapshot."""
        seen = f"() => {{ const s = triboom.inspect(); return ({condition}) && s; }}"
        handle = self.page.wait_for_function(seen, polling=self.poll_ms)
        snapshot = handle.json_value()
        handle.dispose()  # or the page keeps every snapshot, which looks like a leak
        return snapshot

    def answered(self):
        self.page.evaluate(ANSWERED)
        return self.sees

    def settle(self):
        return self.until("!s.busy")

    def until_still(self):
        """Waits until frames pass in which the game asks for no other."""
        self.page.evaluate(_UNTIL_STILL)

    def lose_and_restore_context(self):
        self.page.evaluate(_LOSE_CONTEXT)

    def tap(self, place):
        self.page.touchscreen.tap(place["x"], place["y"])

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).tap()
        return self.settle()

    def piece(self, move, seen=None):
        """`move` is as level files write it: a [col, row], or a piece's id."""
        pieces = (seen or self.sees)["pieces"]
        return next(p for p in pieces if move in (p["id"], [p.get("col"), p.get("row")]))

    def play(self, *moves):
        seen = self.settle()
        for move in moves:
            self.tap(self.piece(move, seen))
            seen = self.settle()
        return seen

    def picture(self):
        return Image.open(
            io.BytesIO(self.page.screenshot(scale="css", animations="disabled"))
        ).convert("RGB")
