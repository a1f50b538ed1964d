// Feeds time and input to Python. Each frame draws the answer to the frame before it.

import type { Cue, Frame, Input } from "../generated/boom-portrait/messages.ts";
import type { Python } from "../shared/python.ts";

export class Simulation {
  frame: Frame = [0, 0, [], [], true];
  private inputs: Input[] = []; // timed by the page's clock until a frame takes them
  private unanswered = 0;

  constructor(private readonly python: Python, private readonly onAnswer: (cues: Cue[]) => void) {}

  get isMoving(): boolean {
    return this.frame[4] || this.unanswered > 0 || this.inputs.length > 0;
  }

  act(input: Input): void {
    const wasResting = !this.isMoving;
    if (input[1] === "aim" && this.inputs.at(-1)?.[1] === "aim") this.inputs.pop();
    this.inputs.push(input);
    if (wasResting) this.advance(0); // so that the very next frame shows it
  }

  advance(ms: number): void {
    if (!this.isMoving) return;
    const began = performance.now() - ms, inputs = this.inputs.splice(0);
    for (const input of inputs) input[0] = Math.max(0, Math.round((input[0] - began) * 1000));
    this.unanswered++;
    this.python.ask([Math.round(ms * 1000), inputs], (frame: Frame) => {
      this.unanswered--;
      this.frame = frame;
      this.onAnswer(frame[3]);
    });
  }
}
