// Every kind of thing that is stored. A row in `KINDS` is all that a new kind needs: its store is
// then made in each profile's database, and it is checked, backed up and restored like the rest.

import { fromUint8Array, isValid, toUint8Array } from "js-base64";
import * as v from "valibot";
import { release } from "../python/release";

/** The version of the kinds that carry one. An item with a higher one is left as it is. */
export const VERSION = 1;

const version = v.literal(VERSION);
const color = v.picklist(["black", "white"]);
const flag = v.optional(v.boolean(), false);

/** Not a Blob, which Safari's private windows cannot store. A backup holds them as Base64. */
const bytes = v.union([
  v.instance(Uint8Array),
  v.pipe(
    v.string(),
    v.check((text) => isValid(text)),
    v.transform((text) => toUint8Array(text)),
  ),
]);

const seat = v.looseObject({
  player: v.picklist(["human", "ai", "link", "live", "online"]),
  name: v.string(),
  level: v.union([v.number(), v.string()]),
});

export const summary = v.looseObject({
  rule: v.picklist(release.defaults.rules.map(({ rule }) => rule)),
  size: v.picklist(release.defaults.rules.flatMap(({ sizes }) => sizes)),
  black: seat,
  white: seat,
  title: v.string(),
  moves: v.number(),
  result: v.nullable(v.picklist(["black", "white", "draw"])),
  own_color: v.nullable(color),
  score: v.nullish(v.picklist(["win", "draw", "loss"]), null),
  is_assisted: flag,
  is_imported: flag,
  is_chapter: flag,
  is_blank: flag,
});

/** What a game's row says besides Python's summary. `file` is the name of the file it came from. */
export const labels = v.object({
  name: v.string(),
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  file: v.optional(v.string()),
  chapter: v.optional(
    v.object({ id: v.optional(v.string(), ""), study: v.string(), order: v.number() }),
  ),
});

function item<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.looseObject({ key: v.string(), ...entries });
}

export const KINDS = {
  /** A game as lists show it. `trouble` is why Python would not open it at the last try. */
  rows: item({
    version,
    ...labels.entries,
    summary,
    source: v.nullish(v.string()),
    trouble: v.optional(v.string()),
  }),
  /** The rest of a game, under the same key, which is read only to open it. */
  bodies: item({ version, record: v.string(), state: v.string(), history: v.string() }),
  /** The files of large trees, each stored once and named by its games' `source`. */
  sources: item({ data: bytes }),
  /** The player's log, from which Python works out all progress. */
  events: item({ text: v.string() }),
  /** The explorer's games, a few thousand to an item. `name` is their import's label. */
  batches: item({
    import_id: v.optional(v.string(), ""),
    name: v.string(),
    games: v.number(),
    text: v.string(),
  }),
  /** What Insights needs of each reviewed game. Python makes the key, and reads the text. */
  digests: item({ text: v.string() }),
  /** `isShared` marks a bot that came by link and has not been changed here. */
  bots: item({ version, name: v.string(), source: v.string(), isShared: v.optional(v.boolean()) }),
  /** A series of online games, under its tag. `isOpen` says whether to connect to its relays. */
  online: item({
    gameKey: v.string(),
    /** The public key with which this device signs. */
    author: v.string(),
    /** The last revision of our view that a relay has taken. */
    delivered: v.string(),
    isOpen: v.boolean(),
    waitsForMe: v.boolean(),
  }),
  settings: item({ value: v.unknown() }),
  /** One item, which says whose database this is. */
  profile: item({ id: v.string(), name: v.string() }),
};

export type Kind = keyof typeof KINDS;
export type Item<K extends Kind = Kind> = v.InferOutput<(typeof KINDS)[K]>;
export type Labels = v.InferOutput<typeof labels>;

/** An item as it was read, which may be damaged or from a newer version. */
export type RawItem = { key: string } & Record<string, unknown>;

export function allKinds(): Kind[] {
  return Object.keys(KINDS) as Kind[];
}

/** The kinds that make up one thing together with `kind`, under one key. */
export function groupOf(kind: Kind): Kind[] {
  return kind === "rows" || kind === "bodies" ? ["rows", "bodies"] : [kind];
}

export function checked<K extends Kind>(kind: K, raw: unknown): Item<K> | null {
  const { success, output } = v.safeParse(KINDS[kind], raw);
  return success ? (output as Item<K>) : null;
}

/** With bytes as Base64 and fields in order, so that equal values give equal text. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, part) => {
    if (part instanceof Uint8Array) return fromUint8Array(part);
    if (part?.constructor !== Object) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}
