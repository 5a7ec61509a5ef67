// More workers, which take a job's spare tasks. They start when it has some, and end with it.

import { effect } from "@preact/signals";
import { Python } from "./python";
import type { Session } from "./session";

const TASK_MS = 120_000;
/** Fewer would be done before a worker has started. */
const FEWEST_TASKS = 6;

/** One core is left to the page, and one to the engine. Safari and Firefox hide their memory. */
function poolSize(): number {
  const { hardwareConcurrency: cores = 1, deviceMemory = 4 } = navigator as Navigator & {
    deviceMemory?: number;
  };
  return cores < 4 || deviceMemory < 4 ? 0 : Math.min(cores - 2, deviceMemory < 8 ? 2 : 3);
}

export function startPool(session: Session): void {
  let shared: { job: number; ended: AbortController } | null = null;
  effect(() => {
    const job = session.job.value;
    if (shared && shared.job !== job?.id) {
      shared.ended.abort();
      shared = null;
    }
    if (shared || !job || job.spare_tasks < FEWEST_TASKS) return;
    shared = { job: job.id, ended: new AbortController() };
    const { signal } = shared.ended;
    for (let count = poolSize(); count > 0; count--) {
      // The engine itself does any task that does not come back.
      help(session, signal).catch((error) => signal.aborted || console.warn(`${error}`));
    }
  });
}

async function help(session: Session, ended: AbortSignal): Promise<void> {
  if (!session.files) return;
  const python = await Python.start(session.files, "pool");
  ended.addEventListener("abort", () => python.terminate());
  try {
    while (!ended.aborted) {
      const { task } = await session.request({ type: "lend", task: "" });
      const done = task && (await python.ask({ type: "work_on", task }, TASK_MS))?.task;
      if (!done) return;
      session.send({ type: "hand_in", task: done });
    }
  } finally {
    python.terminate();
  }
}
