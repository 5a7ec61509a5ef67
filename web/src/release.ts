// What the build wrote into the page.

import type { Defaults } from "./engine/protocol";

export interface Asset {
  path: string;
  bytes: number;
}

interface Release {
  version: string;
  singleFile: boolean;
  assets: Record<"wasm" | "runtime" | "library" | "wheel" | "worker", Asset>;
  defaults: Defaults;
}

export const release: Release = JSON.parse(document.getElementById("release")?.textContent ?? "");
