// Makes the memory snapshot in a second worker, which runs only while the engine has nothing to do.

import type { EngineFiles } from "./assets";
import { loadSnapshot, saveSnapshot } from "./memory-snapshot";
import { Python } from "./python";

const IDLE_MS = 3_000;
/** A device with less memory makes no snapshot. */
const LEAST_GIGABYTES = 2;

const { deviceMemory = Infinity } = navigator as { deviceMemory?: number };
let isWanted = deviceMemory >= LEAST_GIGABYTES;

/** Call when the engine falls idle, and abort `idle` when it wakes. */
export function makeSnapshotWhile(idle: AbortSignal, files: EngineFiles): void {
  if (!isWanted) return;
  const timer = setTimeout(async () => {
    try {
      if (!(await loadSnapshot())) void saveSnapshot(await Python.makeSnapshot(files, idle));
    } catch (error) {
      if (idle.aborted) return;
      console.warn(`No memory snapshot was made: ${error}`);
      isWanted = false;
    }
  }, IDLE_MS);
  idle.onabort = () => clearTimeout(timer);
}
