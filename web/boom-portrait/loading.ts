// Fetches a picture in the one way that Python asks for.

import type { Load, Loaded } from "../generated/boom-portrait/messages.ts";

class TooHeavy extends Error {}

async function read(source: string | Blob, mostBytes: number, signal: AbortSignal): Promise<Blob> {
  if (source instanceof Blob) {
    if (source.size > mostBytes) throw new TooHeavy();
    return source;
  }
  const { ok, headers, body } = await fetch(source, { signal, referrerPolicy: "no-referrer" });
  if (!ok || !body) throw new Error("The host refused");
  if (Number(headers.get("content-length")) > mostBytes) throw new TooHeavy();
  const reader = body.getReader(), parts = [];
  for (let bytes = 0;;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts, { type: headers.get("content-type")?.split(";")[0] });
    if ((bytes += value.length) > mostBytes) throw new TooHeavy();
    parts.push(value);
  }
}

/** One request for a picture: a file, or the text that the player gave. */
export class Loading {
  image = new Image();
  private attempt = new AbortController();
  private address = "";

  constructor(private readonly given: string | Blob) {}

  async load({ url, way, most_bytes, ms }: Load): Promise<Loaded> {
    this.release();
    const { signal } = this.attempt = new AbortController(), began = performance.now();
    const timer = setTimeout(() => this.attempt.abort("slow"), ms);
    const answer = (outcome: Loaded["outcome"], width = 0, height = 0) => {
      clearTimeout(timer);
      return { outcome, width, height, ms: Math.round(performance.now() - began) };
    };
    try {
      const source = url ?? this.given;
      if (way === "read") {
        this.address = URL.createObjectURL(await read(source, most_bytes, signal));
      }
      const image = this.image = new Image();
      if (way === "embed") image.referrerPolicy = "no-referrer";
      await new Promise((resolve, reject) => {
        image.onload = resolve;
        image.onerror = reject;
        signal.onabort = () => reject(image.removeAttribute("src"));
        image.src = this.address || String(source);
      }).finally(() => signal.onabort = image.onload = image.onerror = null);
      // Some browsers give an SVG with only a viewBox no size at all.
      image.width = image.naturalWidth || 512;
      image.height = image.naturalHeight || 512;
      return answer("loaded", image.width, image.height);
    } catch (error) {
      if (error instanceof TooHeavy) return answer("heavy");
      return answer(signal.reason === "slow" ? "slow" : "failed");
    }
  }

  /** Stops any download and frees the bytes. An image that has loaded stays usable. */
  release(): void {
    this.attempt.abort();
    URL.revokeObjectURL(this.address);
    this.address = "";
  }
}
