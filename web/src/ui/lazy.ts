// Features that Play does not need are imported when they are first shown.

import { signal } from "@preact/signals";
import { release } from "../python/release";
import { loadRemainingWording } from "../wording";

/** Clearing it makes the features that failed try again. */
export const hasImportFailed = signal(false);

/** Gives a function that returns the module's exports, or null while it loads. */
export function lazy<Exports>(importModule: () => Promise<Exports>): () => Exports | null {
  const exports = signal<Exports | null>(null);
  let state: "new" | "loading" | "failed" = "new";
  async function load() {
    state = "loading";
    try {
      [exports.value] = await Promise.all([importModule(), loadRemainingWording()]);
    } catch {
      state = "failed";
      hasImportFailed.value = true;
    }
  }
  return () => {
    const mayRetry = !hasImportFailed.value;
    if (state === "new" || (state === "failed" && mayRetry)) void load();
    return exports.value;
  };
}

/**
 * Holds every feature in memory without running it. A tab that stays open through an update
 * could not get its own release's files afterwards.
 */
export function preloadFeatures(): Promise<unknown> {
  const preload = async (href: string) => {
    // Some browsers never ask again for a module that failed, so it is first fetched as plain data.
    const response = await fetch(href);
    if (!response.ok || !(await response.blob())) return;
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
    if (!link.relList.supports(link.rel)) return;
    await new Promise((end) =>
      document.head.append(Object.assign(link, { onload: end, onerror: end })),
    );
  };
  return Promise.allSettled([loadRemainingWording(), ...release.features.map(preload)]);
}

addEventListener("online", () => {
  hasImportFailed.value = false;
});
