// What the page asks of a bot's worker. Before its answer, the worker may post what was `printed`.

import type { Bytes } from "../../../python/messages";

export const MOST_PRINTED_A_MOVE = 20_000;

/** The library and the wheel are gzipped zips, and the extras a plain one. */
export type BotFiles = Record<"wasm" | "library" | "wheel" | "extras", Bytes> & { source: string };

export type BotRequest = { sandbox: BotFiles } | { link: string; isNewGame: boolean };
