import { session } from "./call";
import { extras } from "./extras";
import type { Order } from "./messages";
import type { Questions } from "./protocol";
import { Python } from "./python";

const ANSWER_MS = 120_000;

/** A further Python, which knows nothing of the game on the board. Ask it one thing at a time. */
export class SpareWorker {
  private python: Promise<Python> | null = null;

  constructor(private readonly name: "pool" | "background") {}

  /** Starts it, unless it is running. */
  start(): Promise<Python> {
    this.python ??= extras.load().then((failure) => {
      if (failure || !session.files) throw failure ?? new Error("The engine has not loaded.");
      return Python.start(session.files, this.name);
    });
    return this.python;
  }

  /** Like `call`. A failure ends the worker, and the next question starts another. */
  async call<Name extends keyof Questions>(name: Name, given: Questions[Name]["arguments"]) {
    const started = this.start();
    try {
      const python = await started;
      let command: Order = { type: "call", id: 0, name, arguments: { ...(given as object) } };
      for (;;) {
        const status = (await python.ask(command, ANSWER_MS))?.call;
        if (!status) throw new Error(`${name} was refused.`);
        if (status.is_done) return status.answer as Questions[Name]["answer"];
        command = { type: "resume_call", id: 0 };
      }
    } catch (error) {
      if (this.python === started) this.end();
      throw error;
    }
  }

  end(): void {
    this.python?.then((python) => python.terminate()).catch(() => {});
    this.python = null;
  }
}
