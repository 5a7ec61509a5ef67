// What passes between the page and its worker. Each request gets exactly one answer,
// and before it a bot may send what it has `printed`.

import type { Command, Reply } from "./protocol";

export type Bytes = Uint8Array<ArrayBuffer>;

/** The archives are gzipped. */
export interface Runtime {
  wasm: WebAssembly.Module;
  library: Bytes;
  wheel: Bytes;
  wheelName: string;
}

/** For a bot's Python. `extras` is a plain zip. */
export interface SandboxFiles extends Pick<Runtime, "library" | "wheel"> {
  wasm: Bytes;
  extras: Bytes;
  source: string;
}

/** A file's bytes travel beside the JSON. */
export type Order = Command & { data?: Uint8Array };

export type Request =
  | { boot: Runtime; memory: Bytes | null }
  | { makeSnapshot: Runtime }
  | { sandbox: SandboxFiles; mostPrinted: number }
  | { link: string; isNewGame: boolean }
  | { command: Order; now: number; archives: Bytes[] };

/** A command was not carried out, since it needs this module, or data that has no name. */
export interface Missing {
  missing: string | null;
}

export type Result = Reply | Missing | Bytes | string | null;

export type Answer = { result: Result } | { error: string };
