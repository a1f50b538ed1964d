// Talks to Python, which runs in a worker so that it never holds up a frame.

import type { Reply } from "../generated/shared/messages.ts";
import { assetUrl } from "./assets.ts";
import { oncePerPage } from "./once.ts";

interface Question {
  hear(reply: never): void;
  fail(error: Error): void;
}

export class Python {
  /** Resolves once the worker runs, or cannot. Until then it needs the page's thread to be free. */
  readonly underWay: Promise<void>;
  private readonly worker: Worker;
  private readonly unanswered: Question[] = []; // the worker answers in order
  private readonly turns: Array<() => void> = [];
  private failure?: Error;

  /** `entry` is a module of the game's package in `play/`. */
  constructor(game: string, entry: string) {
    this.worker = new Worker(assetUrl("shared/worker.js"), {
      type: "module",
      name: `${game}/${entry}`,
    });
    let begin: () => void;
    this.underWay = new Promise((resolve) => begin = resolve);
    this.worker.onmessage = ({ data }) => {
      if (data === null) return begin();
      const { hear, fail } = this.unanswered.shift()!;
      if (typeof data === "string") hear(JSON.parse(data) as never);
      else fail(new Error(data.error));
      while (!this.isBusy && this.turns.length) this.turns.shift()!();
    };
    this.worker.onerror = () => {
      begin();
      this.failure = new Error("Python could not start");
      for (const { fail } of this.unanswered.splice(0)) fail(this.failure);
    };
  }

  get isBusy(): boolean {
    return this.unanswered.length > 0;
  }

  /** `hear` is given the reply before anything else can happen on the page. */
  ask<Heard>(request: object, hear: (reply: Heard) => void, fail = reportError): void {
    if (this.failure) return fail(this.failure);
    this.unanswered.push({ hear, fail });
    this.worker.postMessage(JSON.stringify(request));
  }

  /** Runs one of Python's tasks to its result. A reply's last step is the one to answer. */
  run<Step>(request: object, perform: (step: Step) => unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const hear = ({ steps, ticket, result }: Reply) => {
        const answer = (value: unknown) =>
          this.ask({ do: "answer", ticket, value: value ?? null }, hear, reject);
        try {
          const outcome = (steps as Step[]).map(perform).at(-1);
          if (ticket === null) resolve(result);
          else if (outcome instanceof Promise) outcome.then(answer, reject);
          else answer(outcome);
        } catch (error) {
          reject(error);
        }
      };
      this.ask(request, hear, reject);
    });
  }

  /** Holds input until earlier input is answered, so that it meets the board that follows. */
  inTurn(act: () => void): void {
    if (this.isBusy) this.turns.push(act);
    else act();
  }

  stop(): void {
    this.worker.terminate();
  }
}

export function sessionPython(): Python {
  return oncePerPage("Python", () => new Python(document.documentElement.dataset.page!, "session"));
}
