"""Measures one page in Chromium: its load, its frames and its answers to presses."""

from contextlib import contextmanager
from itertools import pairwise
from statistics import fmean

from tests.support.browser import COUNT_DRAWS, Player, new_context

SLOWDOWN = 4
NETWORK = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": -1}

_WATCH = """
window.seen = {frames: [], presses: [], longTasks: []};
const ask = requestAnimationFrame.bind(window);
let inFrame = false;
window.requestAnimationFrame = (run) => {
  const follows = inFrame;  // the gap before a frame counts only while the game keeps asking
  return ask((at) => {
    const start = performance.now();
    inFrame = true;
    run(at);
    inFrame = false;
    seen.frames.push({at: start, script: performance.now() - start, follows});
  });
};
let pressed;
addEventListener("pointerdown", () => pressed = performance.now(), true);
addEventListener("DOMContentLoaded", () => {
  addEventListener("pointerdown", () => seen.presses.push(performance.now() - pressed));
});
// The benchmark's own looks at the page are not the game's work.
window.looks = [];
let game;
Object.defineProperty(window, "triboom", {
  set: (given) => game = given,
  get: () => (looks.push(performance.now()), game),
});
new PerformanceObserver((list) => {
  for (const {startTime, duration} of list.getEntries()) {
    const isOurs = looks.some((at) => at >= startTime && at <= startTime + duration + 1);
    if (!isOurs) seen.longTasks.push(duration);
  }
}).observe({type: "longtask"});
"""

_PLAYABLE = """() => new Promise((done, fail) => setTimeout(fail, 60_000, "Never playable") &&
new PerformanceObserver((list) => {
  const [mark] = list.getEntriesByName("playable");
  if (!mark) return;
  const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const needed = files.filter((file) => file.startTime < mark.startTime);
  done([mark.startTime, needed.reduce((sum, file) => sum + file.encodedBodySize, 0)]);
}).observe({type: "mark", buffered: true}))"""


def slow_down(page, network=False):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    if network:
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)


def visit(page, url):
    """Milliseconds and gzipped bytes until playable."""
    page.goto(url, wait_until="commit")
    return page.evaluate(_PLAYABLE)


def slow_page(context):
    page = context.new_page()
    page.wait_for_timeout(2000)  # a new window is busy loading the browser's own pages
    slow_down(page, network=True)
    return page


def cold_load(browser, url):
    with new_context(browser, service_workers="allow") as context:
        return visit(slow_page(context), url)


def return_visit(browser, url):
    with new_context(browser, service_workers="allow") as context:
        first = context.new_page()
        visit(first, url)
        first.wait_for_function("() => navigator.serviceWorker.controller")
        first.close()
        return visit(slow_page(context), url)[0]


@contextmanager
def watched(browser, url, count_draws=False):
    with new_context(browser) as context:
        context.add_init_script(_WATCH + COUNT_DRAWS * count_draws)
        player = Player(context.new_page())
        player.poll_ms = 500  # looking costs the page time
        visit(player.page, url)
        player.page.wait_for_timeout(1000)  # sounds are still loading
        yield player


def press(player, name):
    """As `Player.press`, but without the long tasks of Playwright's search by role."""
    find = """(name) => {
      looks.push(performance.now());
      const buttons = [...document.querySelectorAll(`[data-button=${name}]`)];
      const shown = buttons.find((button) => button.checkVisibility());
      const {x, y, width, height} = shown.getBoundingClientRect();
      return {x: x + width / 2, y: y + height / 2};
    }"""
    player.tap(player.page.evaluate(find, name))
    player.settle()


def record(player, act):
    """What the page saw while `act` ran."""
    player.page.evaluate("for (const list of Object.values(seen)) list.length = 0")
    act()
    return player.page.evaluate("seen")


def frame_costs(frames):
    """Mean script time and mean interval. Means, because the page's clock is coarse."""
    gaps = [b["at"] - a["at"] for a, b in pairwise(frames) if b["follows"]]
    return fmean(frame["script"] for frame in frames), fmean(gaps)
