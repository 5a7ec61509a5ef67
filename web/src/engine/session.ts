// Keeps a Python worker alive and feeds it. The player's commands go first; between them the
// job in hand is stepped, one slice a message, so a command never waits longer than a slice.

import { batch, signal } from "@preact/signals";
import { type EngineFiles, loadEngineFiles } from "./assets";
import { asFailure, type EngineFailure } from "./failure";
import type { Order } from "./messages";
import type { Command, Job, Reply } from "./protocol";
import { Python } from "./python";

const ANSWER_MS = 4_000;
const CRASHES_IN_A_ROW = 3;

export type Phase =
  | { name: "downloading"; percent: number }
  | { name: "starting" }
  | { name: "running" }
  | { name: "failed"; failure: EngineFailure };

interface Listener {
  /** The commands that give a new worker the game on the board. */
  restore(): Command[];
  /** If not, the job is left until `wake` is called. */
  mayStep(job: Job): boolean;
  onReply(command: Command, reply: Reply): void;
}

export class Session {
  readonly phase = signal<Phase>({ name: "downloading", percent: 0 });
  readonly job = signal<Job | null>(null);
  /** Commands not yet answered, oldest first. They outlive a worker. */
  readonly queue = signal<Command[]>([]);

  /** Kept, so that replacing a worker needs no network and cannot meet a newer release. */
  files: EngineFiles | null = null;
  private crashes = 0;
  /** They are made afresh for each worker, and their success says nothing of its health. */
  private restoring = new Set<Command>();
  /** Makes the session look again for something to do. */
  wake = () => {};

  constructor(private readonly listener: Listener) {}

  send(command: Order): void {
    this.queue.value = [...this.queue.value, command];
    this.wake();
  }

  discard(isUnwanted: (command: Command) => boolean): void {
    this.queue.value = this.queue.value.filter((command) => !isUnwanted(command));
  }

  /** Starts again, past the HTTP cache, if the engine has failed. */
  async retry(): Promise<EngineFailure | null> {
    return this.phase.value.name === "failed" ? this.start("reload") : null;
  }

  /** Resolves only when the engine has failed for good. */
  async start(cache: RequestCache = "default"): Promise<EngineFailure> {
    this.crashes = 0;
    for (;;) {
      const failure = await this.runWorker(cache).catch((error) => asFailure(error, "start"));
      console.warn(`The engine failed (${failure.kind}): ${failure.message}`);
      this.job.value = null;
      if (failure.kind !== "crash") this.files = null;
      else if (++this.crashes < CRASHES_IN_A_ROW) continue;
      else this.queue.value = []; // One of them may be the cause.
      this.phase.value = { name: "failed", failure };
      return failure;
    }
  }

  private async runWorker(cache: RequestCache): Promise<never> {
    this.phase.value = this.files ? { name: "starting" } : { name: "downloading", percent: 0 };
    this.files ??= loadEngineFiles(cache, (fraction) => this.showProgress(fraction));
    const python = await Python.spawn(this.files);
    try {
      await python.boot(this.files);
      this.discard((command) => this.restoring.has(command));
      this.restoring = new Set(this.listener.restore());
      this.queue.value = [...this.restoring, ...this.queue.value];
      for (;;) await this.serve(python);
    } finally {
      python.terminate();
    }
  }

  private showProgress(fraction: number): void {
    const phase = this.phase.value;
    const percent = Math.floor(fraction * 100);
    if (phase.name !== "downloading" || phase.percent === percent) return;
    this.phase.value = fraction < 1 ? { name: "downloading", percent } : { name: "starting" };
  }

  private async serve(python: Python): Promise<void> {
    const job = this.job.value;
    if (job?.wait && this.queue.value.length === 0) await this.sleep(job.wait);
    const step: Command | null =
      job && this.listener.mayStep(job) ? { type: "step", job: job.id } : null;
    const command = this.queue.value[0] ?? step;
    if (!command) await this.sleep();
    else if ((await this.ask(python, command)).change && !this.restoring.has(command)) {
      this.crashes = 0;
    }
  }

  /** Until woken, or for `milliseconds` at most. */
  private sleep(milliseconds?: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = milliseconds === undefined ? undefined : setTimeout(resolve, milliseconds);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  private async ask(python: Python, command: Command): Promise<Reply> {
    // A device that is merely slow gets longer at each try.
    const reply = await python.ask(command, ANSWER_MS * 2 ** this.crashes);
    batch(() => {
      this.discard((queued) => queued === command);
      this.job.value = reply.job;
      this.listener.onReply(command, reply);
      if (this.phase.value.name !== "running" && this.queue.value.length === 0) {
        this.phase.value = { name: "running" };
      }
    });
    return reply;
  }
}
