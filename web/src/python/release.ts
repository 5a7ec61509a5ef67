// What the build wrote into the page.

import type { Defaults } from "./protocol";

export interface Asset {
  path: string;
  bytes: number;
  /** In hexadecimal. */
  sha256: string;
}

interface Release {
  version: string;
  singleFile: boolean;
  /** Where the site is published, or empty if the build was not told. */
  siteUrl: string;
  /** The site's own list, for online games. */
  relays: string[];
  /** What the engine needs to start and to play. */
  assets: Record<"wasm" | "runtime" | "library" | "wheel" | "worker", Asset>;
  /** The Python modules and data that load later. */
  archives: Record<"extras" | "chardet", Asset>;
  /** The paths of the page's modules that Play does not need. */
  features: string[];
  /** The script of <gomoku-board>, for the pages that are exported. */
  embed: Asset;
  defaults: Defaults;
}

export const release: Release = JSON.parse(document.getElementById("release")?.textContent ?? "");

/** Whether this copy's service worker served the page, and so has checked every file already. */
export const isServedFromCache =
  controllerUrl() === new URL("service-worker.js", location.href).href;

function controllerUrl(): string | undefined {
  try {
    return navigator.serviceWorker.controller?.scriptURL;
  } catch {
    return undefined; // It is missing outside HTTPS, and may throw where storage is blocked.
  }
}
