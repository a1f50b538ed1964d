"""Scripts that run before a page's own, to watch it or to stand in for the device."""

NO_MORE_FRAMES = "() => { window.requestAnimationFrame = () => 0 }"

# Automation keeps every tab visible, so `setHidden` does what hiding one does: it tells the page,
# and holds back its frames.
HIDEABLE = """{
  const ask = requestAnimationFrame;
  let hidden = false, held = [];
  window.requestAnimationFrame = (run) => ask((now) => hidden ? held.push(run) : run(now));
  Object.defineProperty(document, "hidden", { get: () => hidden });
  window.setHidden = (hides) => {
    hidden = hides;
    document.dispatchEvent(new Event("visibilitychange"));
    if (!hides) for (const run of held.splice(0)) ask(run);
  };
}"""

# `alive` counts WebGL's objects by kind.
COUNT_OBJECTS = """
window.alive = {};
addEventListener("webglcontextrestored", () => alive = {}, true);
for (const kind of ["Texture", "Buffer", "VertexArray", "Program"]) {
  for (const [verb, change] of [["create", 1], ["delete", -1]]) {
    const original = WebGL2RenderingContext.prototype[verb + kind];
    WebGL2RenderingContext.prototype[verb + kind] = function (...given) {
      alive[kind] = (alive[kind] ?? 0) + change;
      return original.apply(this, given);
    };
  }
}
"""

# `heard` holds the page's audio context, how many sounds it has decoded and begun, and its loops.
LISTEN = """{
  window.heard = { context: null, decoded: 0, effects: 0, loops: 0 };
  const { start, stop } = AudioBufferSourceNode.prototype;
  const { decodeAudioData } = BaseAudioContext.prototype;
  window.AudioContext = class extends AudioContext {
    constructor() { super(); heard.context = this; }
  };
  BaseAudioContext.prototype.decodeAudioData = function (bytes) {
    return decodeAudioData.call(this, bytes).then((sound) => (heard.decoded++, sound));
  };
  AudioBufferSourceNode.prototype.start = function (...given) {
    heard[this.loop ? "loops" : "effects"]++;
    start.apply(this, given);
  };
  AudioBufferSourceNode.prototype.stop = function () {
    heard.loops -= this.loop;
    stop.call(this);
  };
}"""
