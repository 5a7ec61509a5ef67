// The two risks to stored work that the page must tell of: a browser that may erase it, and a
// restore that did not finish.

import { signal } from "@preact/signals";
import { read, remove, write } from "./local";

const RESTORING = "gomoku:restoring";

/** True once there is work to lose, and the browser will not promise to keep it. */
export const isAtRisk = signal(false);

let hasAsked = false;

/** Call whenever the player has made something worth keeping. */
export function protectWork(): void {
  if (hasAsked) return;
  hasAsked = true;
  void Promise.resolve(navigator.storage?.persist?.())
    .catch(() => false)
    .then((isGranted) => {
      isAtRisk.value = !isGranted;
    });
}

/** Whether the last restore was cut off, in this visit or by the closing of an earlier one. */
export const unfinishedRestore = signal(read(RESTORING) !== null);

/** Runs a restore, and remembers it as unfinished unless it resolves to true. */
export async function trackRestore(restore: () => Promise<boolean>): Promise<void> {
  write(RESTORING, "1");
  unfinishedRestore.value = false;
  try {
    if (await restore()) remove(RESTORING);
  } catch (error) {
    unfinishedRestore.value = true;
    throw error;
  }
}
