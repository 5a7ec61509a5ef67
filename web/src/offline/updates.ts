// The page's side of the service worker: offline use, and new releases.

import { signal } from "@preact/signals";
import { release } from "../release";

export type OfflineState = "unavailable" | "preparing" | "ready" | "single_file";

const workers = release.singleFile ? undefined : serviceWorkers();

export const offlineState = signal<OfflineState>(
  release.singleFile ? "single_file" : workers ? "preparing" : "unavailable",
);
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
  return registration?.scope === new URL("./", location.href).href ? registration : undefined;
}

/** Takes up a release that an earlier visit downloaded, if `isGoodMoment` still holds by then. */
export async function updateAtStart(isGoodMoment: () => boolean): Promise<void> {
  const registration = await ownRegistration();
  if (registration) watch(registration);
  if (isGoodMoment()) applyUpdate.value?.();
}

/** Downloads this release for offline use, or a newer one, in the background. */
export async function keepOffline(): Promise<void> {
  if (!workers) return;
  try {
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
