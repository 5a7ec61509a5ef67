// A second worker for long questions, so that the game's own engine never waits for them.

import { session } from "./call";
import { extras } from "./extras";
import type { Order } from "./messages";
import type { Questions } from "./protocol";
import { Python } from "./python";

const SLICE_MS = 60_000;

/** It starts with the first question, and again after a failure. Ask one thing at a time. */
export class BackgroundWorker {
  private python: Promise<Python> | null = null;

  /** Aborting `signal` ends the worker. */
  constructor(private readonly signal: AbortSignal) {
    signal.addEventListener("abort", () => this.end());
  }

  /** Like `call`. The worker knows nothing of the game on the board. */
  call = async <Name extends keyof Questions>(name: Name, given: Questions[Name]["arguments"]) => {
    this.signal.throwIfAborted();
    this.python ??= start();
    try {
      const python = await this.python;
      let command: Order = { type: "call", id: 0, name, arguments: { ...(given as object) } };
      for (;;) {
        const status = (await python.ask(command, SLICE_MS))?.call;
        if (!status) throw new Error(`${name} was refused.`);
        if (status.is_done) return status.answer as Questions[Name]["answer"];
        command = { type: "resume_call", id: 0 };
      }
    } catch (error) {
      this.end();
      throw error;
    }
  };

  end(): void {
    this.python?.then((python) => python.terminate()).catch(() => {});
    this.python = null;
  }
}

async function start(): Promise<Python> {
  const failure = extras.zip ? null : await extras.load();
  if (failure || !session.files) throw failure ?? new Error("The engine has not loaded.");
  return Python.start(session.files, "background");
}
