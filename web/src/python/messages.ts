// What passes between the page and its worker. Each request gets exactly one answer.

import type { Command, Reply } from "./protocol";

export type Bytes = Uint8Array<ArrayBuffer>;

/** What a worker needs to start Python. The library and the wheel are gzipped zips. */
export interface Runtime {
  wasm: WebAssembly.Module;
  library: Bytes;
  wheel: Bytes;
  wheelName: string;
}

/** A command, with the bytes of any file that it carries. */
export type Order = Command & { data?: Uint8Array };

export type Request =
  | { boot: Runtime; memory: Blob | ArrayBuffer | null }
  | { makeSnapshot: Runtime }
  | { command: Order; now: number; archives: Bytes[] };

/** The command was not carried out. It needs the named module, or another deferred file. */
export interface Missing {
  missing: string | null;
}

export type Result = Reply | Missing | Blob | string | null;

export type Answer = { result: Result } | { error: string };
