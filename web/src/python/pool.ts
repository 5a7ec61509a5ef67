// More workers, which take a job's spare tasks. They start on demand, and end when idle.

import { effect } from "@preact/signals";
import { call, session } from "./call";
import { extras } from "./extras";
import type { Job } from "./protocol";
import { SpareWorker } from "./spare";

/** With fewer tasks a job would end before a worker has started, unless workers are kept. */
const MIN_TASKS = 3;

/** One core is left to the page, and one to the engine. Safari and Firefox hide their memory. */
function poolSize(): number {
  const { hardwareConcurrency: cores = 1, deviceMemory = 4 } = navigator as Navigator & {
    deviceMemory?: number;
  };
  return cores < 4 || deviceMemory < 4 ? 0 : Math.min(cores - 2, deviceMemory < 8 ? 2 : 3);
}

export const POOL_SIZE = poolSize();

export function startPool(): void {
  const workers = Array.from({ length: POOL_SIZE }, () => new PoolWorker());
  let shared: Job | null = null;
  effect(() => {
    const job = session.job.value;
    if (shared && shared.id !== job?.id) {
      for (const worker of workers) worker.leave(shared.pool_ms);
      shared = null;
    }
    if (!job || job.spare_tasks < (job.pool_ms ? 1 : MIN_TASKS)) return;
    shared ??= job;
    for (const worker of workers) worker.join(shared);
  });
}

class PoolWorker {
  private readonly worker = new SpareWorker("pool");
  private job: Job | null = null;
  /** The job whose tasks it is taking. It stays set after a failure, so as not to retry. */
  private serving: Job | null = null;
  private isBusy = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Starts taking the job's tasks. It is called again when the job has more. */
  join(job: Job): void {
    if (this.serving === job) return;
    clearTimeout(this.timer);
    this.job = this.serving = job;
    // The engine itself does any task that does not come back.
    this.work(job).then(
      () => {
        if (this.serving === job) this.serving = null;
      },
      (error) => {
        if (this.job !== job) return;
        console.warn(`${error}`);
        this.end();
      },
    );
  }

  /** Keeps an idle worker for `keptMs`. A busy one is ended, as nothing else can stop its task. */
  leave(keptMs: number): void {
    this.job = null;
    if (this.isBusy) this.end();
    else this.timer = setTimeout(() => this.end(), keptMs);
  }

  private async work(job: Job): Promise<void> {
    // A task needs the extras, and a move must not wait for them.
    if (!extras.zip) return;
    await this.worker.start();
    while (this.job === job) {
      const task = await call("pool.lend", {});
      if (!task || this.job !== job) return;
      this.isBusy = true;
      const result = await this.worker.call("pool.work_on", { task });
      this.isBusy = false;
      await call("pool.hand_in", { result });
    }
  }

  private end(): void {
    this.worker.end();
    this.isBusy = false;
  }
}
