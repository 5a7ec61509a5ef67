// What passes between the page and its worker. Each request gets exactly one answer.

import type { Command, Reply } from "./protocol";

export interface Boot {
  wasm: Uint8Array<ArrayBuffer>;
  library: Uint8Array<ArrayBuffer>;
  wheel: Uint8Array<ArrayBuffer>;
  wheelName: string;
}

/** A file's bytes travel beside the JSON. */
export type Order = Command & { data?: Uint8Array };

export type Request = { boot: Boot } | { command: Order; now: number };

/** The reply to `boot` is null. */
export type Answer = { reply: Reply | null } | { error: string };
