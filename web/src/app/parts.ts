// The parts of the page that Play does not need. `scripts/parts.mjs` bundles each by itself.

import { signal } from "@preact/signals";
import { download } from "../python/assets";
import { type Asset, release } from "../python/release";

/** Where a part's script leaves its exports. */
declare const gomoku: { part: unknown };

const scripts = signal<Record<string, string>>({});
const asked = new Set<string>();
export const hasPartFailed = signal(false);

/** Gives a function that returns the part's exports, or null while it loads. */
export function part<Exports>(name: string): () => Exports | null {
  let exports: Exports | null = null;
  return () => {
    const text = scripts.value[name];
    if (text && !exports) {
      // Inline, so that the Content-Security-Policy checks it by its hash.
      document.head.append(Object.assign(document.createElement("script"), { text }));
      exports = gomoku.part as Exports;
    }
    if (!text && !hasPartFailed.value) void fetchPart(name);
    return exports;
  };
}

/** A tab that stays open through an update could not get its own release's parts afterwards. */
export function fetchAllParts(): Promise<unknown> {
  const cache = hasPartFailed.value ? "reload" : "default";
  const fetches = Object.keys(release.parts).map((name) => fetchPart(name, cache));
  hasPartFailed.value = false;
  return Promise.all(fetches);
}

async function fetchPart(name: string, cache: RequestCache = "default"): Promise<void> {
  if (asked.has(name)) return;
  asked.add(name);
  try {
    const { script } = download({ script: release.parts[name] as Asset }, cache, () => {});
    const text = new TextDecoder().decode(await script);
    scripts.value = { ...scripts.value, [name]: text };
  } catch {
    asked.delete(name);
    hasPartFailed.value = true;
  }
}

addEventListener("online", () => hasPartFailed.value && fetchAllParts());
