// What passes between the page and its worker. Each request gets exactly one answer.

import type { Command, Reply } from "./protocol";

export type Bytes = Uint8Array<ArrayBuffer>;

/** The archives are gzipped. */
export interface Runtime {
  wasm: WebAssembly.Module;
  library: Bytes;
  wheel: Bytes;
  wheelName: string;
}

/** A file's bytes travel beside the JSON. */
export type Order = Command & { data?: Uint8Array };

export type Request =
  | { boot: Runtime; memory: Bytes | null }
  | { makeSnapshot: Runtime }
  | { command: Order; now: number; extras: Bytes | null };

/** `boot` gets null. So does a command that needs the extras and was not carried out. */
export type Result = Reply | Bytes | null;

export type Answer = { result: Result } | { error: string };
