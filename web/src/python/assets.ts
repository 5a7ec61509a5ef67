// The page fetches the engine's files itself. Pyodide's loader shows no progress, and hangs
// for good when a file is missing.

import { toUint8Array } from "js-base64";
import { asFailure, EngineFailure } from "./failure";
import { inflating } from "./gzip";
import type { Bytes } from "./messages";
import { type Asset, isServedFromCache, release } from "./release";
import { Watchdog } from "./watchdog";

const STALL_MS = 15_000;

export type EngineFiles = Record<keyof typeof release.assets, Promise<Bytes>>;

/** A file of the site. The single file holds each one gzipped, in an element named by its path. */
export async function openFile(path: string, init?: RequestInit): Promise<Response> {
  if (!release.singleFile) return fetch(path, init);
  // The engine's files come first in the page, so it can start before the rest has been parsed.
  while (document.readyState === "loading" && !document.getElementById(path)?.nextSibling) {
    await new Promise((resolve) => setTimeout(resolve));
  }
  const base64 = document.getElementById(path)?.textContent ?? "";
  // js-base64 first scans the whole text, so the browser's own decoder is faster where it exists.
  const native = Uint8Array as { fromBase64?(text: string): Bytes };
  return inflating(native.fromBase64?.(base64) ?? (toUint8Array(base64) as Bytes));
}

/** Starts every download. When one fails, all that are unfinished fail with its cause. */
export function download<Role extends string>(
  wanted: Record<Role, Asset>,
  cache: RequestCache,
  onProgress: (fraction: number) => void,
): Record<Role, Promise<Bytes>> {
  const assets = Object.entries<Asset>(wanted);
  const total = assets.reduce((sum, [, asset]) => sum + asset.bytes, 0);
  const downloads = new AbortController();
  const watchdog = new Watchdog(STALL_MS, () => downloads.abort(new EngineFailure("stalled", "")));
  let received = 0;
  const count = (bytes: number) => {
    watchdog.reset();
    received += bytes;
    onProgress(received / total);
  };
  const fail = (error: unknown) => {
    downloads.abort(asFailure(error, release.singleFile ? "damaged" : "download"));
    throw downloads.signal.reason;
  };
  const init = { cache, signal: downloads.signal };
  const files = Object.fromEntries(
    assets.map(([role, asset]) => [role, load(asset, init, count).catch(fail)]),
  );
  void Promise.allSettled(Object.values(files)).then(() => watchdog.stop());
  return files as Record<Role, Promise<Bytes>>;
}

async function load(asset: Asset, init: RequestInit, count: (bytes: number) => void) {
  const name = fileName(asset);
  const response = await openFile(asset.path, init);
  if (!response.ok || !response.body) {
    const kind = response.status === 404 ? "missing" : "download";
    throw new EngineFailure(kind, `${name}: HTTP ${response.status}`);
  }
  // A file that is on the device already has been checked, and has no progress worth showing.
  if (isServedFromCache || release.singleFile) {
    const whole = new Uint8Array(await response.arrayBuffer());
    if (whole.length !== asset.bytes) throw new EngineFailure("damaged", name);
    count(whole.length);
    return whole;
  }
  const data = new Uint8Array(asset.bytes);
  const reader = response.body.getReader();
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (length + chunk.value.length > asset.bytes) throw new EngineFailure("damaged", name);
    data.set(chunk.value, length);
    length += chunk.value.length;
    count(chunk.value.length);
  }
  if (length < asset.bytes || !(await matchesHash(data, asset))) {
    throw new EngineFailure("damaged", name);
  }
  return data;
}

/** Fetch's own `integrity` would hold back the whole file, and so hide the progress. */
async function matchesHash(data: Bytes, { sha256 }: Asset): Promise<boolean> {
  if (!crypto.subtle) return true; // Outside HTTPS, browsers offer no hashing.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

export function fileName(asset: Asset): string {
  return asset.path.slice(asset.path.lastIndexOf("/") + 1);
}
