// The page's side of the service worker: offline use, and new releases.

import { signal } from "@preact/signals";
import type { EngineFiles } from "../python/assets";
import { release } from "../python/release";
import { cacheName } from "./cache";

export type OfflineState = "unavailable" | "preparing" | "ready" | "single_file";

const workers = release.singleFile ? undefined : serviceWorkers();

export const offlineState = signal<OfflineState>(
  release.singleFile ? "single_file" : workers ? "preparing" : "unavailable",
);
/** Whether this visit is the one that stores the game for offline use. */
export const isFirstVisit = workers?.controller?.scriptURL !== `${scope()}service-worker.js`;
/** On an iPhone or iPad, an app on the home screen shares no storage with Safari. */
export const hasHomeScreenStorage = "standalone" in navigator && !release.singleFile;
/** Set when a newer release is wholly downloaded. Calling it reloads into that release. */
export const applyUpdate = signal<(() => void) | null>(null);

/** Missing outside HTTPS and loopback; and where storage is blocked, asking may throw. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** The registration for this copy of the site, not for one in a folder above it. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await workers?.getRegistration().catch(() => undefined);
  return registration?.scope === scope() ? registration : undefined;
}

function scope(): string {
  return new URL("./", location.href).href;
}

/** Spares a first visit a second download: an HTTP cache may refuse a file as big as the wasm. */
async function fillCache(files: EngineFiles): Promise<void> {
  const cache = await caches.open(cacheName(scope()));
  for (const [role, { path }] of Object.entries(release.assets)) {
    await cache.put(path, new Response(await files[role as keyof EngineFiles]));
  }
}

/** Takes up a release that an earlier visit downloaded, if `isGoodMoment` still holds by then. */
export async function updateAtStart(isGoodMoment: () => boolean): Promise<void> {
  const registration = await ownRegistration();
  if (registration) watch(registration);
  if (isGoodMoment()) applyUpdate.value?.();
}

/** Downloads this release for offline use, or a newer one, in the background. */
export async function keepOffline(files: EngineFiles | null): Promise<void> {
  if (!workers) return;
  try {
    if (files && !(await ownRegistration())?.active) await fillCache(files);
    const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    watch(registration);
    // An installed app can stay open for weeks. Without a network, the check just fails.
    const check = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    check();
  } catch {
    if (offlineState.value !== "ready") offlineState.value = "unavailable";
  }
}

function watch(registration: ServiceWorkerRegistration): void {
  const review = () => {
    const { installing, waiting, active } = registration;
    offlineState.value = active ? "ready" : installing || waiting ? "preparing" : "unavailable";
    if (active && waiting) applyUpdate.value = () => reloadInto(waiting);
    if (installing) installing.onstatechange = review;
  };
  registration.onupdatefound = review;
  review();
}

/** Only the tab that asked reloads. Another goes on with the engine files that it holds. */
function reloadInto(worker: ServiceWorker): void {
  const reloadIfSettled = () => {
    if (worker.state === "activated" || worker.state === "redundant") location.reload();
  };
  worker.addEventListener("statechange", reloadIfSettled);
  worker.postMessage("take over");
  reloadIfSettled();
}
