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

/** Whether a restore was begun in an earlier visit, and the tab was closed before it ended. */
export const unfinishedRestore = signal(read(RESTORING) !== null);

export function noteRestoring(isRestoring: boolean): void {
  unfinishedRestore.value = false;
  if (isRestoring) write(RESTORING, "1");
  else remove(RESTORING);
}
