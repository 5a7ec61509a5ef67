// Keeps a Python worker running and sends it the queued commands. When the queue is empty, it
// advances the current job by one time slice a message, so a command waits one slice at most.

import { batch, signal } from "@preact/signals";
import { download, type EngineFiles } from "./assets";
import { type Archive, extras } from "./extras";
import { asFailure, type EngineFailure } from "./failure";
import { dropSnapshot } from "./memory-snapshot";
import type { Order } from "./messages";
import type { Command, Job, Reply } from "./protocol";
import { Python } from "./python";
import { release } from "./release";
import { makeSnapshotWhile } from "./snapshot-maker";

const ANSWER_MS = 4_000;
const CRASHES_IN_A_ROW = 3;
const ARCHIVE_RETRY_MS = 5_000;

export type Phase =
  | { name: "downloading"; percent: number }
  | { name: "starting" }
  | { name: "running" }
  | { name: "failed"; failure: EngineFailure };

interface Listener {
  /** The commands that give a new worker the game on the board. */
  restore(): Command[];
  /** Whether to advance the job now. If not, it waits until `wake` is called. */
  mayStep(job: Job): boolean;
  /** Whether a command can go now. If not, only parts of the log pass it, until `wake`. */
  maySend(command: Command, isRestoring: boolean): boolean;
  onReply(command: Command, reply: Reply): void;
}

export class Session {
  readonly phase = signal<Phase>({ name: "downloading", percent: 0 });
  readonly job = signal<Job | null>(null);
  /** Commands not yet answered, oldest first. A replaced worker gets them again. */
  readonly queue = signal<Command[]>([]);

  /** Kept in memory, so that a replaced worker needs no network and runs the same release. */
  files: EngineFiles | null = null;
  private hasStopped = false;
  private crashes = 0;
  /** The commands that restore the game in a new worker. They do not reset the crash count. */
  private restoring = new Set<Command>();
  private readonly requests = new WeakMap<
    Command,
    { resolve(reply: Reply): void; reject(): void }
  >();
  /** The archive that a command last waited for, which Retry loads. */
  private awaited = extras;
  /** Makes the session look again for something to do. */
  wake = () => {};

  /** Must be set before `start`. */
  listener!: Listener;

  send(command: Order): void {
    this.queue.value = [...this.queue.value, command];
    this.wake();
  }

  /** Rejects if the command is dropped from the queue before Python has answered it. */
  request(command: Order): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.requests.set(command, { resolve, reject: () => reject(new Error("dropped")) });
      this.send(command);
    });
  }

  discard(isUnwanted: (command: Command) => boolean): void {
    const dropped = this.queue.value.filter(isUnwanted);
    this.queue.value = this.queue.value.filter((command) => !dropped.includes(command));
    for (const command of dropped) this.requests.get(command)?.reject();
  }

  /** Tries again to start the engine or load the archive that failed, bypassing the HTTP cache. */
  async retry(): Promise<EngineFailure | null> {
    if (this.phase.value.name !== "failed") return null;
    if (this.hasStopped) return this.start("reload");
    this.phase.value = { name: "downloading", percent: 0 };
    this.wake();
    return this.awaited.load();
  }

  /** Resolves only when the engine has failed for good. */
  async start(cache: RequestCache = "default"): Promise<EngineFailure> {
    this.hasStopped = false;
    this.crashes = 0;
    for (;;) {
      const failure = await this.runWorker(cache).catch((error) => asFailure(error, "start"));
      console.warn(`The engine failed (${failure.kind}): ${failure.message}`);
      this.job.value = null;
      if (failure.kind !== "crash") this.files = null;
      else if (++this.crashes < CRASHES_IN_A_ROW) continue;
      else this.discard(() => true); // A queued command may be the cause.
      this.hasStopped = true;
      this.phase.value = { name: "failed", failure };
      return failure;
    }
  }

  private async runWorker(cache: RequestCache): Promise<never> {
    this.phase.value = this.files ? { name: "starting" } : { name: "downloading", percent: 0 };
    this.files ??= download(release.assets, cache, (fraction) => this.showProgress(fraction));
    if (this.crashes > 1) dropSnapshot(); // The snapshot may be the cause.
    const python = await Python.start(this.files);
    try {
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
    const next = this.queue.value[0] ?? step;
    const isHeld = next && !this.listener.maySend(next, this.restoring.has(next));
    const command = isHeld ? this.queue.value.find(({ type }) => type === "recall") : next;
    if (!command) return this.idle();
    const reply = await this.ask(python, command);
    if (!reply) await this.waitFor(python.missing, command);
    else if (reply.change && !this.restoring.has(command)) this.crashes = 0;
  }

  private async idle(): Promise<void> {
    const idle = new AbortController();
    if (this.files) makeSnapshotWhile(idle.signal, this.files);
    await this.sleep();
    idle.abort();
  }

  /** Waits for the archive, a new command or the retry timer. The command is then sent again. */
  private async waitFor(archive: Archive, command: Command): Promise<void> {
    if (command.type === "step" && this.queue.value.length > 0) return;
    if (this.phase.value.name !== "failed") this.phase.value = { name: "downloading", percent: 0 };
    this.awaited = archive;
    archive.onProgress = (fraction) => this.showProgress(fraction);
    const failure = await Promise.race([archive.load(), this.sleep()]);
    if (!failure) return;
    // Without a network, the player can still give the command up and play.
    const isGivenUp = this.queue.value.slice(1).some(({ type }) => type === "new");
    if (isGivenUp && !this.restoring.has(command)) return this.discard((each) => each === command);
    this.phase.value = { name: "failed", failure };
    await this.sleep(ARCHIVE_RETRY_MS);
  }

  /** Waits until `wake` is called, or for `milliseconds` at most. */
  private sleep(milliseconds?: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = milliseconds === undefined ? undefined : setTimeout(resolve, milliseconds);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  private async ask(python: Python, command: Command): Promise<Reply | null> {
    // A device that is merely slow gets longer at each try.
    const reply = await python.ask(command, ANSWER_MS * 2 ** this.crashes);
    if (!reply) return null;
    this.requests.get(command)?.resolve(reply);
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
