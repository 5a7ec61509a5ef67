// Stored games. Each is a small row for lists, and a body that is read on opening it.

import type { Saved } from "../python/protocol";
import { database } from "./database";
import { checked, type Item, type Labels, VERSION } from "./kinds";
import { slotInUse } from "./local";
import { type Change, deletion, get, getAll, put, readGroup, readRaw, save } from "./store";

export type GameRow = Item<"rows">;

export interface StoredGame {
  /** The record's id or, for a copy that has forked, that id and more. */
  key: string;
  labels: Labels;
  /** Tells Python which of two copies is the later. See `controller/storage/history.py`. */
  history: string;
  saved: Saved;
}

/** The writes that store a game. There are none until it has a summary, as for an empty board. */
export function changesFor({ key, labels, history, saved }: StoredGame): Change[] {
  const { summary, source, record, state } = saved;
  if (!summary) return [];
  const row = { version: VERSION, key, ...labels, summary, ...(source && { source }) } as GameRow;
  return [put("rows", row), put("bodies", { version: VERSION, key, record, state, history })];
}

export function labelsOf({ name, savedAt, file, chapter }: Labels): Labels {
  return { name, savedAt, file, chapter };
}

/** Null if it is missing, damaged or newer. */
export async function loadGame(key: string): Promise<StoredGame | null> {
  const [row, body] = await Promise.all([get("rows", key), get("bodies", key)]);
  if (!row || !body) return null;
  const { record, state, history } = body;
  const [summary, source] = [row.summary, row.source ?? null];
  const saved = { id: key, record, state, summary, source, mode_link: null };
  return { key, labels: labelsOf(row), history, saved };
}

/** The newest first. */
export async function allRows(): Promise<GameRow[]> {
  return (await getAll("rows")).sort((one, other) => other.savedAt - one.savedAt);
}

/** Reads only the newest rows, to fill the screen quickly while `allRows` loads the rest. */
export async function newestRows(count: number): Promise<GameRow[]> {
  const index = (await database()).transaction("rows").store.index("savedAt");
  const rows: unknown[] = [];
  let cursor = await index.openCursor(null, "prev");
  for (; cursor && rows.length < count; cursor = await cursor.continue()) rows.push(cursor.value);
  return rows.flatMap((row) => checked("rows", row) ?? []);
}

/** Notes why a game would not open, for its row to show. */
export async function noteTrouble(key: string, trouble: string): Promise<void> {
  const row = await get("rows", key);
  if (row) void save([put("rows", { ...row, trouble })]);
}

/** Also deletes the source files that no other game needs. Returns the way to bring it all back. */
export async function deleteGames(keys: string[]): Promise<() => void> {
  const found = await Promise.all(keys.map((key) => readGroup("rows", slotInUse, key)));
  const games = found.flat().filter(({ key }) => keys.includes(key));
  const sourceKeys = games.map(({ item }) => item?.source);
  const sources = await unusedSources(sourceKeys, keys);
  void save([...games, ...sources].map(deletion));
  const partsOf = (key: string) => games.filter((each) => each.key === key);
  return () => {
    void save(sources);
    // With an empty `seen`, a game that has been stored under the key since is not overwritten.
    for (const key of keys) void save(partsOf(key), { seen: [] });
  };
}

/** The source files among `sources` that no game needs, not counting the games in `except`. */
export async function unusedSources(sources: unknown[], except: string[] = []): Promise<Change[]> {
  const unused = new Set(sources.filter((key) => typeof key === "string"));
  for (const [key, { source }] of unused.size ? await readRaw("rows") : []) {
    if (!except.includes(key)) unused.delete(source as string);
  }
  const items = await Promise.all([...unused].map((key) => get("sources", key)));
  return items.flatMap((item) => (item ? put("sources", item) : []));
}
