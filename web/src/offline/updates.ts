// The page's side of the service worker: offline use, and new releases.

import { signal } from "@preact/signals";
import type { Workbox } from "workbox-window";
import type { EngineFiles } from "../python/assets";
import { isServedFromCache, release } from "../python/release";

export const offlineState = signal<"unavailable" | "preparing" | "ready" | "single_file">(
  release.singleFile ? "single_file" : isServedFromCache ? "ready" : "preparing",
);
/** Whether this visit is the one that stores the game for offline use. */
export const isFirstVisit = !isServedFromCache;
/** Set when a newer release is wholly downloaded. Calling it reloads into that release. */
export const applyUpdate = signal<(() => void) | null>(null);

let workbox: Workbox | undefined;

// A tab holds this lock until it has all of its release's files. A switch of releases would take
// them away, and Chromium stalls a switch for half a minute if a request arrives during it.
const LOADING = "gomoku:loading";
const LONGEST_LOADING_MS = 10_000;
let finishLoading = () => {};

/** Switches to a release that an earlier visit downloaded, if it is still a good moment. */
export async function updateAtStart(isGoodMoment: () => boolean): Promise<void> {
  if (!isServedFromCache) return;
  const loaded = new Promise<void>((resolve) => (finishLoading = resolve));
  navigator.locks.request(LOADING, { mode: "shared" }, () => loaded).catch(console.warn);
  await register().catch(console.warn);
  if (isGoodMoment()) applyUpdate.value?.();
}

/** Downloads this release for offline use, or a newer one, in the background. */
export async function keepOffline(files: EngineFiles | null): Promise<void> {
  finishLoading();
  if (release.singleFile) return;
  try {
    if (isFirstVisit && files) await fillCache(files);
    if (!workbox) await register();
  } catch {
    // Service workers need HTTPS or loopback, and storage that is not blocked.
    if (isFirstVisit) offlineState.value = "unavailable";
  }
  // An installed app can stay open for weeks. Without a network, the check just fails.
  const check = () => document.hidden || workbox?.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  check();
}

/** Spares a first visit a second download: an HTTP cache may refuse a file as big as the wasm. */
async function fillCache(files: EngineFiles): Promise<void> {
  // Workbox makes this name from the details in service-worker.ts and the worker's scope.
  const cache = await caches.open(`gomoku-release-${new URL("./", location.href)}`);
  for (const [role, { path }] of Object.entries(release.assets)) {
    await cache.put(path, new Response(await files[role as keyof EngineFiles]));
  }
}

async function register(): Promise<void> {
  const { Workbox } = await import("workbox-window");
  const watcher = new Workbox("service-worker.js", { updateViaCache: "none" });
  workbox = watcher;
  const registration = await watcher.register({ immediate: true });
  // Only the tab that asked reloads. Another goes on with the files that it holds in memory.
  const update = async () => {
    finishLoading();
    const signal = AbortSignal.timeout(LONGEST_LOADING_MS);
    await navigator.locks.request(LOADING, { signal }, () => {}).catch(console.warn);
    if (!registration?.waiting) return location.reload();
    watcher.addEventListener("controlling", () => location.reload());
    watcher.messageSkipWaiting();
  };
  const showState = () => {
    const { active, waiting, installing } = registration ?? {};
    offlineState.value = active ? "ready" : installing || waiting ? "preparing" : "unavailable";
    if (active && waiting) applyUpdate.value = update;
  };
  watcher.addEventListener("waiting", showState);
  watcher.addEventListener("activated", showState);
  registration?.installing?.addEventListener("statechange", showState); // Another tab's install.
  // A Workbox stops watching after one later release, so a failed download needs a new one.
  watcher.addEventListener("redundant", () => {
    showState();
    if (registration?.active && workbox === watcher) void register();
  });
  showState();
}
