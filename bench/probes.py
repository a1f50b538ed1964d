"""Measures one page in Chromium: its load, its frames and its answers to presses."""

import os
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from tests.support.browser import COUNT_DRAWS, Player, new_context

SLOWDOWN = 4
NETWORK = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": -1}

# Chromium slows only the page's thread, so this makes a worker wait out Python's share too.
_SLOW_PYTHON = f"""{{
  const memory = new WebAssembly.Memory({{initial: 1, maximum: 1, shared: true}});
  const bed = new Int32Array(memory.buffer);
  const rest = (since) => Atomics.wait(bed, 0, 0, {SLOWDOWN - 1} * (performance.now() - since));
  const {{instantiateStreaming}} = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {{
    const since = performance.now(), made = await instantiateStreaming(...given);
    const exports = {{...made.instance.exports}};
    for (const name of ["mp_js_init", "mp_js_do_exec", "proxy_c_to_js_call"]) {{
      const run = exports[name];
      if (!run) throw new Error(`MicroPython has no ${{name}}`);
      exports[name] = (...given) => {{
        const since = performance.now();
        try {{ return run(...given); }} finally {{ rest(since); }}
      }};
    }}
    rest(since);
    return {{instance: {{exports}}}};
  }};
}}"""

# Nor does it slow a service worker's network, through which a return visit asks for its page.
_SLOW_NAVIGATION = f"""{{
  const get = fetch, wait = () => new Promise((done) => setTimeout(done, {NETWORK["latency"]}));
  self.fetch = async (request, ...more) => {{
    if (request.mode === "navigate") await wait();
    return get(request, ...more);
  }};
}}"""

# What the page does with a worker's answer is charged to the frame or the press that asked.
_WATCH = """
window.seen = {frames: [], presses: [], longTasks: []};
let charged = null;
function charge(account, run) {
  const start = performance.now();
  charged = account;
  run();
  charged = null;
  if (account) account.script += performance.now() - start;
}
const ask = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (run) => {
  const follows = charged?.isFrame;  // the gap before a frame counts only if a frame asked for it
  return ask((at) => {
    seen.frames.push({isFrame: true, at: performance.now(), script: 0, follows});
    charge(seen.frames.at(-1), () => run(at));
  });
};
window.Worker = class extends Worker {
  accounts = [];
  postMessage(message) {
    this.accounts.push(charged);
    super.postMessage(message);
  }
  set onmessage(hear) {
    super.onmessage = (event) => {
      const account = event.data && this.accounts.shift();
      charge(account, () => hear(event));
      if (account) account.answered ??= performance.now() - account.at;
    };
  }
};
for (const type of ["pointerdown", "pointerup"]) {
  let since;
  addEventListener(type, ({target}) => {
    if (target.closest("button")) return;
    since = performance.now();
    if (type === "pointerdown") seen.presses.push({at: since, script: 0});
    charged = seen.presses.at(-1);
  }, true);
  // Added once the game has added its own, so that it runs after them.
  new PerformanceObserver(() => addEventListener(type, () => {
    if (charged) charged.script += performance.now() - since;
    charged = null;
  })).observe({type: "mark"});
}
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
  if (mark) done(mark.startTime);
}).observe({type: "mark", buffered: true}))"""

# The GPU shows frames in order, so the game is on screen by the time that a later word is.
_ON_SCREEN = f"""async () => {{
  await ({_PLAYABLE})();
  const word = Object.assign(document.createElement("p"), {{textContent: "x", elementTiming: "x"}});
  word.style.cssText = "position: fixed; top: 0; z-index: 99";
  document.body.append(word);
  return new Promise((done) => new PerformanceObserver((list) => {{
    done(list.getEntries()[0].renderTime);
  }}).observe({{type: "element"}}));
}}"""

_NO_DRAWING = b"""{
  const gl = WebGL2RenderingContext.prototype, decode = createImageBitmap;
  const work = /^(clear$|draw[AE]|compileShader|(link|use)Program|buffer|texS|generate)/;
  for (const name of Object.keys(gl)) if (work.test(name)) gl[name] = () => {};
  gl.getProgramParameter = () => 0;
  createImageBitmap = () => decode(new ImageData(1, 1));
}"""
_NO_SCENERY = b"""#backdrop, #loading, #board::before { display: none !important }
*, ::before, ::after { animation: none !important; transition: none !important }"""

_BYTES_UNTIL = """(until) => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .filter((file) => file.startTime < until)
  .reduce((sum, file) => sum + file.encodedBodySize, 0)"""


def with_slow_workers(files):
    (python,) = (path for path in files if path.endswith("shared/worker.js"))
    openings = {python: _SLOW_PYTHON, "service-worker.js": _SLOW_NAVIGATION}
    return files | {path: opening.encode() + files[path] for path, opening in openings.items()}


def without_the_look(files):
    """The games have no shaders, textures, drawing, backdrop or CSS motion. All else runs."""
    early = {path: _NO_DRAWING + files[path] for path in files if path.endswith("/early.js")}
    styles = {path: files[path] + _NO_SCENERY for path in files if path.endswith("/style.css")}
    return files | early | styles


@contextmanager
def core_for_the_page(browser):
    """Keeps the software GPU, and every other thread, off the core of the page's own thread."""
    cores = os.sched_getaffinity(0)
    own = {min(cores)}
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages = {process["id"] for process in processes if process["type"] == "renderer"}

    def confine(cores_of):
        for process in processes:
            for thread in Path(f"/proc/{process['id']}/task").glob("*"):
                with suppress(ProcessLookupError):
                    os.sched_setaffinity(int(thread.name), cores_of(int(thread.name)))

    confine(lambda thread: own if thread in pages else cores - own)
    try:
        yield
    finally:
        confine(lambda thread: cores)


def slow_down(page, network=False):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    if network:
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)


def visit(page, url):
    """Milliseconds and gzipped bytes until playable."""
    page.goto(url, wait_until="commit")
    time = page.evaluate(_PLAYABLE)
    return time, sum(part.evaluate(_BYTES_UNTIL, time) for part in [page, *page.workers])


def slow_page(context):
    page = context.new_page()
    page.wait_for_timeout(2000)  # a new window is busy loading the browser's own pages
    slow_down(page, network=True)
    return page


def cold_load(browser, url):
    with new_context(browser, service_workers="allow") as context:
        return visit(slow_page(context), url)


def until_on_screen(browser, url):
    with new_context(browser, service_workers="allow") as context:
        page = slow_page(context)
        page.goto(url, wait_until="commit")
        return page.evaluate(_ON_SCREEN)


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
    gaps = [b["at"] - a["at"] for a, b in pairwise(frames) if b.get("follows")]
    return fmean(frame["script"] for frame in frames), fmean(gaps)
