// Music and effects. Play never waits for them: a sound that is not ready is skipped.

import { assetBytes } from "./assets.ts";
import { host, onHostOrder } from "./host.ts";
import { onSwitch, switches } from "./switches.ts";

export interface SoundIndex {
  effects: Record<string, number[]>;
  music: { loop_start: number; loop_end: number } | null;
}

const SHORTEST_REPEAT = 0.035; // seconds; closer copies only add up to something louder
const DETUNE = 0.35; // semitones either way, so that repeats differ
const TUNES = ["win", "lose"]; // these stay in tune, and the music makes way for them

export class Sound {
  private context?: AudioContext;
  private output?: AudioNode;
  private musicLevel?: GainNode;
  private loop?: AudioBufferSourceNode;
  private readonly buffers = new Map<string, AudioBuffer | null>();
  private readonly lastPlayed = new Map<string, number>();
  private hasBeenTouched = false;

  constructor(private readonly game: string, private readonly index: SoundIndex) {
    // A finger unlocks audio only on release, and iOS locks it again after a call.
    for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown"]) {
      addEventListener(gesture, () => this.unlock(), { capture: true, passive: true });
    }
    document.addEventListener("visibilitychange", () => this.refresh());
    onSwitch(() => this.refresh());
    onHostOrder(() => this.refresh());
  }

  /** Call once the game is playable, so that sound never competes with it for the network. */
  load(): void {
    if ("AudioContext" in window) this.connect(); // it stalls the page, which a first move must not
    this.refresh();
  }

  play(name: string, semitones = 0): void {
    const { context, output } = this, buffer = this.buffers.get("effects");
    if (!switches.effects || !buffer || !output || context?.state !== "running") return;
    const now = context.currentTime;
    if (now - (this.lastPlayed.get(name) ?? -1) < SHORTEST_REPEAT) return;
    this.lastPlayed.set(name, now);
    const [start, seconds] = this.index.effects[name];
    const isTune = TUNES.includes(name);
    const pitch = semitones + (isTune ? 0 : (Math.random() * 2 - 1) * DETUNE);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: 2 ** (pitch / 12) });
    source.connect(output);
    source.start(now, start, seconds);
    if (isTune) {
      this.musicLevel!.gain.setTargetAtTime(0.15, now, 0.05).setTargetAtTime(1, now + seconds, 0.5);
    }
  }

  private unlock(): void {
    if (this.hasBeenTouched && this.context?.state === "running") return;
    this.hasBeenTouched ||= navigator.userActivation?.isActive !== false;
    this.refresh();
  }

  private connect(): void {
    this.context = new AudioContext();
    this.context.onstatechange = () => this.context!.state === "running" && this.refresh();
    const limiter = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.12 };
    this.output = new DynamicsCompressorNode(this.context, limiter);
    // The compressor adds make-up gain, which this takes off again.
    const trim = new GainNode(this.context, { gain: 0.8 });
    this.output.connect(trim).connect(this.context.destination);
    this.musicLevel = new GainNode(this.context);
    this.musicLevel.connect(this.output);
  }

  private refresh(): void {
    if (switches.effects) this.decode("effects");
    if (switches.music && this.index.music) this.decode("music");
    const { context } = this;
    if (!context || !this.hasBeenTouched) return;
    const audible = !document.hidden && !host.paused && !host.muted;
    if (audible !== (context.state === "running")) {
      (audible ? context.resume() : context.suspend()).catch(() => {});
    }
    const buffer = this.buffers.get("music");
    // It waits for the context to run, so that the press which unlocks it has less to do.
    if (switches.music && buffer && !this.loop && context.state === "running") {
      const { loop_start: loopStart, loop_end: loopEnd } = this.index.music!;
      this.loop = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart, loopEnd });
      this.loop.connect(this.musicLevel!);
      this.loop.start(0, loopStart);
    } else if (!switches.music && this.loop) {
      this.loop.stop();
      this.loop = undefined;
    }
  }

  private async decode(name: string): Promise<void> {
    if (!this.context || this.buffers.has(name)) return;
    this.buffers.set(name, null);
    try {
      const bytes = await assetBytes(`${this.game}/${name}.mp3`);
      // An offline context decodes before any gesture.
      this.buffers.set(name, await new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes));
      this.refresh();
    } catch {
      const retry = () => (this.buffers.delete(name), this.refresh());
      addEventListener("online", retry, { once: true });
    }
  }
}
